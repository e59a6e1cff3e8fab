#pragma once

#include <match3/play/preview.hpp>

#include <compare>
#include <cstdint>
#include <optional>

// The one valuation of actions, which hints and bots share.
namespace match3 {
namespace detail {

inline constexpr std::int64_t goal_thousandth = whole_goal / 1000;

/// Whether the other direction of a swap is another move: a combo is centred where the drag ends.
template <AnyGame G> [[nodiscard]] constexpr bool direction_matters(const G& game, Action action) {
    const auto specials = game.grid().specials();
    return specials.contains(action.from) && specials.contains(action.to) && !action.is_tap();
}

/// How good a position is: what its specials are likely to do later, less the work that is left. Specials count
/// for at most half of that work, so they are spent as the end nears.
template <AnyGrid G> [[nodiscard]] constexpr std::int64_t standing(const G& grid, std::int64_t effort) {
    const auto specials = grid.specials();
    if (specials.empty()) return -effort;
    // The weights are tuned on the example campaign. Twice as much makes a bot hoard.
    const int thousandths = 15 * specials.size() + 5 * grid.of(Kind::blast).size() + 25 * grid.of(Kind::colour).size();
    const std::int64_t promise = thousandths * goal_thousandth;
    return (promise < effort / 2 ? promise : effort / 2) - effort;
}

enum class Fate : std::uint8_t { loses, goes_on, wins };

/// The members are in order of importance.
struct Merit {
    Fate fate = Fate::goes_on;
    std::int64_t value = 0;
    int specials_made = 0;
    Score score = 0;
    /// A move low on the board stirs more of it.
    int depth = 0;
    /// Breaks ties, which the order of the list would give to the left.
    std::uint64_t luck = 0;

    friend constexpr auto operator<=>(const Merit&, const Merit&) = default;
};

struct RatedAction {
    Action action{};
    Merit merit{};
};

/// Calls `visit(RatedAction)` for each different move, rated by what it does before the first new piece.
template <AnyGame G, class Visit> constexpr void rate_actions(const G& game, Visit visit) {
    const bool has_goals_left = game.state().board.effort_left() > 0;
    // Apart from the game's own stream, so that a tie says nothing of the pieces to come.
    Random luck{Seed{~game.state().board.random.state().value}};
    G trial = game;
    const auto rate = [&](Action action) {
        NoEvents none;
        trial.play(action, none);
        const auto popped = run_to_refill(trial, none);
        const std::int64_t effort = trial.state().board.effort_left();
        const Danger danger = trial.state().board.danger();
        const Fate unless_won = danger.is_fatal ? Fate::loses : Fate::goes_on;
        const bool wins = has_goals_left && effort == 0;
        visit(RatedAction{action,
                          {wins ? Fate::wins : unless_won, wins ? 0 : standing(popped, effort) - danger.threat,
                           specials_made(after_swap(game.grid(), action), popped).size(), trial.score(), action.to.row,
                           luck.next()}});
        // Assigning leaves the count of what the two share alone, which a new copy would not.
        trial = game;
    };
    for (const Action action : game.legal_actions()) {
        rate(action);
        if (direction_matters(game, action)) rate(reversed(action));
    }
}

} // namespace detail

/// The best legal action by what it does before the first new piece; none if no action is legal. It wins if it can,
/// and else keeps the game alive. Then it values progress on the goals, specials made or kept and countdowns
/// removed, and last points. One position always gives the same hint.
template <AnyGame G> [[nodiscard]] MATCH3_NOINLINE constexpr std::optional<Action> hint(const G& game) {
    std::optional<Action> best;
    detail::Merit most;
    detail::rate_actions(game, [&](const detail::RatedAction& rated) {
        if (best && rated.merit <= most) return;
        best = rated.action;
        most = rated.merit;
    });
    return best;
}

} // namespace match3
