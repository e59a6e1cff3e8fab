#include "scene.hpp"

#include <chrono>

// The order of a turn, goals, outcomes, the end bonus and stars. A tapped column special is a move that does the
// same whatever pieces follow.
namespace match3::test {
namespace {

using Goal = Level::Goal;
using std::chrono::seconds;

Level::Symbol last_count() { return {.letter = 'n', .obstacle = "countdown", .moves = 1, .piece = "5"}; }

/// Won by tapping (0,0), with one special left over.
Level one_jelly(int moves) {
    return {.moves = moves,
            .board = {"|1234 2345- 34523 45234"},
            .floor = {"..... j.... ..... ....."},
            .goals = {Goal::clear("jelly")}};
}

} // namespace

TEST_CASE("the win check comes before countdowns, the creeper and the move limit") {
    Scene scene{{.moves = 1, .board = {"|n23 2345 345x"}, .legend = {last_count()}, .goals = {Goal::score(1)}}};
    CHECK(scene.move({0, 0}).outcome() == Outcome::won);
    CHECK(scene.count<event::CountdownTicked>() == 0);
    CHECK(scene.count<event::ObstacleSpread>() == 0);
}

TEST_CASE("countdowns come before the creeper and the move limit") {
    Scene scene{{.moves = 1, .board = {"|n23 2345 345x"}, .legend = {last_count()}}};
    CHECK(scene.move({0, 0}).outcome() == Outcome::countdown_expired);
    CHECK(scene.count<event::ObstacleSpread>() == 0);
}

TEST_CASE("the creeper comes before the move limit and the shuffle") {
    Scene last{{.moves = 1, .board = {"|123 2345 345x"}}};
    CHECK(last.move({0, 0}).outcome() == Outcome::out_of_moves);
    CHECK(last.in_order<event::ObstacleSpread, event::GameOver>());
    Scene dead{{.board = {"|123 2451 325x"}}, {.shuffle = true}};
    CHECK(dead.move({0, 0}).in_order<event::ObstacleSpread, event::Shuffled>());
}

TEST_CASE("the move limit comes before the shuffle, which follows when the game goes on") {
    Scene scene{{.moves = 1, .board = {"|12 234 351"}}, {.shuffle = true}};
    CHECK(scene.move({0, 0}).outcome() == Outcome::out_of_moves);
    CHECK(scene.count<event::Shuffled>() == 0);
    CHECK(scene.boost("extra-moves").last<event::Shuffled>().cause == ShuffleCause::dead_board);
    CHECK(scene.hint().has_value());
}

TEST_CASE("a move waits until the one before has had its tick and its spread") {
    Scene scene{{.board = {"|n|234 324345 23145x"}, .legend = {{.letter = 'n', .obstacle = "countdown", .moves = 5}}}};
    REQUIRE(scene.tap({0, 0}));
    CHECK(scene.refill().tap({0, 2}).reason() == Reason::must_wait);
    CHECK(scene.settle().last<event::CountdownTicked>().moves_left == 4);
    scene.move({0, 2});
    CHECK(scene.last<event::CountdownTicked>().moves_left == 3);
    CHECK(scene.count<event::ObstacleSpread>() == 2);
    CHECK(scene.moves_left() == 18);
}

TEST_CASE("a goal that is met in the second round of the last move is a win") {
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        Scene scene{{.rules = rules,
                     .moves = 1,
                     .board = {"1123 3414 2342"},
                     .refills = {"56", "57", "56"},
                     .goals = {Goal::collect(nth_colour(5), 3)}}};
        REQUIRE(scene.swap({0, 2}, {1, 2}));
        CHECK(scene.refill().remaining(0) == 3);
        CHECK(scene.tap({0, 0}).reason() == Reason::no_moves_left);
        CHECK(scene.pop().remaining(0) == 0);
        CHECK(scene.outcome() == Outcome::undecided);
        CHECK(scene.settle().last<event::GameOver>().outcome == Outcome::won);
    }
}

