#pragma once

#include <match3/play/detail/steps/falling.hpp>
#include <match3/play/detail/steps/turn_end.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The one loop: the six steps of a round until the board settles, then the steps that end the turn, which may lead
// back to the rounds. Hosts, bots and replays all run it.
namespace match3::detail {

/// Ends a cascade that has gone on for too long, and returns the matches that are left.
template <AnyGameState State>
MATCH3_NOINLINE constexpr typename State::Found cut_cascade_short(State& game, SinkRef sink) {
    auto& board = game.board;
    if (board.matches().cells().intersects(board.free_pieces())) redeal(board, sink);
    if (board.old_rules.cascades_can_be_fed) return board.matches();
    if (game.cascade.unattended_rounds + 1 < last_cascade_round) {
        ++game.cascade.unattended_rounds;
        return board.matches();
    }
    if constexpr (delayed_effect_count<typename State::Rules> > 0) {
        remove_pieces(board, board.delayed.spent(), Cause::effect, 0, sink);
        board.delayed = {};
    }
    unmatch(board, board.matches().cells(), 0, sink);
    return board.matches();
}

/// Returns the next step: the first of another round, or none.
template <AnyGameState State, class Sink>
MATCH3_INLINE constexpr Step checkpoint(State& game, typename State::Found& matches, Sink& sink) {
    CascadeState& cascade = game.cascade;
    if (cascade.unattended_rounds + 1 < max_cascade_rounds)
        ++cascade.unattended_rounds;
    else
        matches = cut_cascade_short(game, sink);
    if (game.needs_a_round(matches)) {
        ++cascade.round;
        return Step::score;
    }
    emit(sink, event::ProcessingFinished{cascade.round});
    cascade.round = 0;
    game.board.moved = {};
    return Step::none;
}

enum class Pace : std::uint8_t { within_a_round, to_the_end };

/// Does the steps of a round from `first` on: as far as `last`, or all of them. Returns the step that is then due.
template <Pace Speed, AnyGameState State, class Sink>
MATCH3_INLINE constexpr Step run_round(State& game, typename State::Found& matches, Step first, Step last, Sink& sink) {
    const auto due = [&](Step step)
                         MATCH3_INLINE { return first <= step && (Speed == Pace::to_the_end || step <= last); };
    const SinceGravity since = due(Step::gravity) ? SinceGravity::nothing : SinceGravity::anything;
    if (due(Step::score)) score_matches(game.board, matches, game.cascade.round, sink);
    if (due(Step::specials)) make_specials(game.board, matches, sink);
    if (due(Step::matches)) pop_matches(game.board, matches, sink);
    if (due(Step::gravity)) run_gravity(game.board, sink);
    if (due(Step::refill)) refill(game.board, matches, since, sink);
    return due(Step::checkpoint) ? checkpoint(game, matches, sink) : static_cast<Step>(static_cast<int>(last) + 1);
}

/// Enters the loop of a running game at the step that is due. It leaves after `last`, or only at rest.
template <Pace Speed, AnyGameState State, class Sink>
MATCH3_HOT constexpr void run(State& game, Step last, Sink& sink) {
    constexpr bool goes_on = Speed == Pace::to_the_end;
    do {
        const GoalWatch watch{game.board, sink};
        auto matches = game.matches;
        Step next = game.cascade.next;
        do next = run_round<Speed>(game, matches, next, last, sink);
        while (goes_on && next != Step::none);
        game.matches = matches;
        game.cascade.next = next;
        watch.report();
        if constexpr (goes_on)
            end_turn<Listing::inlined>(game, sink);
        else if (next == Step::none)
            end_turn_apart(game, sink);
    } while (goes_on && game.is_running());
}

/// Does the steps from the one that is due to `last`, which is no earlier in the round.
template <AnyGameState State, class Sink> MATCH3_INLINE constexpr void run_steps(State& game, Step last, Sink& sink) {
    if constexpr (std::same_as<std::remove_const_t<Sink>, NoEvents>) {
        SinkRef none;
        run<Pace::within_a_round>(game, last, none);
    } else {
        run<Pace::within_a_round>(game, last, sink);
    }
}

/// Steps until the board is at rest, unless the game is paused.
template <AnyGameState State, class Sink> MATCH3_INLINE constexpr void run_to_rest(State& game, Sink& sink) {
    if (game.cascade.paused) return;
    if constexpr (std::same_as<std::remove_const_t<Sink>, NoEvents> && !State::Cells::is_large) {
        NoEvents none;
        if (game.is_running()) run<Pace::to_the_end>(game, Step::checkpoint, none);
    } else {
        // Goals are reported after each step.
        const bool one_by_one = State::Board::has_parts && wants<event::GoalProgressed>(sink);
        while (game.is_running()) run_steps(game, one_by_one ? game.cascade.next : Step::checkpoint, sink);
    }
}

} // namespace match3::detail
