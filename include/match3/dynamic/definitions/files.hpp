#pragma once

#include <match3/dynamic/definitions/game.hpp>
#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The members of DynamicGame that read or write JSON.
// NOLINTBEGIN(misc-definitions-in-headers): one file of a program includes it
namespace match3 {

namespace detail {

/// What a save says of the game that it must be loaded into.
struct SavedSetup {
    Identity game{};
    Settings settings{};
    std::optional<Level> level{};
};

Result<SavedSetup, Problems> read_setup(const Json& save) {
    Report report;
    Reading reading{report};
    const ReadFields document{reading, Field{save, report}};
    SavedSetup setup{read_heading(document, save_format).game};
    list_settings(setup.settings, document.group("settings").fields());
    if (const std::optional<Field> level = document.optional("level")) setup.level = copied_level_from_json(*level);
    if (!report.empty()) return report.problems();
    return setup;
}

/// The game in a save, with its recording if it has one.
Result<Recorded<AnyEngine>, Problems> read_recorded(const Json& save, const AnyEngine& like) {
    Replay recording;
    Result<AnyEngine, Problems> game = read_game(save, like, recording);
    if (!game) return game.error();
    if (recording.inputs.empty()) return Recorded<AnyEngine>{std::move(*game), NotYet{}};
    return Recorded<AnyEngine>{std::move(*game), std::move(recording)};
}

/// Says of each problem that it is in this part of a file.
Problems inside(std::string_view part, Problems problems) {
    for (Problem& problem : problems) problem.place = join({part, problem.place.empty() ? "" : ".", problem.place});
    return problems;
}

} // namespace detail

DynamicGame::Started DynamicGame::read(std::string_view level_text, Seed seed) {
    auto checked = detail::read_checked_level(level_text, detail::registry().facts);
    return checked ? Parts::of_level(std::move(checked->level), checked->blueprint, seed, detail::Start::dealt)
                   : checked.error();
}

DynamicGame::Started DynamicGame::load(const std::filesystem::path& level_file, Seed seed) {
    const Result<std::string, Problems> text = read_file(level_file, JsonLimits{}.bytes);
    return text ? read(*text, seed) : text.error();
}

std::string DynamicGame::save() const {
    const std::optional<Replay> recording = replay();
    return detail::save_text(parts_->game.plain(), recording ? &*recording : nullptr, level());
}

Problems DynamicGame::save_file(const std::filesystem::path& path) const { return detail::store(path, save()); }

DynamicGame::Started DynamicGame::restore(std::string_view save) {
    const Result<Json, Problems> json = detail::unseal(save, detail::save_format);
    if (!json) return json.error();
    const Result<detail::SavedSetup, Problems> setup = detail::read_setup(*json);
    if (!setup) return setup.error();
    if (setup->game.level && !setup->level)
        return Problems{{"level", detail::join({"the save has no copy of ", detail::level_in_words(setup->game),
                                                "; start that level, and call read_save() or load_save() on it"})}};

    Started like = setup->level
                       ? Parts::of_level(*setup->level, {}, detail::Start::empty)
                       : Parts::of_size(setup->game.rules, setup->game.size, setup->settings, detail::Start::empty);
    if (!like) return detail::inside(setup->level ? "level" : "game", like.error());
    auto saved = detail::read_recorded(*json, like->parts_->game);
    if (!saved) return saved.error();
    like->parts_->game = std::move(*saved);
    return like;
}

DynamicGame::Started DynamicGame::restore_file(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, max_stored_bytes);
    return text ? restore(*text) : text.error();
}

Problems DynamicGame::read_save(std::string_view save, SinkRef sink) {
    const Result<Json, Problems> json = detail::unseal(save, detail::save_format);
    if (!json) return json.error();
    // A game without a level takes its colours and limits from the save, and its blueprint must too.
    std::optional<detail::AnyEngine> plain;
    if (!parts_->level)
        if (const auto setup = detail::read_setup(*json))
            if (auto empty = detail::start_plain(rules(), size(), setup->settings, detail::Start::empty))
                plain = std::move(*empty);
    auto saved = detail::read_recorded(*json, plain ? *plain : parts_->game.plain());
    if (!saved) return saved.error();
    parts_->replace(std::move(*saved), sink);
    return {};
}

Problems DynamicGame::load_save(const std::filesystem::path& path, SinkRef sink) {
    const Result<std::string, Problems> text = read_file(path, max_stored_bytes);
    return text ? read_save(*text, sink) : text.error();
}

Result<std::string, Problems> DynamicGame::write_replay() const {
    if (!is_recording()) return Problems{{"", "the game is not being recorded: call start_recording() after the deal"}};
    return match3::write_replay(parts_->game.replay(), parts_->level ? std::optional{*level()} : std::nullopt);
}

Problems DynamicGame::save_replay(const std::filesystem::path& path) const {
    const Result<std::string, Problems> text = write_replay();
    return text ? detail::store(path, *text) : text.error();
}

Result<ReplayFile, Problems> DynamicGame::read_replay(std::string_view text) { return match3::read_replay(text); }
Result<ReplayFile, Problems> DynamicGame::load_replay(const std::filesystem::path& path) {
    return match3::load_replay(path);
}

} // namespace match3
// NOLINTEND(misc-definitions-in-headers)
