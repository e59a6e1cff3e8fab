// What should leave by an exit does.
#include "support.hpp"

namespace cases {
namespace {

Level ingredient_level(Level::Picture board, Level::Picture exits) {
    return {.rules = "saga",
            .colours = 8,
            .moves = 30,
            .board = std::move(board),
            .exits = std::move(exits),
            .legend = {{'i', "ingredient"}},
            .goals = {Level::Goal::collect("ingredient", 1)}};
}

} // namespace

TEST_CASE("an ingredient leaves by an exit that it would fall past") {
    SagaGame game = dealt(level_named("passing-exit"));
    Mirror mirror;
    game.announce(mirror);
    std::optional<Position> left_at;
    Overloaded watch{[&](const event::ObstacleCollected& gone) { left_at = gone.at, mirror(gone); },
                     [&](const auto& other) { mirror(other); }};
    REQUIRE(game.swap({3, 1}, {3, 0}, watch));
    game.settle(watch);
    CHECK(left_at == Position{1, 0});
    CHECK(game.outcome() == Outcome::won);
    CHECK(difference(mirror, game) == std::nullopt);
}

TEST_CASE("or slide out of") {
    SagaGame game = dealt(ingredient_level({"i#@", ".#1", "#.2"}, {"...", "x..", "..."}));
    game.settle();
    CHECK(game.outcome() == Outcome::won);
}

TEST_CASE("a supply enters only where it can reach an exit") {
    int entered = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SagaGame game = dealt(level_named("stranded-supply"), seed);
        auto watch = [&](const event::ObstacleAdded& added) {
            ++entered;
            CHECK(added.at.column < 3);
        };
        for (Random random{Seed{seed}}; !game.is_over(); game.settle(watch))
            REQUIRE(game.play(random.pick(game.legal_actions()), watch));
    }
    CHECK(entered > 35);
}

TEST_CASE("one that is stranded does not hold up the supply") {
    Level level = ingredient_level({"????#i", "????##", "????##"}, {"......", "......", "xxxx.."});
    level.colours = 4;
    level.supplies = {{.obstacle = "ingredient"}};
    CHECK(tally_of(level, GreedyBot{}, 20).wins() > 15);
}

TEST_CASE("a supply never enters beyond an exit") {
    Level level = ingredient_level({"@11", "@22", "133", "244"}, {"xxx", "...", "...", "..."});
    level.supplies = {{.obstacle = "ingredient"}};
    level.boosters = {{"column", 1}};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SagaGame game = dealt(level, seed);
        REQUIRE(game.swap({0, 0}, {0, 1}));
        game.settle();
        REQUIRE(game.use<ColumnBooster>(Action::tap({0, 2})));
        game.settle();
        CHECK(game.outcome() == Outcome::won);
    }
}

} // namespace cases
