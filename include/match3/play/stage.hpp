#pragma once

#include <match3/algorithm/gravity.hpp>
#include <match3/algorithm/match_rules.hpp>
#include <match3/algorithm/ties.hpp>
#include <match3/core/random.hpp>
#include <match3/events/events.hpp>

#include <concepts>
#include <cstdint>

namespace match3 {

/// What hits a cell. A piercing effect reaches every layer at once.
enum class HitKind : std::uint8_t { match, effect, piercing };

/// The effort that each goal counts for at the start of a game.
inline constexpr std::int64_t whole_goal = 1 << 20;

/// How near a game is to being lost, apart from its limits.
struct Danger {
    /// In the unit of whole_goal.
    std::int64_t threat = 0;
    /// Unless it is won first, it is lost when a move next ends.
    bool is_fatal = false;
};

/// The stage is the policy for what a game is played on: its shape, how pieces fall and enter, what lies in the
/// cells besides pieces, and what wins. This one is the full, bare rectangle, and it documents the interface;
/// LevelStage is the other.
template <int Rows, int Cols> struct OpenStage {
    using Cells = CellSet<Rows, Cols>;
    /// Whether new pieces can go on falling or sliding after they have entered. If so the deal can leave a board
    /// in motion, and it has LevelStage's `is_full()` and members for that opening.
    static constexpr bool pieces_slide = false;
    /// If so, `bool goals_met(Score) const` says when the game is won.
    static constexpr bool has_goals = false;
    static constexpr Ties ties = Ties::go_right;

    [[nodiscard]] static constexpr Size size() { return {Rows, Cols}; }
    /// The cells that are neither gap nor wall.
    [[nodiscard]] MATCH3_INLINE static constexpr Cells cells() { return Cells::all(); }
    [[nodiscard]] MATCH3_INLINE static constexpr CellLocks<Cells> locks() { return {}; }
    /// The cells in which a hit does not reach the piece.
    [[nodiscard]] MATCH3_INLINE static constexpr Cells covered() { return {}; }
    [[nodiscard]] MATCH3_INLINE static constexpr Cells line_stoppers() { return {}; }
    /// The cells in which an effect would pop or damage something.
    [[nodiscard]] static constexpr Cells hittable(const auto& grid) { return grid.occupied(); }
    /// Whether the contents of two movable cells differ in anything but their pieces.
    [[nodiscard]] static constexpr bool tells_apart(Position /*a*/, Position /*b*/) { return false; }
    /// The cells in which a hit best serves the goals, if any do.
    [[nodiscard]] static constexpr Cells targets(const auto& /*table*/) { return {}; }

    /// Sets up a new game on the table; false if no move can exist.
    template <class BoardState> static constexpr bool deal(BoardState& table) {
        table.grid = {};
        return table.arranger(Cells::all()).recolour_playable();
    }
    /// The board has been played on, or has come to rest.
    MATCH3_INLINE static constexpr void end_opening() {}
    /// Reports what lies in the cells besides pieces.
    static constexpr void announce(auto& /*sink*/) {}

    /// Takes a hit on `cells`, and returns those in which it gets through to the piece.
    MATCH3_INLINE static constexpr Cells absorb(auto& /*table*/, const Cells& cells, HitKind /*hit*/, int /*wave*/,
                                                auto& /*sink*/) {
        return cells;
    }
    /// The pieces in `cells` are popping or being lit.
    MATCH3_INLINE static constexpr void popping(auto& /*table*/, const Cells& /*cells*/, Cause /*cause*/, int /*wave*/,
                                                auto& /*sink*/) {}
    /// The pieces in `cells` are about to leave the grid.
    MATCH3_INLINE static constexpr void leaving(const auto& /*grid*/, const Cells& /*cells*/) {}
    /// What has reached an exit, and so cannot be moved.
    [[nodiscard]] MATCH3_INLINE static constexpr Cells departing(const auto& /*table*/) { return {}; }
    /// Removes it.
    MATCH3_INLINE static constexpr void collect(auto& /*table*/, auto& /*sink*/) {}
    /// The pops of a round, or of an action outside one, are over.
    MATCH3_INLINE static constexpr void end_pops() {}
    /// The contents of two movable cells have changed places.
    MATCH3_INLINE static constexpr void exchange(Position /*a*/, Position /*b*/) {}

    /// Moves pieces until they rest, calling `moved(falls, wave)` after each move. Returns the next unused wave.
    MATCH3_INLINE static constexpr int fall(auto& table, int wave, auto& /*sink*/, auto moved) {
        moved(apply_gravity(table.grid), wave);
        return wave + 1;
    }
    /// The empty cells that new pieces reach.
    [[nodiscard]] MATCH3_INLINE static constexpr Cells fillable(const auto& grid) { return ~grid.occupied(); }
    /// The row in which the new piece for a cell enters the board.
    [[nodiscard]] MATCH3_INLINE static constexpr int entry_row(Position /*cell*/) { return 0; }
    /// Chooses which of the cells being filled get an obstacle, and returns those that get it in place of a piece.
    MATCH3_INLINE static constexpr Cells supply(auto& /*table*/, const Cells& /*fresh*/) { return {}; }
    /// The cells of `fresh` are being filled, and those of `drawn` among them by chance.
    MATCH3_INLINE static constexpr void entering(const Cells& /*fresh*/, const Cells& /*drawn*/) {}
    /// Reports the obstacles that supply() put in `fresh`.
    MATCH3_INLINE static constexpr void announce_supplied(const Cells& /*fresh*/, auto& /*sink*/) {}
    /// Whether another round would move, add or collect anything.
    [[nodiscard]] MATCH3_INLINE static constexpr bool unsettled(const auto& grid) { return fillable(grid).any(); }

    /// How far the goals are from being met, on a scale that only has to fall as they come nearer.
    [[nodiscard]] static constexpr std::int64_t effort_left(Score /*score*/) { return 0; }
    [[nodiscard]] static constexpr Danger danger(const auto& /*table*/) { return {}; }
    /// Whether a goal has certainly become impossible.
    [[nodiscard]] MATCH3_INLINE static constexpr bool is_hopeless(const auto& /*table*/) { return false; }
    /// Runs `change`, and then reports the goals whose count it changed.
    MATCH3_INLINE static constexpr auto watching_goals(const auto& /*table*/, auto& /*sink*/, auto change) {
        return change();
    }
    /// Whether it does something after each move. Moves then wait until the board is at rest.
    [[nodiscard]] MATCH3_INLINE static constexpr bool acts_by_itself() { return false; }
    /// The board has settled without a win, `moves` moves after it last did. Returns a loss, or `undecided`.
    MATCH3_INLINE static constexpr Outcome end_turn(auto& /*table*/, int /*moves*/, auto& /*sink*/) {
        return Outcome::undecided;
    }
};

template <class T>
concept Stage = std::copyable<T> && requires(const T& stage) {
    { T::pieces_slide } -> std::convertible_to<bool>;
    { stage.size() } -> std::same_as<Size>;
    { stage.locks() } -> std::same_as<CellLocks<typename T::Cells>>;
};

} // namespace match3
