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

namespace detail {

struct CheckedLevel {
    Level level;
    Blueprint blueprint;
};

/// Compiles the level once, both to check it and to play it.
template <AnyDraft D = Draft>
Result<CheckedLevel, Problems> read_checked_level(std::string_view text, std::span<const RuleFacts> known) {
    Result<Blueprint, Problems> blueprint = Problems{};
    Result<Level, Problems> level =
        read_document<Level>(text, level_file_version, level_from_json, [&](const Level& read) {
            blueprint = compile_under<D>(read, known);
            return blueprint.error();
        });
    if (!level) return level.error();
    return CheckedLevel{std::move(*level), std::move(*blueprint)};
}

} // namespace detail

/// A level that compile() accepts, or every problem of the text. For rules of your own: `read_level<MyRules>(text)`.
template <RuleSet... Rules> Result<Level, Problems> read_level(std::string_view text) {
    auto checked = detail::read_checked_level(text, detail::facts_of<detail::RuleChoice<Rules...>>);
    if (!checked) return checked.error();
    return std::move(checked->level);
}

/// The same for a level that is only to be played: it is ready for deal_level(), without being compiled again.
template <RuleSet... Rules> Result<Blueprint, Problems> read_blueprint(std::string_view text) {
    auto checked = detail::read_checked_level(text, detail::facts_of<detail::RuleChoice<Rules...>>);
    if (!checked) return checked.error();
    return std::move(checked->blueprint);
}

template <RuleSet... Rules> Result<Level, Problems> load_level(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, JsonLimits{}.bytes);
    return text ? read_level<Rules...>(*text) : text.error();
}

template <RuleSet... Rules> Result<Blueprint, Problems> load_blueprint(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, JsonLimits{}.bytes);
    return text ? read_blueprint<Rules...>(*text) : text.error();
}

/// The text of a level's file, laid out for people. It does not check the level, so an editor can save unfinished work.
[[nodiscard]] inline std::string write_level(const Level& level) { return write_json(level_to_json(level)); }

} // namespace match3

#include <match3/restore_macros.inc>
