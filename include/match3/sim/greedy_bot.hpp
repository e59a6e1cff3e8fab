#pragma once

#include <match3/level/level_game.hpp>
#include <match3/play/preview.hpp>
#include <match3/sim/bot.hpp>

#include <algorithm>
#include <compare>
#include <cstdint>

namespace match3 {

namespace detail {

/// The bots value everything in the unit of `effort_left`, in which this is a thousandth of a goal.
inline constexpr std::int64_t goal_thousandth = LevelStage<3, 3>::whole_goal / 1000;

/// How good a position is: what its specials are likely to do later, less the work that is left. Specials count
/// for at most half of that work, so they are spent as the end nears, and nothing stands as high as a win.
template <AnyGrid G> [[nodiscard]] constexpr std::int64_t standing(const G& grid, std::int64_t effort) {
    const auto specials = grid.specials();
    if (specials.empty()) return -effort;
    // The weights are tuned on the example campaign. Twice as much makes a bot hoard.
    const int thousandths = 15 * specials.size() + 5 * grid.of(Kind::blast).size() + 25 * grid.of(Kind::colour).size();
    return (std::min)(thousandths * goal_thousandth, effort / 2) - effort;
}

/// How much the countdowns among `cells` threaten the game: the more, the sooner they run out.
template <AnyGame G>
[[nodiscard]] constexpr std::int64_t threat(const G& game, [[maybe_unused]] const typename G::Cells& cells) {
    std::int64_t sum = 0;
    if constexpr (AnyLevelGame<G>) {
        for (const Position cell : game.stage().obstacles().riders() & cells) {
            const PlacedObstacle rider = game.stage().obstacle(cell, Layer::rider);
            if (game.stage().level()[rider.type].counts_down) sum += 1000 * goal_thousandth / rider.hits;
        }
    }
    return sum;
}

/// The members are in order of importance.
struct Merit {
    std::int64_t value = 0;
    Score points = 0;
    /// A move low on the board stirs more of it.
    int depth = 0;

    friend constexpr auto operator<=>(const Merit&, const Merit&) = default;
};

struct RatedAction {
    Action action{};
    Merit merit{};
};

/// Calls `visit(RatedAction)` for each different move, rated by what it is sure to do.
template <AnyGame G, class Visit> constexpr void rate_actions(const G& game, Visit visit) {
    const std::int64_t effort = game.stage().effort_left(game.score());
    const auto rate = [&](Action action) {
        const auto result = preview(game, action);
        const std::int64_t left = effort - result.progress;
        const std::int64_t value =
            left == 0 && effort > 0 ? INT64_MAX : standing(result.grid, left) + threat(game, result.cleared);
        visit(RatedAction{action, {value, result.gain.score, action.to.row}});
    };
    for (const Action action : game.legal_actions()) {
        rate(action);
        if (direction_matters(game, action)) rate(reversed(action));
    }
}

template <AnyGame G> [[nodiscard]] MATCH3_NOINLINE constexpr Action best_rated(const G& game) {
    RatedAction best{.merit = {.value = INT64_MIN}};
    rate_actions(game, [&](const RatedAction& rated) {
        if (rated.merit > best.merit) best = rated;
    });
    return best.action;
}

} // namespace detail

/// Looks one action ahead, as far as the first new piece. It values progress on the goals, specials made or
/// kept, and countdowns removed; then points, which are all that counts in a game without goals.
struct GreedyBot {
    template <AnyGame G> [[nodiscard]] constexpr Action choose(const G& game, Random& random) const {
        // Even before a refill, a homing piece draws on the game's own chance.
        return detail::best_rated(game.reseeded(Seed{random.next()}));
    }
};

} // namespace match3
