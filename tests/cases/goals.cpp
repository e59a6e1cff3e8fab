// Goals that fail, hints that serve them, and boosters that cannot help.
#include "support.hpp"

#include <chrono>

namespace cases {
namespace {

SagaGame hammered(Level level, Position cell) {
    level.boosters = {{"hammer", 1}};
    SagaGame game = dealt(level);
    game.settle();
    REQUIRE(game.use<Hammer>(Action::tap(cell)));
    game.settle();
    return game;
}

} // namespace

TEST_CASE("the game ends as soon as the last creeper is gone and more are wanted") {
    const SagaGame game = hammered(level_named("last-creeper"), {6, 3});
    CHECK(game.outcome() == Outcome::goal_impossible);
    CHECK(game.moves_left() == 20);
}

TEST_CASE("or is walled in") {
    Level level = level_named("last-creeper");
    level.board[5] = "???#???";
    level.board[6] = "??#c#??";
    CHECK(hammered(level, {0, 0}).outcome() == Outcome::goal_impossible);
}

TEST_CASE("or an ingredient has fallen where it can reach no exit") {
    const Level level{.rules = "saga",
                      .moves = 9,
                      .board = {"i@1", "_23", "2##"},
                      .exits = {"...", "..x", "..."},
                      .legend = {{'i', "ingredient"}},
                      .goals = {Level::Goal::clear("ingredient")}};
    CHECK(hammered(level, {1, 2}).outcome() == Outcome::undecided);
    CHECK(hammered(level, {2, 0}).outcome() == Outcome::goal_impossible);
}

TEST_CASE("or a colour that no spawner brings has run out") {
    Level level{.rules = "saga",
                .colours = 8,
                .weights = {0, 1, 1, 1, 1, 1, 1, 1},
                .moves = 9,
                .board = {"x1#223", "###452"},
                .legend = {{'x', "creeper"}},
                .goals = {Level::Goal::collect(nth_colour(1), 1)}};
    const auto outcome_of_a_move = [&](const ScriptedPieces& script = {}) {
        SagaGame game = dealt(level);
        if (!script.empty()) game.source() = script;
        REQUIRE(game.swap({0, 5}, {1, 5}));
        game.settle();
        return game.outcome();
    };
    CHECK(outcome_of_a_move() == Outcome::goal_impossible);
    CHECK(outcome_of_a_move(*ScriptedPieces::parse({"", "1"})) == Outcome::undecided);
    level.refills = {"", "1"};
    CHECK(outcome_of_a_move() == Outcome::undecided);
}

TEST_CASE("bots spare the last creeper while more are wanted") {
    const Level level = level_named("last-creeper");
    const Tally greedy = tally_of(level, GreedyBot{}, 1000);
    CHECK(win_rate(greedy).low > win_rate(tally_of(level, RandomBot{}, 1000)).high);
    CHECK(greedy.count(Outcome::goal_impossible) > 0);
}

TEST_CASE("a hint drags a combo the way that wins") {
    auto game = dealt<Arcade>(level_named("hint-direction"));
    CHECK(hint(game) == Action::swap({2, 1}, {2, 0}));
}

TEST_CASE("a hint saves the game from a countdown, whatever else is to be gained") {
    Level level = level_named("hint-countdown");
    for (const std::size_t goals : {1U, 8U}) {
        level.goals.resize(goals, Level::Goal::collect(nth_colour(1), 3));
        SagaGame game = dealt(level);
        REQUIRE(game.play(*hint(game)));
        game.settle();
        CHECK(game.outcome() != Outcome::countdown_expired);
    }
}

TEST_CASE("a lost game is as near as its count says") {
    // Each game is lost, most with a few of the 20 creepers collected.
    const Tally tally = tally_of(level_named("how-near"), GreedyBot{}, 200);
    const std::int64_t collected = 20 - tally.goals[0].remaining.quantile(0);
    CHECK(collected >= 2);
    CHECK(tally.nearness.quantile(1) == 5 * collected);
}

TEST_CASE("a booster that cannot keep a lost game going is refused and kept") {
    Level level = level_named("mirror-open");
    level.moves = 1;
    level.seconds = 5;
    level.boosters = {{"extra-moves", 1}, {"extra-time", 1}};
    SagaGame game = dealt(level);
    REQUIRE(game.play(game.legal_actions()[0]));
    SagaGame in_time = game;
    REQUIRE(game.advance(std::chrono::seconds{5}));
    game.settle();
    const Hash lost = state_hash(game);
    CHECK(game.use<ExtraMoves>().reason() == Reason::time_up);
    CHECK_FALSE(game.use<ExtraTime>());
    CHECK(state_hash(game) == lost);

    in_time.settle();
    CHECK(in_time.use<ExtraMoves>());
    CHECK(in_time.outcome() == Outcome::undecided);
}

TEST_CASE("so is one on a board that can never have another move") {
    SagaGame game = dealt({.rules = "saga",
                           .moves = 1,
                           .board = {"1121"},
                           .spawners = {"...."},
                           .boosters = {{"extra-moves", 1}},
                           .goals = {Level::Goal::score(1000)}});
    REQUIRE(game.swap({0, 2}, {0, 3}));
    game.settle();
    CHECK(game.use<ExtraMoves>().reason() == Reason::no_move_possible);
    CHECK(game.stock<ExtraMoves>() == 1);
}

TEST_CASE("so are a free swap of like obstacles, and a shuffle that moves nothing") {
    SagaGame game = dealt({.rules = "saga",
                           .moves = 9,
                           .board = {"wwW", "@1#"},
                           .legend = {{'w', "swirl"}, {'W', "swirl", 2}},
                           .boosters = {{"free-swap", 1}, {"shuffle", 1}},
                           .goals = {Level::Goal::score(1000)}});
    CHECK(game.use<ShuffleBooster>().reason() == Reason::nothing_to_hit);
    CHECK(game.use<FreeSwap>(Action::swap({0, 0}, {0, 1})).reason() == Reason::nothing_to_hit);
    CHECK(game.use<FreeSwap>(Action::swap({0, 1}, {0, 2})));
}

} // namespace cases
