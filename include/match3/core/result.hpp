#pragma once

#include <match3/core/config.hpp>
#include <match3/core/position.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace match3 {

/// Why input was refused.
enum class Reason : std::uint8_t {
    none,
    // Actions
    off_board,
    not_neighbours,
    empty_cell,
    held_in_place,
    already_matched,
    no_match,
    not_tappable,
    paused,
    time_up,
    no_moves_left,
    game_over,
    must_wait,
    // Boosters
    unknown_booster,
    out_of_stock,
    nothing_to_hit,
    board_moving,
    already_started,
    no_such_limit,
    bad_count,
    // Settings and boards
    bad_colour_count,
    bad_weights,
    bad_time,
    bad_move_limit,
    bad_piece,
    needs_coloured_grid,
    foreign_piece,
    no_move_possible,
    level_too_large,
    bad_game_range,
    // Notation
    unknown_symbol,
    unclosed_bracket,
    row_too_short,
    row_too_long,
    too_few_rows,
    too_many_rows,
    // DynamicGame
    name_taken,
    unknown_bot,
};

[[nodiscard]] constexpr std::string_view describe(Reason reason) {
    switch (reason) {
    case Reason::none: return "accepted";
    case Reason::off_board: return "the position is off the board";
    case Reason::not_neighbours: return "the cells are not neighbours";
    case Reason::empty_cell: return "the cell is empty";
    case Reason::held_in_place: return "what is in the cell cannot move";
    case Reason::already_matched: return "the cell is part of a match that is about to pop";
    case Reason::no_match: return "the swap makes no match";
    case Reason::not_tappable: return "the piece does not fire when tapped";
    case Reason::paused: return "the game is paused";
    case Reason::time_up: return "time is up";
    case Reason::no_moves_left: return "no moves are left";
    case Reason::game_over: return "the game is over";
    case Reason::must_wait: return "on this level the board must come to rest first";
    case Reason::unknown_booster: return "the rule set has no such booster";
    case Reason::out_of_stock: return "the inventory has none of that booster";
    case Reason::nothing_to_hit: return "nothing there can be hit or changed";
    case Reason::board_moving: return "the board has not settled";
    case Reason::already_started: return "the first move has been played";
    case Reason::no_such_limit: return "the game has no such limit to extend";
    case Reason::bad_count: return "an inventory holds 0 to 65535 of a booster";
    case Reason::bad_colour_count: return "the number of colours must be 3 to 8";
    case Reason::bad_weights: return "weights must be 0 to 255, one for each colour, and three at least above 0";
    case Reason::bad_time: return "time cannot be negative, and a time limit must be above zero and at most a year";
    case Reason::bad_move_limit: return "a move limit must be 1 to 1000000000";
    case Reason::bad_piece: return "there is no such colour or kind of piece";
    case Reason::needs_coloured_grid: return "a coloured special needs a grid with Pieces::coloured_specials";
    case Reason::foreign_piece: return "the rule set has no such piece";
    case Reason::no_move_possible: return "no move can exist on this board";
    case Reason::level_too_large: return "the level is larger than the grid";
    case Reason::bad_game_range: return "game numbers cannot be negative or go past max_games";
    case Reason::unknown_symbol: return "unknown symbol; expected 1-8 . * - | @ ^ + % or a coloured special like (2-)";
    case Reason::unclosed_bracket: return "a coloured special is a colour and a special in brackets, like (2-)";
    case Reason::row_too_short: return "the row has too few cells";
    case Reason::row_too_long: return "the row has too many cells";
    case Reason::too_few_rows: return "the board has too few rows";
    case Reason::too_many_rows: return "the board has too many rows";
    case Reason::name_taken: return "another rule set has that name";
    case Reason::unknown_bot: return "there is no such bot, or its budget is negative";
    }
    return "unknown reason";
}

/// The answer to input: true if it was accepted. Refused input changes nothing.
class Status {
public:
    constexpr Status() = default;
    constexpr Status(Reason reason) : reason_{reason} {} // NOLINT(*-explicit-*): `return Reason::paused;`

    constexpr explicit operator bool() const { return reason_ == Reason::none; }
    [[nodiscard]] constexpr Reason reason() const { return reason_; }
    [[nodiscard]] constexpr std::string_view message() const { return describe(reason_); }
    friend constexpr bool operator==(Status, Status) = default;

private:
    Reason reason_ = Reason::none;
};

/// A reason, and the cell that it concerns if there is one.
struct Error {
    Reason reason = Reason::none;
    std::optional<Position> where{};

    [[nodiscard]] std::string message() const {
        std::string text;
        if (where) text = "row " + std::to_string(where->row) + ", column " + std::to_string(where->column) + ": ";
        return text.append(describe(reason));
    }
};

/// A value, or why there is none. True if it holds the value; test it before you dereference it.
template <class T, class E = Error> class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(*-explicit-*): a function returns either side as it is
    constexpr Result(const T& value) : value_{value} {}
    constexpr Result(T&& value) : value_{std::move(value)} {}
    constexpr Result(E error) : error_{std::move(error)} {}
    // NOLINTEND(*-explicit-*)

    constexpr explicit operator bool() const { return value_.has_value(); }

    // NOLINTBEGIN(bugprone-unchecked-optional-access): the caller has tested it
    constexpr T& operator*() & { return *operator->(); }
    constexpr const T& operator*() const& { return *operator->(); }
    /// By value, so that `for (auto x : *make())` cannot dangle.
    constexpr T operator*() && { return std::move(*operator->()); }
    constexpr T* operator->() {
        MATCH3_ASSERT(value_.has_value());
        return &*value_;
    }
    constexpr const T* operator->() const {
        MATCH3_ASSERT(value_.has_value());
        return &*value_;
    }
    // NOLINTEND(bugprone-unchecked-optional-access)

    [[nodiscard]] constexpr const E& error() const& { return error_; }
    [[nodiscard]] constexpr E error() && { return std::move(error_); }

private:
    std::optional<T> value_{};
    E error_{};
};

} // namespace match3
