#pragma once

#include <match3/play/game.hpp>

#include <cstdint>
#include <optional>
#include <tuple>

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

/// Tries an action on a copy of the game. The sink gets the events that playing it would give, as far as the refill.
template <AnyGame G, EventSink Sink = NoEvents>
[[nodiscard]] constexpr Preview<typename G::Board> preview(const G& game, Action action, Sink&& sink = {}) {
    G trial = game;
    const Status status = trial.play(action, sink);
    if (!status) return {status, game.grid()};
    auto before = game.grid();
    before.exchange(action.from, action.to);
    while (trial.is_processing() && trial.next_step() != Step::gravity && trial.next_step() != Step::refill)
        trial.step(sink);
    const auto after = trial.grid();
    if (trial.next_step() == Step::gravity) trial.step(sink);

    const Statistics& then = game.statistics();
    const Statistics& now = trial.statistics();
    return {status,
            after,
            before.occupied() - after.occupied(),
            after.specials() & before.differences(after),
            {now.score - then.score, now.matches - then.matches, now.pops - then.pops, now.specials - then.specials},
            game.stage().effort_left(then.score) - trial.stage().effort_left(now.score)};
}

/// The legal action that does most for the goals, then makes most specials, then scores most; none if no action
/// is legal. It looks at no future piece.
template <AnyGame G> [[nodiscard]] constexpr std::optional<Action> hint(const G& game) {
    std::optional<Action> best;
    std::tuple<std::int64_t, int, Score> best_value;
    for (const Action action : game.legal_actions()) {
        const auto result = preview(game, action);
        const std::tuple value{result.progress, result.made.size(), result.gain.score};
        if (!best || value > best_value) {
            best = action;
            best_value = value;
        }
    }
    return best;
}

} // namespace match3
