#pragma once

#include <match3/hide_macros.inc>

#include <match3/io/recording_json.hpp>
#include <match3/io/state_checks.hpp>
#include <match3/level/recorded.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The save file, which docs/formats.md describes.
namespace match3 {
namespace detail {

inline constexpr Format save_format{"match3-save", 2};

/// A game without a level or weights takes its number of colours from the save.
template <class BoardState> void adopt_colours(BoardState& table, Colours colours, Report& report) {
    if (colours == table.palette.colours()) return;
    bool fixed = requires { table.stage.level(); };
    for (int colour = 1; colour <= max_colours; ++colour) fixed = fixed || table.palette.weight(nth_colour(colour)) > 0;
    if (fixed)
        report.add("settings.colours",
                   {"must be this game's ", table.palette.colours().count, ", not ", colours.count});
    else
        table.palette = *Palette::create(colours);
}

/// Reads the rest of a save whose heading fits `like`. `recording` gets the inputs, if it has any.
template <AnyGame G>
std::optional<G> read_game(const ReadFields& document, const G& like, Reading& reading, Report& report,
                           Replay& recording) {
    typename G::State table = like.table();
    Progress progress;
    Session<typename G::Rules> session;
    list_state(table, progress, session, document.on_board(like.size()));
    if (document.optional("start") || document.optional("inputs")) read_recording(document, report, recording);
    reading.report_keys_left();
    if (!report.empty()) return std::nullopt;

    StateChecks checks{report};
    adopt_colours(table, session.settings.colours, report);
    checks.check_cells(table);
    if (!report.empty()) return std::nullopt;

    const G game{table, progress, session};
    checks.check_game(game);
    if (!recording.inputs.empty()) {
        const Input& end = recording.inputs.back();
        if (end.hash != state_hash(game) || end.wait > game.elapsed() || end.steps.has_value() != game.is_processing())
            report.add("inputs", {"the recording does not end at the saved game"});
    }
    recording.settings = game.settings();
    return report.empty() ? std::optional{game} : std::nullopt;
}

} // namespace detail

/// The whole state of a game, at any step. That of a Recorded game includes its recording.
template <AnyGame G> [[nodiscard]] std::string write_save(const G& game) {
    Json document = detail::begin_document(detail::save_format, identity_of(game));
    detail::list_state(game.table(), game.processor().progress(), game.session(), detail::WriteFields{document});
    if constexpr (AnyRecorded<G>) detail::write_recording(game.replay(), document);
    return detail::finish_document(std::move(document));
}

/// The game in a save, which is safe to play whatever the text held. `like` is any game of the same rule set and
/// level, or size and script: a save does not repeat those. The seed, limits and options come from the save.
///
/// A Recorded game goes on with the save's recording, or begins one if it has none. Whatever the save's version, the
/// game goes on under today's rules.
template <AnyGame G> Result<G, Problems> read_save(std::string_view text, const G& like) {
    const Result<Json, Problems> json = detail::unseal(text, detail::save_format);
    if (!json) return json.error();
    Report report;
    detail::Reading reading{report};
    const detail::ReadFields document{reading, Field{*json, report}};
    Replay recording = detail::read_heading(document, detail::save_format);
    if (!report.empty()) return report.problems();
    if (std::optional<std::string> cause = misfit(recording.game, identity_of(like)))
        return Problems{{"game", std::move(*cause)}};

    if constexpr (AnyRecorded<G>) {
        auto game = detail::read_game(document, like.plain(), reading, report, recording);
        if (game) return recording.inputs.empty() ? G{std::move(*game)} : G{std::move(*game), std::move(recording)};
    } else {
        if (auto game = detail::read_game(document, like, reading, report, recording)) return std::move(*game);
    }
    return report.problems();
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
template <AnyGame G> [[nodiscard]] Problems save_game(const std::filesystem::path& path, const G& game) {
    return detail::store(path, write_save(game));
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
