#pragma once

#include <match3/play/detail/board_state.hpp>
#include <match3/play/detail/session.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <tuple>

namespace match3::detail {

/// All of a game. Game is its public face; input.hpp and processor.hpp change it.
template <AnyBoardState BoardType> struct GameState {
    using Board = BoardType;
    using Rules = typename Board::Rules;
    using Cells = typename Board::Cells;
    using Found = typename Board::Found;

    Board board;
    CascadeState cascade{};
    /// Indexed by BoosterId.
    std::array<std::uint16_t, std::tuple_size_v<typename Rules::Boosters>> inventory{};
    Session session{};
    /// The board's matches, except from the pops until the refill, when no step reads them.
    Found matches{};
    /// The legal actions whenever the board is at rest.
    ActionSet<Cells> actions{};

    [[nodiscard]] MATCH3_INLINE constexpr bool is_running() const { return cascade.next != Step::none; }

    /// Whether a game with these limits takes input. `averted` is a loss that the input would undo.
    [[nodiscard]] MATCH3_INLINE constexpr Status admits(Outcome averted = Outcome::undecided) const {
        const MovesAndTime& allowance = session.allowance;
        if (cascade.outcome != Outcome::undecided) return cascade.outcome == averted ? Reason::none : Reason::game_over;
        if (allowance.is_out_of_time() && averted != Outcome::out_of_time) return Reason::time_up;
        if (allowance.is_out_of_moves() && averted != Outcome::out_of_moves) return Reason::no_moves_left;
        return {};
    }

    /// Whether the level has yet to act on what is running.
    [[nodiscard]] MATCH3_INLINE constexpr bool must_wait() const {
        return is_running() && board.acts_by_itself() && !board.old_rules.moves_need_not_wait;
    }

    [[nodiscard]] MATCH3_INLINE constexpr bool is_between_score_and_pop() const {
        return cascade.next == Step::specials || cascade.next == Step::matches;
    }

    /// The cells of matches that have been scored and have yet to pop.
    [[nodiscard]] MATCH3_INLINE constexpr Cells scored_cells() const {
        return is_between_score_and_pop() ? matches.cells() : Cells{};
    }

    /// Whether a board with these matches needs a round.
    [[nodiscard]] MATCH3_INLINE constexpr bool needs_a_round(const Found& found) const {
        return found.any() || board.delayed.lit().any() || board.is_in_motion();
    }
};

template <class T>
concept AnyGameState = std::same_as<T, GameState<typename T::Board>>;

} // namespace match3::detail
