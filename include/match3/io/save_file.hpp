#pragma once

#include <match3/hide_macros.inc>

#include <match3/io/level_json.hpp>
#include <match3/io/recording_json.hpp>
#include <match3/level/recorded.hpp>
#include <match3/level/recording/load_state.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The save file, which docs/formats.md describes.
namespace match3 {
namespace detail {

inline constexpr Format save_format{"match3-save", 2};

/// `recording` and `level` may be null.
template <Playable G> [[nodiscard]] std::string save_text(const G& game, const Replay* recording, const Level* level) {
    Json document = begin_document(save_format, identity_of(game));
    store_state(game, fields_into(document));
    if (level != nullptr) settle_text(document["level"] = level_to_json(*level));
    if (recording != nullptr) write_recording(*recording, document);
    return finish_document(std::move(document));
}

/// Reads a document that unseal() gave. `recording` gets its heading, and its inputs if it has any.
template <Playable G> Result<G, Problems> read_game(const Json& json, const G& like, Replay& recording) {
    Report report;
    Reading reading{report};
    const ReadFields document{reading, Field{json, report}};
    recording = read_heading(document, save_format);
    if (!report.empty()) return report.problems();
    if (std::optional<std::string> cause = misfit(recording.game, identity_of(like)))
        return Problems{{"game", std::move(*cause)}};

    std::optional<G> game = load_state(like, document.fields(like.size()), report, [&] {
        document.skip("level");
        if (document.optional("start") || document.optional("inputs")) read_recording(document, report, recording);
        reading.report_keys_left();
    });
    if (!game) return report.problems();
    if (!recording.inputs.empty()) {
        const Input& end = recording.inputs.back();
        if (end.hash != state_hash(*game) || end.wait > game->elapsed() ||
            end.steps.has_value() != game->is_processing())
            return Problems{{"inputs", "the recording does not end at the saved game"}};
    }
    recording.settings = game->settings();
    return std::move(*game);
}

} // namespace detail

/// The whole state of a game, at any step. That of a Recorded game includes its recording. With a copy of its level,
/// DynamicGame::restore() opens it by itself.
template <AnyGame G> [[nodiscard]] std::string write_save(const G& game, const std::optional<Level>& level = {}) {
    if constexpr (AnyRecorded<G>) {
        const Replay recording = game.replay();
        return detail::save_text(game.plain(), &recording, level ? &*level : nullptr);
    } else {
        return detail::save_text(game, nullptr, level ? &*level : nullptr);
    }
}

/// The game in a save, which is safe to play whatever the text held. `like` is any game of the same rule set and
/// level, or size and script, which are taken from it. The seed, limits and options come from the save.
///
/// A Recorded game goes on with the save's recording, or begins one if it has none. Whatever the save's version, the
/// game goes on under today's rules.
template <AnyGame G> Result<G, Problems> read_save(std::string_view text, const G& like) {
    const Result<Json, Problems> json = detail::unseal(text, detail::save_format);
    if (!json) return json.error();
    Replay recording;
    if constexpr (AnyRecorded<G>) {
        auto game = detail::read_game(*json, like.plain(), recording);
        if (!game) return game.error();
        return recording.inputs.empty() ? G{std::move(*game)} : G{std::move(*game), std::move(recording)};
    } else {
        return detail::read_game(*json, like, recording);
    }
}

/// Which rule set and level a save is for, so that a host can start such a game to load it into.
inline Result<Identity, Problems> identify_save(std::string_view text) {
    const Result<Json, Problems> json = detail::unseal(text, detail::save_format);
    if (!json) return json.error();
    Report report;
    detail::Reading reading{report};
    Identity identity = detail::read_heading({reading, Field{*json, report}}, detail::save_format).game;
    if (!report.empty()) return report.problems();
    return identity;
}

/// Returns no problems if the file was written. A crash or a full disk leaves the previous one.
template <AnyGame G>
[[nodiscard]] Problems save_game(const std::filesystem::path& path, const G& game,
                                 const std::optional<Level>& level = {}) {
    return detail::store(path, write_save(game, level));
}

/// Replaces `game` with the saved one and reports its board as announce() does; or returns why not, and leaves
/// the game as it was.
template <AnyGame G, EventSink Sink = NoEvents>
[[nodiscard]] Problems load_game(const std::filesystem::path& path, G& game, Sink&& sink = {}) {
    const Result<std::string, Problems> text = read_file(path, max_stored_bytes);
    if (!text) return text.error();
    Result<G, Problems> loaded = read_save(*text, game);
    if (!loaded) return loaded.error();
    game = std::move(*loaded);
    game.announce(sink);
    return {};
}

} // namespace match3

#include <match3/restore_macros.inc>