TEST_CASE("the last move waits for a bomb's second blast, and for an ingredient on its exit") {
    Scene bomb{{.rules = "saga",
                .moves = 1,
                .board = {"2342 3S14 1b23"},
                .legend = {{.letter = 'b', .piece = "(1*)"}},
                .goals = {Goal::clear("stone")}}};
    REQUIRE(bomb.swap({1, 2}, {2, 2}));
    CHECK(bomb.refill().remaining(0) == 1);
    CHECK(bomb.settle().outcome() == Outcome::won);
    Scene exit{{.moves = 1, .board = {"i12 |23 334"}, .goals = {Goal::collect("ingredient", 1)}}};
    CHECK(exit.move({1, 0}).outcome() == Outcome::won);
}

TEST_CASE("every goal must be met, and each reports its progress") {
    Scene scene{{.board = {"|1|2| c2431 1314c"},
                 .floor = {"..... ..j.. ..J.."},
                 .goals = {Goal::collect("crate", 2), Goal::collect(nth_colour(1), 2), Goal::clear("jelly")}}};
    const auto remaining = [&] { return std::array{scene.remaining(0), scene.remaining(1), scene.remaining(2)}; };
    using Counts = std::array<std::int64_t, 3>;
    CHECK(remaining() == Counts{2, 2, 2});
    scene.move({0, 0});
    CHECK(remaining() == Counts{1, 1, 2});
    CHECK(scene.count<event::GoalProgressed>() == 2);
    scene.move({0, 2}).move({0, 4});
    CHECK(remaining() == Counts{0, 0, 1});
    CHECK(scene.outcome() == Outcome::undecided);
    CHECK(scene.boost("hammer", {2, 2}).outcome() == Outcome::won);
    CHECK(scene.tap({0, 0}).reason() == Reason::game_over);
}

TEST_CASE("a score goal is met by exactly that score") {
    const Score points = Scene{{.board = {"|12 234 351"}}}.move({0, 0}).score();
    CHECK(Scene{{.board = {"|12 234 351"}, .goals = {Goal::score(points)}}}.move({0, 0}).outcome() == Outcome::won);
    CHECK(Scene{{.board = {"|12 234 351"}, .goals = {Goal::score(points + 1)}}}.move({0, 0}).remaining(0) == 1);
}

TEST_CASE("a creeper that spreads is one more to clear") {
    Scene scene{{.board = {"|123 2345 345x"}, .goals = {Goal::clear("creeper")}}};
    CHECK(scene.move({0, 0}).last<event::GoalProgressed>().remaining == 2);
}

TEST_CASE("time that runs out in a cascade lets it finish, and win") {
    Level level = one_jelly(5);
    level.seconds = 10;
    Scene scene{level};
    REQUIRE(scene.tap({0, 0}));
    REQUIRE(scene.wait(seconds{11}));
    CHECK(scene.tap({1, 4}).reason() == Reason::time_up);
    CHECK(scene.settle().outcome() == Outcome::won);
}

TEST_CASE("a game lost for want of moves goes on with extra moves, and with nothing else") {
    Scene scene{{.moves = 1,
                 .seconds = 60,
                 .board = {"|1|2 3243 2314"},
                 .boosters = {{"extra-moves", 1}, {"extra-time", 1}, {"hammer", 1}}}};
    CHECK(scene.move({0, 0}).outcome() == Outcome::out_of_moves);
    CHECK(scene.use("hammer").reason() == Reason::game_over);
    CHECK(scene.use("extra-time").reason() == Reason::game_over);
    REQUIRE(scene.use("extra-moves"));
    CHECK(scene.outcome() == Outcome::undecided);
    CHECK(scene.move({0, 2}).moves_left() == 4);
    CHECK(scene.use("extra-moves").reason() == Reason::out_of_stock);
}

