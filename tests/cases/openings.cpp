// How a level starts.
#include "support.hpp"

#include <chrono>

namespace cases {

TEST_CASE("nothing matches before the first move on a board with empty cells") {
    const auto recolours_in = [](auto game) {
        int recolours = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            REQUIRE(game.restart(Seed{seed}));
            REQUIRE(game.is_processing());
            game.settle([&](const event::Converted&) { ++recolours; });
            CHECK(game.statistics().matches == 0);
            CHECK(game.outcome() == Outcome::undecided);
        }
        return recolours;
    };
    // The deal sees to it, so a player sees no piece change.
    CHECK(recolours_in(dealt(level_named("opening-score"))) == 0);
    CHECK(recolours_in(dealt<Arcade>(level_named("waterfall", "examples/levels"))) == 0);

    Level sieve = level_named("opening-score");
    sieve.colours = 3;
    sieve.board = {"?????????", ".?.?.?.?.", "?.?.?.?.?", "?????????",
                   "..?..?..?", "?????????", ".?.?.?.?.", "?????????"};
    CHECK(recolours_in(dealt(sieve)) > 0);
}

TEST_CASE("what the designer placed matches, and sets off no match of random pieces") {
    const Level level{.rules = "saga",
                      .colours = 4,
                      .moves = 5,
                      .board = {"?????", "?????", "?111?", "?????", "?????"},
                      .goals = {Level::Goal::score(1'000'000)}};
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        SagaGame game = dealt(level, seed);
        game.settle();
        CHECK(game.statistics().matches == 1);
        CHECK(game.statistics().pops == 3);
    }
}

TEST_CASE("a level keeps its limit unless the settings give another") {
    const Blueprint level = compiled(level_named("fast-creeper"));
    const auto limit_with = [&](const Settings& settings) {
        return deal_level<side, side, Saga>(level, settings)->settings().limit;
    };
    CHECK(deal_level<side, side, Saga>(level, {.seed = Seed{1}})->moves_left() == 20);
    CHECK(limit_with({}) == Limit::of_moves(20));
    for (const Limit limit : {Limit::none(), Limit::of_time(std::chrono::seconds{60})})
        CHECK(limit_with({.limit = limit}) == limit);
    Settings changed;
    changed.limit.moves = 3;
    CHECK(limit_with(changed) == Limit::of_moves(3));
}

TEST_CASE("a notice names the cells that are never refilled, and what can reach no exit") {
    CHECK(to_string(notices(compiled(level_named("unfed-room")))) ==
          "board: no new piece can reach these cells, so they are never refilled: row 4, columns 0 to 4; row 5, "
          "columns 0 to 4\n");
    CHECK(notices(compiled(level_named("mirror-wall"))).empty());

    Level level = level_named("stranded-supply");
    CHECK(notices(compiled(level)).empty());
    level.goals = {Level::Goal::score(1)};
    level.board[1][5] = 'i';
    level.legend = {{'i', "ingredient"}};
    level.exits.back() = ".......";
    CHECK(to_string(notices(compiled(level))) == "board: \"ingredient\" can never reach an exit from row 1, column 5\n"
                                                 "supplies[0]: none will enter, since no spawner leads to an exit\n");
}

} // namespace cases
