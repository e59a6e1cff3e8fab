#pragma once

#include <match3/play/preview.hpp>

#include <compare>
#include <cstdint>
#include <optional>
#include <utility>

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
template <AnyGrid G> [[nodiscard]] constexpr std::int64_t position_value(const G& grid, std::int64_t effort) {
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
    /// The row: a move low on the board stirs more of it.
    int depth = 0;
    /// Breaks ties, which the order of the list would give to the left.
    std::uint64_t luck = 0;

    friend constexpr auto operator<=>(const Merit&, const Merit&) = default;
};

struct RatedAction {
    Action action{};
    Merit merit{};
};

/// Rates actions by what they do before the first new piece.
template <AnyGame G> class Rater {
public:
    MATCH3_NOINLINE constexpr explicit Rater(const G& game)
        : game_{game}, trial_{game}, has_goals_left_{game.state().board.effort_left() > 0},
          luck_{Seed{~game.state().board.random.state().value}} {}

    MATCH3_NOINLINE constexpr RatedAction rate(Action action) {
        // Assigning leaves the count of what the two share alone, which a new copy would not.
        if (std::exchange(is_used_, true)) trial_ = game_;
        NoEvents none;
        trial_.play(action, none);
        const auto popped = run_to_refill(trial_, none);
        const std::int64_t effort = trial_.state().board.effort_left();
        const Danger danger = trial_.state().board.danger();
        const Fate unless_won = danger.is_fatal ? Fate::loses : Fate::goes_on;
        const bool wins = has_goals_left_ && effort == 0;
        return {action,
                {wins ? Fate::wins : unless_won, wins ? 0 : position_value(popped, effort) - danger.threat,
                 specials_made(after_swap(game_.grid(), action), popped).size(), trial_.score(), action.to.row,
                 luck_.next()}};
    }

private:
    const G& game_;
    G trial_;
    bool is_used_ = false;
    bool has_goals_left_;
    /// Apart from the game's own stream, so that a tie says nothing of the pieces to come.
    Random luck_;
};

/// Calls `visit(RatedAction)` for each different move.
template <AnyGame G, class Visit> constexpr void rate_actions(const G& game, Visit visit) {
    Rater<G> rater{game};
    for (const Action action : game.legal_actions()) {
        visit(rater.rate(action));
        if (direction_matters(game, action)) visit(rater.rate(reversed(action)));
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
