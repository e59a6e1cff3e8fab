#include "support.hpp"

#include <cmath>

namespace engine_test {

TEST_CASE("random classic play is within four standard errors of the original game") {
    struct Figure {
        double mean;
        double standard_error;
    };
    struct PerTurn {
        int colours;
        Figure score, rounds, pops, specials;
    };
    // Several times the original's 1,500 games, so that our own error adds little.
    constexpr int games = 8000;
    constexpr int turns = 30;
    for (const PerTurn& original : {PerTurn{4, {42.54, 0.33}, {2.319, 0.008}, {12.38, 0.07}, {0.386, 0.004}},
                                    PerTurn{5, {20.99, 0.13}, {1.723, 0.005}, {7.27, 0.04}, {0.169, 0.002}},
                                    PerTurn{6, {14.16, 0.08}, {1.438, 0.004}, {5.34, 0.02}, {0.092, 0.001}}}) {
        Random random{Seed{1}};
        Statistics total;
        std::int64_t rounds = 0;
        for (int number = 0; number < games; ++number) {
            auto game = *Game<9, 7>::create(
                {.seed = {random.next()}, .colours = Colours{original.colours}, .limit = Limit::of_moves(turns)});
            while (!game.is_over()) {
                game.play(random.pick(game.legal_actions()));
                while (game.is_processing()) rounds += game.step() == Step::checkpoint ? 1 : 0;
            }
            total.score += game.score();
            total.pops += game.statistics().pops;
            total.specials += game.statistics().specials;
        }
        for (const auto& [sum, figure] : {std::pair{total.score, original.score},
                                          {rounds, original.rounds},
                                          {total.pops, original.pops},
                                          {total.specials, original.specials}}) {
            const double mean = static_cast<double>(sum) / (games * turns);
            const double expected = figure.mean;
            INFO(original.colours, " colours: ", mean, " against ", expected);
            CHECK(std::abs(mean - expected) / figure.standard_error <= 4);
        }
    }
}

} // namespace engine_test
