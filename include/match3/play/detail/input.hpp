#pragma once

#include <match3/play/detail/game_state.hpp>
#include <match3/play/detail/goal_watch.hpp>
#include <match3/play/detail/steps/matching.hpp>
#include <match3/play/detail/steps/triggering.hpp>

// How moves and boosters enter a game: which are legal, and how they start rounds or join those that are running.
namespace match3::detail {

/// Whether two like pieces in a match can be swapped. The recordings of the original game do that on a board that was
/// given with the match on it.
template <AnyGameState State> [[nodiscard]] MATCH3_INLINE constexpr LikePieces like_pieces(const State& game) {
    const auto& board = game.board;
    const bool is_as_given = !board.stage.is_level() && game.cascade.next == Step::score && board.moved.empty() &&
                             board.statistics.pops == 0 && game.cascade.round == 1;
    return is_as_given || board.old_rules.like_pieces_swap ? LikePieces::swap : LikePieces::stay;
}

/// What is about to leave by its exit, and so cannot be moved.
template <AnyBoardState Board> [[nodiscard]] MATCH3_INLINE constexpr auto departing(const Board& board) {
    return board.arrived().only_if(!board.old_rules.exits_can_be_missed);
}

/// The actions that the board allows, whatever the limits and the pause say.
template <AnyGameState State>
[[nodiscard]] MATCH3_NOINLINE constexpr ActionSet<typename State::Cells> find_actions(const State& game) {
    using Rules = typename State::Rules;
    if (game.must_wait()) return {};
    auto locks = game.board.locks();
    locks.held |= game.scored_cells() | departing(game.board);
    if (game.session.settings.free_moves) return free_actions<Rules>(game.board.grid, locks);
    return list_actions<Rules>(game.board.grid, locks, like_pieces(game));
}

/// Whether the cells of an action exist, are neighbours, and hold something that can move.
template <AnyGameState State>
[[nodiscard]] MATCH3_INLINE constexpr Status check_cells(const State& game, Action action) {
    using Cells = typename State::Cells;
    const Size size = game.board.size();
    if (!size.contains(action.from) || !size.contains(action.to)) return Reason::off_board;
    if (action.is_tap() ? action.from != action.to : !are_neighbours(action.from, action.to))
        return Reason::not_neighbours;
    const Cells cells = Cells::of(action.from) | Cells::of(action.to);
    const CellLocks<Cells> locks = game.board.locks();
    if ((cells - movable(game.board.grid, locks)).any()) [[unlikely]]
        return cells.intersects(locks.held) ? Reason::held_in_place : Reason::empty_cell;
    if (!game.is_running()) return {};
    if (cells.intersects(departing(game.board))) return Reason::held_in_place;
    return cells.intersects(game.scored_cells()) ? Reason::already_matched : Reason::none;
}

template <AnyGameState State>
[[nodiscard]] MATCH3_NOINLINE constexpr bool changes_nothing(const State& game, Action swap) {
    const Piece a = game.board.grid[swap.from];
    const Piece b = game.board.grid[swap.to];
    return like_pieces(game) == LikePieces::stay && (a.has_colour() ? a.colour == b.colour : a == b);
}

/// Starts rounds on a board that has these matches, or adds the matches to the rounds that are running.
template <AnyGameState State, class Sink>
MATCH3_INLINE constexpr void join_rounds(State& game, const typename State::Found& found, Sink& sink) {
    if (!game.is_running()) [[likely]] {
        game.cascade.round = 1;
        game.cascade.next = Step::score;
        emit(sink, event::ProcessingStarted{});
    } else if (game.is_between_score_and_pop()) {
        score_late_matches(game.board, game.matches, found, game.cascade.round, sink);
    }
    game.cascade.unattended_rounds = 0;
    game.matches = found;
}

template <AnyGameState State> constexpr typename State::Found matches_after_effects(State& game) {
    if (!game.is_between_score_and_pop()) game.board.end_pops();
    return game.board.matches();
}

/// Plays a move, and returns why not if it is refused. Reporting a refusal is the caller's job.
template <AnyGameState State, class Sink>
MATCH3_INLINE constexpr Status try_move(State& game, Action action, Sink& sink) {
    using Rules = typename State::Rules;
    using Cells = typename State::Cells;
    auto& board = game.board;
    if (const Status status = game.admits(); !status) [[unlikely]]
        return status;
    if (game.cascade.paused) return Reason::paused;
    if (game.must_wait()) return Reason::must_wait;
    if (const Status status = check_cells(game, action); !status) return status;

    const Cells cells = Cells::of(action.from) | Cells::of(action.to);
    auto swapped = board.grid;
    swapped.exchange(action.from, action.to);
    const auto accept = [&]() MATCH3_INLINE {
        emit(sink, event::Moved{action, {}});
        board.grid = swapped;
        board.follow_exchange(action.from, action.to);
        board.end_opening();
    };

    if (cells.intersects(board.grid.specials()) && sets_off_specials<Rules>(board.grid, action)) [[unlikely]] {
        accept();
        set_off_specials(board, action, sink);
        join_rounds(game, matches_after_effects(game), sink);
        return {};
    }
    if (action.is_tap()) return Reason::not_tappable;

    const auto found = matches_in<Rules>(swapped, board.locks());
    // A match that has yet to be scored may hold both cells already.
    const bool makes_match = found.cells().intersects(cells) && !(game.is_running() && changes_nothing(game, action));
    if (!makes_match && !game.session.settings.free_moves) return Reason::no_match;
    accept();
    join_rounds(game, found, sink);
    return {};
}

/// The action comes in parts, because those travel in registers.
template <AnyGameState State, class Sink>
MATCH3_HOT constexpr Status play_move(State& game, Position from, Position to, Action::Type type, Sink& sink) {
    const Action action{from, to, type};
    const GoalWatch watch{game.board, sink};
    const Status status = try_move(game, action, sink);
    if (!status) [[unlikely]] {
        emit(sink, event::Moved{action, status});
        return status;
    }
    game.session.allowance.spend_move();
    watch.report();
    return status;
}

/// Lets `change(chain)` alter the board from outside the rounds, as boosters do, and starts them if it has to.
template <AnyGameState State, class Change> constexpr void intervene(State& game, SinkRef sink, Change change) {
    auto& board = game.board;
    const GoalWatch watch{board, sink};
    Chain<typename State::Board> chain{board, sink};
    change(chain);
    chain.run();
    if (chain.has_struck() || board.moved.any()) board.end_opening();
    const auto found = matches_after_effects(game);
    if (chain.has_struck() || found.any() || board.is_in_motion() || game.is_running())
        join_rounds(game, found, sink);
    else
        board.moved = {};
    watch.report();
}

} // namespace match3::detail