TEST_CASE("a game lost for want of time goes on with extra time") {
    Scene scene{{.seconds = 10, .board = {"|1|2 3243 2314"}}};
    REQUIRE(scene.wait(seconds{10}));
    CHECK(scene.last<event::GameOver>().outcome == Outcome::out_of_time);
    CHECK(scene.boost("extra-time").move({0, 0}).outcome() == Outcome::undecided);
    REQUIRE(scene.wait(seconds{15}));
    CHECK(scene.outcome() == Outcome::out_of_time);
}

TEST_CASE("extra moves do not undo a countdown or a win") {
    Scene lost{{.moves = 1, .board = {"|n2 234 341"}, .legend = {last_count()}, .boosters = {{"extra-moves", 1}}}};
    CHECK(lost.move({0, 0}).use("extra-moves").reason() == Reason::game_over);
    Level level = one_jelly(1);
    level.boosters = {{"extra-moves", 1}};
    CHECK(Scene{level}.move({0, 0}).use("extra-moves").reason() == Reason::game_over);
}

TEST_CASE("the game ends when no colouring can give a move") {
    Scene scene{{.board = {"1121"}, .spawners = {"...."}}, {.shuffle = true}};
    REQUIRE(scene.swap({0, 2}, {0, 3}));
    CHECK(scene.settle().last<event::GameOver>().outcome == Outcome::no_move_possible);
}

TEST_CASE("after a win the specials left fire, and each unused move becomes a line special that fires") {
    Scene last_move{one_jelly(1), {.end_bonus = true}};
    last_move.move({0, 0});
    CHECK(last_move.all<event::SpecialFired>().at(1).at == Position{1, 4});
    CHECK(last_move.count<event::Converted>() == 0);

    Scene scene{one_jelly(4), {.end_bonus = true}};
    scene.move({0, 0});
    CHECK(scene.in_order<event::BonusStarted, event::Converted>());
    CHECK(scene.count<event::Converted>() == 3);
    for (const event::Converted& made : scene.all<event::Converted>()) {
        CHECK(line_kinds.contains(made.piece.kind));
        int firings = 0;
        for (const event::SpecialFired& fired : scene.all<event::SpecialFired>())
            firings += fired.at == made.at ? 1 : 0;
        CHECK(firings > 0);
    }
    CHECK(scene.moves_left() == 0);
    CHECK(scene.count<event::GameOver>() == 1);
    CHECK(scene.last<event::GameOver>().score == scene.score());
}

TEST_CASE("the end bonus is bounded, however many moves are left and specials it makes") {
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        Scene scene{{.rules = rules,
                     .board = {"???????? ???????? ???????? ???????? ???????? ???????? ???????? ????????"},
                     .goals = {Goal::score(1)}},
                    {.end_bonus = true, .limit = Limit::of_moves(Limit::most_moves)}};
        REQUIRE(scene.boost("hammer").outcome() == Outcome::won);
        CHECK(scene.count<event::SpecialMade>() > 0);
        CHECK(scene.count<event::ProcessingFinished>() < 250);
        CHECK(scene.moves_left() == 0);
    }
}

TEST_CASE("stars come from the score after the end bonus") {
    const auto stars_for = [](std::array<Score, 3> scores, bool end_bonus) {
        Level level = one_jelly(4);
        level.stars = scores;
        Scene scene{level, {.end_bonus = end_bonus}};
        CHECK(scene.stars() == 0);
        return scene.move({0, 0}).stars();
    };
    const Score points = Scene{one_jelly(4)}.move({0, 0}).score();
    CHECK(stars_for({points - 2, points - 1, points}, false) == 3);
    CHECK(stars_for({points - 1, points, points + 1}, false) == 2);
    CHECK(stars_for({points, points + 1, points + 2}, false) == 1);
    CHECK(stars_for({points + 1, points + 2, points + 3}, false) == 1);
    CHECK(stars_for({points + 1, points + 2, points + 3}, true) == 3);
    CHECK(Scene{{.moves = 1, .board = {"|12 234 351"}, .stars = {{1, 2, 3}}}}.move({0, 0}).stars() == 0);
}

} // namespace match3::test
