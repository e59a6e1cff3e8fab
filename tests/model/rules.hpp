#pragma once

#include "board.hpp"

#include <match3/algorithm/action.hpp>
#include <match3/events/events.hpp>

#include <cstdint>
#include <vector>

// How the rule sets differ, short of what their specials do.
namespace model {

using match3::Action;
using match3::Cause;
using match3::Score;

enum class Rules : std::uint8_t { classic, classic_with_combos, arcade, saga };

inline bool is_classic(Rules rules) { return rules == Rules::classic || rules == Rules::classic_with_combos; }

inline Matching matching_of(Rules rules) { return {is_classic(rules), rules == Rules::arcade}; }

/// By priority, which is also the order in which they fire.
inline std::vector<Kind> specials_of(Rules rules) {
    if (is_classic(rules)) return {Kind::blast, Kind::row, Kind::column, Kind::colour};
    if (rules == Rules::arcade) return {Kind::colour, Kind::blast, Kind::row, Kind::column, Kind::homing};
    return {Kind::colour, Kind::blast, Kind::row, Kind::column};
}

/// The special of that kind that is made from pieces of that colour.
inline Piece special(Rules rules, Kind kind, Colour colour) {
    return {rules == Rules::saga && kind != Kind::colour ? colour : Colour::none, kind};
}

inline bool fires_on_swap(Rules rules, Piece piece) {
    return rules == Rules::saga ? piece.kind == Kind::colour : piece.is_special();
}

/// Leaves the board as it was. Cells that are out of play must be empty on it.
inline bool is_legal(Rules rules, Board& board, Action action, bool free_moves = false) {
    const Piece a = std::as_const(board)[action.from];
    const Piece b = std::as_const(board)[action.to];
    if (action.is_tap()) return a.is_special() && rules != Rules::saga;
    if (a.is_empty() || b.is_empty() || !match3::are_neighbours(action.from, action.to)) return false;
    if (free_moves || fires_on_swap(rules, a) || fires_on_swap(rules, b) || (a.is_special() && b.is_special()))
        return true;
    std::swap(board[action.from], board[action.to]);
    const bool matched =
        is_matched(board, matching_of(rules), action.from) || is_matched(board, matching_of(rules), action.to);
    std::swap(board[action.from], board[action.to]);
    return matched;
}

/// Swaps downwards, swaps to the right, then taps, each in cell order.
inline std::vector<Action> actions_where(Size size, auto wanted) {
    std::vector<Action> actions;
    const auto add = [&](Action action) {
        if (wanted(action)) actions.push_back(action);
    };
    const Positions cells = all_cells(size);
    for (const Position cell : cells) add(Action::swap(cell, {cell.row + 1, cell.column}));
    for (const Position cell : cells) add(Action::swap(cell, {cell.row, cell.column + 1}));
    for (const Position cell : cells) add(Action::tap(cell));
    return actions;
}

inline std::vector<Action> legal_actions(Rules rules, Board board, bool free_moves = false) {
    return actions_where(board.size(), [&](Action action) { return is_legal(rules, board, action, free_moves); });
}

/// The default scoring, in one round of a cascade.
struct Points {
    Score match = 0;
    Score matched_cell = 0;
    Score popped_by_match = 0;
    Score popped_by_action = 0;
    Score popped_by_effect = 0;
    Score made_line_or_homing = 0;
    Score made_bomb = 0;
    Score made_colour = 0;
    Score combo = 0;

    [[nodiscard]] Score popped(Cause cause) const {
        if (cause == Cause::match) return popped_by_match;
        return cause == Cause::action ? popped_by_action : popped_by_effect;
    }
    [[nodiscard]] Score made(Kind kind) const {
        if (kind == Kind::colour) return made_colour;
        return kind == Kind::blast ? made_bomb : made_line_or_homing;
    }
};

inline Points points_of(Rules rules, Score round = 1, Score matches_on_board = 1) {
    if (is_classic(rules)) return {matches_on_board * round, 1, 1, 1, 3, 0, 0, 0, 0};
    if (rules == Rules::arcade) return {10 * (round - 1), 0, 10, 10, 10, 50, 50, 100, 200};
    return {0, 20 * round, 0, 60, 60, 120, 200, 200, 500};
}

} // namespace model
