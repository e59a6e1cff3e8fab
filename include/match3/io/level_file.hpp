#pragma once

#include <match3/hide_macros.inc>

#include <match3/io/document.hpp>
#include <match3/io/files.hpp>
#include <match3/io/level_json.hpp>
#include <match3/level/compile.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// The level file, which docs/levels.md describes.
namespace match3 {

/// A level that compile() accepts, or every problem of the text. For rules of your own: `read_level<MyRules>(text)`.
template <RuleSet... Rules> Result<Level, Problems> read_level(std::string_view text) {
    return detail::read_document<Level>(text, level_file_version, detail::level_from_json,
                                        [](const Level& level) { return compile<Rules...>(level).error(); });
}

template <RuleSet... Rules> Result<Level, Problems> load_level(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, JsonLimits{}.bytes);
    if (!text) return text.error();
    return read_level<Rules...>(*text);
}

/// The text of a level's file, laid out for people. It does not check the level, so an editor can save unfinished work.
[[nodiscard]] inline std::string write_level(const Level& level) { return write_json(level_to_json(level)); }

} // namespace match3

#include <match3/restore_macros.inc>
