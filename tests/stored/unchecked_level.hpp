#pragma once

#include <match3/io/files.hpp>
#include <match3/io/json_text.hpp>
#include <match3/io/level_json.hpp>

#include <string>

/// Like load_level(), but it leaves the checks to start_level(), and so compiles no game of 32×32.
inline match3::Result<match3::Level, match3::Problems> read_unchecked_level(const std::filesystem::path& path) {
    using namespace match3;
    const auto text = read_file(path, JsonLimits{}.bytes);
    if (!text) return text.error();
    const auto json = parse_json(*text);
    if (!json) return json.error();
    Report report;
    Level level = detail::level_from_json(Field{*json, report});
    if (!report.empty()) return report.problems();
    return level;
}
