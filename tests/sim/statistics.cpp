#include "support.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

namespace sim_test {

TEST_CASE("Wilson intervals") {
    // Each end solves (rate - p)^2 = z^2 p (1 - p) / n for p.
    for (const GameCount hits : {0, 1, 37, 99, 100}) {
        const Rate rate = Rate::of(hits, 100);
        CHECK(rate.low < rate.high);
        for (const double end : {rate.low, rate.high})
            CHECK(100 * (rate.value - end) * (rate.value - end) == doctest::Approx(3.841459 * end * (1 - end)));
    }
    CHECK(Rate::of(0, 0).high == 1);
}

TEST_CASE("a histogram's quantiles are the true ones to three figures") {
    Random random;
    Histogram histogram;
    std::vector<std::int64_t> values{0, 999, 1000, 9999, 10000, INT64_MAX};
    while (values.size() < 1000) values.push_back(static_cast<std::int64_t>(random.next() >> (1 + random.below(63))));
    for (const std::int64_t value : values) histogram.add(value);
    std::sort(values.begin(), values.end());
    for (std::size_t rank = 1; rank <= values.size(); rank += 9) {
        std::string digits = std::to_string(values[rank - 1]);
        if (digits.size() > 3) std::fill(digits.begin() + 3, digits.end(), '0');
        CHECK(std::to_string(histogram.quantile(static_cast<double>(rank) / 1000)) == digits);
    }
}

TEST_CASE("the limit for a win rate is the least that reaches it") {
    Tally tally{.terms = {.limit = 5, .horizon = 10}, .numbers = GameNumbers{{0, 100}}};
    tally.wins_by_move.add(3, 7);
    tally.wins_by_move.add(6, 43);
    tally.wins_by_move.add(9, 10);
    CHECK(limit_for(tally, 0.07) == 3);
    CHECK(limit_for(tally, 0.08) == 6);
    CHECK(limit_for(tally, 0.5) == 6);
    CHECK(limit_for(tally, 0.6) == 9);
    CHECK_FALSE(limit_for(tally, 0.61));
}

TEST_CASE("suggested stars rise, even when all wins score the same") {
    Tally tally;
    tally.winning_scores.add(500, 3);
    CHECK(suggested_stars(tally) == std::array<Score, 3>{500, 501, 502});
    tally.winning_scores = {};
    for (Score score = 101; score <= 200; ++score) tally.winning_scores.add(score);
    CHECK(suggested_stars(tally) == std::array<Score, 3>{101, 150, 185});
}

TEST_CASE("neighbouring runs and games share no seed") {
    std::set<std::uint64_t> seeds;
    for (std::uint64_t run = 0; run < 20; ++run)
        for (GameCount number = 0; number < 50; ++number) {
            const auto [game, bot] = GameSeeds::of(Seed{run}, number);
            seeds.insert({game.value, bot.value});
        }
    CHECK(seeds.size() == 2000);
}

} // namespace sim_test
