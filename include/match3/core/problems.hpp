#pragma once

#include <match3/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace match3 {

/// One thing that is wrong with a level or a file. Both texts are printable ASCII, whatever the input held.
struct Problem {
    /// "goals[1].count", "board, row 2, column 0" or "line 4, column 17"; empty if it concerns the whole.
    std::string place{};
    std::string message{};

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

/// After this many problems, one more says that the list stops there.
inline constexpr std::size_t max_problems = 100;

/// One line for each problem: "SOURCE: PLACE: MESSAGE", without the parts that are empty.
[[nodiscard]] inline std::string to_string(const Problems& problems, std::string_view source = {}) {
    std::string text;
    for (const Problem& problem : problems) {
        if (!source.empty()) text.append(source).append(": ");
        if (!problem.place.empty()) text.append(problem.place).append(": ");
        text.append(problem.message).push_back('\n');
    }
    return text;
}

namespace detail {

/// A text or a number in a message. It refers to its text, so it lives only in a list of arguments.
class Phrase {
public:
    // NOLINTBEGIN(*-explicit-*): messages are written as lists of either
    Phrase(const char* text) : text_{text} {}
    Phrase(std::string_view text) : text_{text} {}
    Phrase(const std::string& text) : text_{text} {}
    template <std::integral Number>
    Phrase(Number number)
        : bits_{static_cast<std::uint64_t>(number)},
          form_{std::signed_integral<Number> ? Form::signed_number : Form::unsigned_number} {}
    // NOLINTEND(*-explicit-*)
    Phrase(char) = delete;

    void append_to(std::string& message) const {
        if (form_ == Form::text)
            message += text_;
        else
            message +=
                form_ == Form::signed_number ? std::to_string(static_cast<std::int64_t>(bits_)) : std::to_string(bits_);
    }

private:
    enum class Form : std::uint8_t { text, signed_number, unsigned_number };
    std::string_view text_{};
    std::uint64_t bits_ = 0;
    Form form_ = Form::text;
};

[[nodiscard]] MATCH3_NOINLINE inline std::string join(std::initializer_list<Phrase> phrases) {
    std::string text;
    for (const Phrase& phrase : phrases) phrase.append_to(text);
    return text;
}

/// Someone's text made short, and safe to print on a terminal.
[[nodiscard]] MATCH3_NOINLINE inline std::string printable(std::string_view text, std::size_t longest = 40) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string shown;
    for (const char character : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= ' ' && byte <= '~')
            shown += character;
        else
            shown += {'\\', 'x', digits[byte >> 4U], digits[byte & 15U]};
    }
    return text.size() > longest ? shown.append("...") : shown;
}

[[nodiscard]] inline std::string in_quotes(std::string_view text) { return join({"\"", printable(text), "\""}); }

/// The place of a key in an object, and of an item in a list.
[[nodiscard]] inline std::string place_of(std::string_view object, std::string_view key) {
    return join({object, object.empty() ? "" : ".", printable(key)});
}
[[nodiscard]] inline std::string place_of(std::string_view list, std::size_t index) {
    return join({list, "[", index, "]"});
}

[[nodiscard]] inline Problem too_large(std::size_t most_bytes) {
    constexpr std::size_t megabyte = std::size_t{1} << 20U;
    const bool round = most_bytes % megabyte == 0;
    return {"", join({"the file is too large: the most is ", round ? most_bytes / megabyte : most_bytes,
                      round ? " MB" : " bytes"})};
}

} // namespace detail

/// Collects problems, up to max_problems.
class Report {
public:
    /// The message is its phrases joined: `report.add("moves", {"must be at most ", 9999})`.
    MATCH3_NOINLINE void add(std::string_view place, std::initializer_list<detail::Phrase> message) {
        if (problems_.size() < max_problems)
            problems_.push_back({std::string{place}, detail::join(message)});
        else if (!is_full())
            problems_.push_back({"", detail::join({"there are more problems than these ", max_problems})});
    }

    /// Adds a problem unless `value` is from `least` to `most`, and returns whether it is.
    bool check_range(std::string_view place, std::int64_t value, std::int64_t least, std::int64_t most) {
        if (value >= least && value <= most) return true;
        add(place, {"must be ", least, " to ", most, ", not ", value});
        return false;
    }

    [[nodiscard]] bool empty() const { return problems_.empty(); }
    /// Nothing more will be kept, so there is no need to look further.
    [[nodiscard]] bool is_full() const { return problems_.size() > max_problems; }
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

} // namespace match3
