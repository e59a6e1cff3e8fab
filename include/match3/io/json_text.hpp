#pragma once

#include <match3/core/problems.hpp>
#include <match3/core/result.hpp>
#include <match3/io/json_fields.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// JSON to and from text. Nothing here throws.
namespace match3 {

/// Text beyond these is refused before it costs time or memory.
struct JsonLimits {
    std::size_t bytes = std::size_t{1} << 20U;
    std::size_t depth = 16;
};

namespace detail {

/// Receives nlohmann's SAX events. Unlike its own builder it bounds the depth, adds a key in constant time, and
/// keeps a repeated key for Fields to report.
class JsonBuilder {
public:
    JsonBuilder(Json& root, std::string_view text, std::size_t max_depth)
        : root_{root}, text_{text}, max_depth_{max_depth} {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool key(std::string& name) {
        open_.back().keys.push_back(std::move(name));
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const Json::exception& error) {
        const std::string_view before = text_.substr(0, bytes_read > 0 ? bytes_read - 1 : 0);
        // The library's own words, without its error number, its position and its echo of the input.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
            cause.remove_prefix(dash + 3);
        else
            cause.remove_prefix(cause.find("] ") + 2);
        if (trimmed(before).ends_with(',') &&
            (cause.starts_with("unexpected ']'") || cause.starts_with("unexpected '}'")))
            cause = "a comma must not follow the last item";
        const bool other_encoding = cause.ends_with("ill-formed UTF-8 byte") || is_stray_byte(before.size());
        problem_ = {place_after(before), other_encoding ? "this is not UTF-8 text; save the file as UTF-8"
                                                        : join({"not valid JSON: ", printable(cause, 160)})};
        return false;
    }

    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    /// Whether a byte continues a character that has not begun, as the curly quotes of Windows-1252 seem to.
    [[nodiscard]] bool is_stray_byte(std::size_t index) const {
        return index < text_.size() && continues_character(text_[index]) &&
               (index == 0 || (text_[index - 1] & 0x80) == 0);
    }

    /// Counted from 1 and in characters, as editors do.
    static std::string place_after(std::string_view before) {
        if (before.starts_with("\xEF\xBB\xBF")) before.remove_prefix(3);
        std::size_t line = 1;
        std::size_t column = 1;
        for (const char byte : before) {
            line += byte == '\n' ? 1 : 0;
            column = byte == '\n' ? 1 : column + (continues_character(byte) ? 0 : 1);
        }
        return join({"line ", line, ", column ", column});
    }

    /// A list or object that has not ended. An object's members wait outside it, since it would copy them as it grew.
    struct Open {
        Json::value_t type{};
        std::vector<std::string> keys{};
        Json::array_t values{};
    };

    bool add(Json value) {
        (open_.empty() ? root_ : open_.back().values.emplace_back()) = std::move(value);
        return true;
    }
    bool open(Json::value_t type) {
        if (open_.size() >= max_depth_) {
            problem_ = {"", join({"the file is nested too deeply: the most is ", max_depth_, " levels"})};
            return false;
        }
        open_.push_back({type});
        return true;
    }
    bool close() {
        Open ended = std::move(open_.back());
        open_.pop_back();
        if (ended.type == Json::value_t::array) return add(std::move(ended.values));
        Json::object_t members;
        members.reserve(ended.keys.size());
        for (std::size_t i = 0; i < ended.keys.size(); ++i)
            members.emplace_back(std::move(ended.keys[i]), std::move(ended.values[i]));
        return add(std::move(members));
    }

    Json& root_;
    std::string_view text_;
    std::size_t max_depth_;
    std::vector<Open> open_;
    Problem problem_;
};

// NOLINTNEXTLINE(misc-no-recursion): as deep as a document that the library itself built
inline void append_json(std::string& text, const Json& value, std::size_t depth) {
    if (!value.is_structured() || value.empty()) {
        text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    const bool on_lines = depth == 0 || (depth == 1 && !(value.is_array() && value.front().is_number()));
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) text += on_lines ? "," : ", ";
        if (on_lines) text.append("\n").append(2 * depth + 2, ' ');
        if (value.is_object()) {
            append_json(text, item.key(), depth);
            text += ": ";
        }
        append_json(text, *item, depth + 1);
    }
    if (on_lines) text.append("\n").append(2 * depth, ' ');
    text += value.is_object() ? '}' : ']';
}

} // namespace detail

/// Parses UTF-8, with or without comments and a byte-order mark. Read the result through Field and Fields, which
/// also report repeated keys.
inline Result<Json, Problems> parse_json(std::string_view text, JsonLimits limits = {}) {
    if (text.size() > limits.bytes) return Problems{detail::too_large(limits.bytes)};
    if (detail::trimmed(text).empty()) return Problems{{"", "the file is empty"}};
    // The parser would take a zero byte for the end of the text.
    if (text.find('\0') != std::string_view::npos)
        return Problems{{"", "the file holds a zero byte, as UTF-16 and damaged files do; save it as UTF-8"}};
    Json root;
    detail::JsonBuilder builder{root, text, limits.depth};
    if (!Json::sax_parse(text.begin(), text.end(), &builder, Json::input_format_t::json, /*strict=*/true,
                         /*ignore_comments=*/true))
        return Problems{builder.problem()};
    return {std::move(root)};
}

/// Text for people: a line for each key, and for each item under it unless those are numbers. Bytes that are not
/// UTF-8 become U+FFFD.
[[nodiscard]] inline std::string write_json(const Json& document) {
    std::string text;
    detail::append_json(text, document, 0);
    return text + '\n';
}

} // namespace match3
