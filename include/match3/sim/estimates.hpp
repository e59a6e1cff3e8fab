#pragma once

#include <match3/hide_macros.inc>

#include <match3/sim/tally.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

// What a designer reads from a tally.
namespace match3 {

/// A share of games, with its 95 % Wilson interval.
struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;

    [[nodiscard]] static Rate of(GameCount hits, GameCount games) {
        if (games == 0) return {};
        constexpr double z = 1.959963984540054;
        const auto n = static_cast<double>(games);
        const auto k = static_cast<double>(hits);
        const double centre = (k + z * z / 2) / (n + z * z);
        const double reach = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
        return {k / n, hits == 0 ? 0 : centre - reach, hits == games ? 1 : centre + reach};
    }
};

[[nodiscard]] inline Rate win_rate(const Tally& tally) { return Rate::of(tally.wins(), tally.games()); }

/// The win rate under each move limit, indexed by that limit, from 0 to the horizon.
[[nodiscard]] inline std::vector<Rate> win_rates_by_limit(const Tally& tally) {
    std::vector<Rate> rates;
    const GameCount games = tally.games();
    GameCount wins = 0;
    for (int limit = 0; limit <= tally.terms.horizon; ++limit) {
        wins += tally.wins_by_move[static_cast<std::size_t>(limit)];
        rates.push_back(Rate::of(wins, games));
    }
    return rates;
}

/// The least move limit that gives a win rate of `share` or more; none if no limit up to the horizon does.
[[nodiscard]] inline std::optional<int> limit_for(const Tally& tally, double share) {
    const std::size_t moves = tally.wins_by_move.reaching(share, tally.games());
    if (moves == tally.wins_by_move.size()) return std::nullopt;
    return (std::max)(static_cast<int>(moves), 1);
}

/// The scores of all games, won or lost.
[[nodiscard]] inline Histogram all_scores(const Tally& tally) {
    Histogram scores = tally.winning_scores;
    scores.merge(tally.losing_scores);
    return scores;
}

/// Three rising scores, reached by every win, by half of them and by the best 15 %. None without a win.
[[nodiscard]] inline std::optional<std::array<Score, 3>> suggested_stars(const Tally& tally) {
    const Histogram& scores = tally.winning_scores;
    if (scores.empty()) return std::nullopt;
    const Score one = (std::max<Score>)(scores.quantile(0), 1);
    const Score two = (std::max)(scores.quantile(0.5), one + 1);
    return std::array{one, two, (std::max)(scores.quantile(0.85), two + 1)};
}

/// `cut_off`: some games were stopped unfinished, so the level may be easier than its win rate says.
enum class Verdict : std::uint8_t { mixed, never_won, always_won, cut_off };

[[nodiscard]] inline Verdict verdict(const Tally& tally) {
    if (tally.cut_off() > 0) return Verdict::cut_off;
    if (tally.games() == 0 || (tally.wins() > 0 && tally.losses() > 0)) return Verdict::mixed;
    return tally.wins() == 0 ? Verdict::never_won : Verdict::always_won;
}

} // namespace match3

#include <match3/restore_macros.inc>
