#pragma once

#include <match3/play/game.hpp>

#include <cstdint>

namespace match3 {

/// What an action is sure to do: all that happens before the first new piece enters.
template <AnyGrid G> struct Preview {
    Status status{};
    /// The board once its pieces have popped and before any falls.
    G grid{};
    /// The cells that would be emptied, and those in which a special would appear.
    typename G::Cells cleared{};
    typename G::Cells made{};
    /// What it adds to the statistics.
    Statistics gain{};
    /// How much nearer it brings a level's goals, for comparing with other actions.
    std::int64_t progress = 0;
};

namespace detail {

/// Runs the steps of an action as far as the refill, and returns the board as it was before its pieces fell.
template <AnyGame G, class Sink> constexpr typename G::Board run_to_refill(G& game, Sink& sink) {
    game.step_to(Step::matches, sink);
    const auto popped = game.grid();
    game.step_to(Step::gravity, sink);
    return popped;
}

template <AnyGrid G> [[nodiscard]] constexpr typename G::Cells specials_made(const G& before, const G& after) {
    return after.specials() & before.differences(after);
}

template <AnyGrid G> [[nodiscard]] constexpr G after_swap(G grid, Action action) {
    grid.exchange(action.from, action.to);
    return grid;
}

} // namespace detail

/// Tries an action on a copy of the game. The sink gets the events that playing it would give, as far as the refill.
template <AnyGame G, EventSink Sink = NoEvents>
[[nodiscard]] constexpr Preview<typename G::Board> preview(const G& game, Action action, Sink&& sink = {}) {
    G trial = game;
    const Status status = trial.play(action, sink);
    if (!status) return {status, game.grid()};
    const auto before = detail::after_swap(game.grid(), action);
    const auto after = detail::run_to_refill(trial, sink);

    const Statistics& then = game.statistics();
    const Statistics& now = trial.statistics();
    return {status,
            after,
            before.occupied() - after.occupied(),
            detail::specials_made(before, after),
            {now.score - then.score, now.matches - then.matches, now.pops - then.pops, now.specials - then.specials},
            game.state().board.effort_left() - trial.state().board.effort_left()};
}

} // namespace match3
