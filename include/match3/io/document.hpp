#pragma once

#include <match3/io/json_text.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace match3::detail {

/// Without the spaces around it; empty if it is absent or not a text.
[[nodiscard]] inline std::string read_trimmed(const Field& field) {
    return std::string{trimmed(field.text().value_or(""))};
}

/// Whether `place` is `outer` or a part of it.
[[nodiscard]] constexpr bool is_inside(std::string_view place, std::string_view outer) {
    return place.starts_with(outer) && (place.size() == outer.size() ||
                                        std::string_view{".[,"}.find(place[outer.size()]) != std::string_view::npos);
}

/// The checks call "board[2]" "board, row 2".
[[nodiscard]] inline std::string as_row(std::string_view place) {
    const std::size_t open = place.find('[');
    if (open == std::string_view::npos) return std::string{place};
    return join({place.substr(0, open), ", row ", place.substr(open + 1, place.size() - open - 2)});
}

/// Reads a versioned file with every problem at once: those of `read`, which takes a Field and returns a T, and
/// those of `check`, which takes that T and returns Problems.
template <class T, class Read, class Check>
Result<T, Problems> read_document(std::string_view text, int newest_version, Read read, Check check,
                                  JsonLimits limits = {}) {
    const Result<Json, Problems> document = parse_json(text, limits);
    if (!document) return document.error();
    if (const auto format = document->find("format");
        format != document->end() && (*format == "match3-save" || *format == "match3-replay"))
        return Problems{{"format", join({"this is a ", *format->get_ptr<const std::string*>(),
                                         " file, which is read in another way"})}};
    if (const std::optional<Problem> newer = newer_version(*document, newest_version)) return Problems{*newer};
    Report report;
    T value = read(Field{*document, report});
    const Problems unread = report.problems();
    if (!document->is_object() || report.is_full()) return unread;
    for (const Problem& problem : check(value)) {
        // What could not be read was replaced, and a problem with the replacement is only an echo.
        bool echo = false;
        for (const Problem& earlier : unread)
            echo = echo || is_inside(problem.place, earlier.place) || problem.place == as_row(earlier.place);
        if (!echo) report.add(problem.place, {problem.message});
    }
    if (!report.empty()) return report.problems();
    return value;
}

} // namespace match3::detail
