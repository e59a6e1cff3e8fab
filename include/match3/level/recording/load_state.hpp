#pragma once

#include <match3/level/recording/state_checks.hpp>
#include <match3/play/state/state_fields.hpp>
#include <match3/play/state/stored_fields.hpp>

#include <functional>
#include <optional>
#include <utility>

// A game to and from a list of fields, whatever the format of its file.
namespace match3::detail {

/// A game without a level or weights takes its number of colours from the save.
template <AnyBoardState Board> void adopt_colours(Board& board, Colours colours, Report& report) {
    if (colours == board.palette.colours()) return;
    bool fixed = Board::has_parts;
    for (int colour = 1; colour <= max_colours; ++colour) fixed = fixed || board.palette.weight(nth_colour(colour)) > 0;
    if (fixed)
        report.add("settings.colours",
                   {"must be this game's ", board.palette.colours().count, ", not ", colours.count});
    else
        board.palette = *Palette::create(colours);
}

template <AnyGame G> void store_state(const G& game, const StoredFields& fields) { list_state(game.state(), fields); }

/// The game in `fields`, which is safe to play; or nothing, and its problems in the report. `like` gives what a save
/// does not hold. `read_rest` is called once the fields have been read: if it reports anything, they are not judged.
template <AnyGame G>
std::optional<G> load_state(const G& like, const StoredFields& fields, Report& report,
                            const std::function<void()>& read_rest) {
    typename G::State state{like.state().board};
    state.board.old_rules = {};
    list_state(state, fields);
    read_rest();
    if (!report.empty()) return std::nullopt;

    StateChecks checks{report};
    adopt_colours(state.board, state.session.settings.colours, report);
    checks.check_cells(state.board);
    if (!report.empty()) return std::nullopt;
    std::optional<G> game{std::in_place, std::move(state)};
    checks.check_game(*game);
    if (!report.empty()) game.reset();
    return game;
}

} // namespace match3::detail
