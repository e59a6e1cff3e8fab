// The classic specials, chains and score.

#include "scene.hpp"

namespace engine_test {

TEST_CASE("classic: three in a line pop and make nothing") {
    check_move(every_rule_set, "11ooooo/oo1oooo", Action::swap({1, 2}, {0, 2}), "...oooo");
    check_move(every_rule_set, "11o1ooo", Action::swap({0, 3}, {0, 2}), "...oooo");
}

TEST_CASE("classic: a line or colour special appears at cell length / 2") {
    const RuleSets classic{Rules::classic};
    check_move_here(classic, "o1ooooo/1o11ooo", Action::swap({0, 1}, {1, 1}), "ooooooo/..|.ooo");
    check_move_here(classic, "1oooooo/o1ooooo/1oooooo/1oooooo", Action::swap({1, 1}, {1, 0}),
                    ".oooooo/.oooooo/-oooooo/.oooooo");
    check_move(classic, "11o11oo/oo1oooo", Action::swap({1, 2}, {0, 2}), "..@..oo");
    check_resolves(classic, "111111o", "...@..o");
    check_resolves(classic, "1111111", "...@...");
}

TEST_CASE("classic: a blast appears at every crossing, whatever the lengths") {
    const RuleSets classic{Rules::classic};
    check_move(classic, "1o11ooo/o1ooooo/o1ooooo", Action::swap({0, 0}, {0, 1}), "o*..ooo/o.ooooo/o.ooooo");
    check_resolves(classic, "o1ooooo/111oooo/o1ooooo", "o.ooooo/.*.oooo/o.ooooo");
    check_resolves(classic, "11111oo/1ooo1oo/1ooo1oo", "*...*oo/.ooo.oo/.ooo.oo");
}

TEST_CASE("classic: a blast pops a diamond, and a line special its row or column") {
    const RuleSets classic{Rules::classic};
    check_move(classic, "ooooooo/ooooooo/ooooooo/ooo*ooo", Action::tap({3, 3}),
               "ooooooo/ooo.ooo/oo...oo/o.....o/oo...oo/ooo.ooo");
    check_move(classic, "*oooooo", Action::tap({0, 0}), "...oooo/..ooooo/.oooooo");
    check_move(classic, "oo*oooo", Action::swap({0, 2}, {0, 3}), "o.....o/oo...oo/ooo.ooo");
    check_move(colourless, "ooo-ooo", Action::tap({0, 3}), ".......");
}

TEST_CASE("classic: on a tie the colour special takes the colour whose last piece comes latest") {
    check_move_here(colourless, "@1234/56781/23456/78.21", Action::tap({0, 0}), "..234/5678./23456/78.2.");
    check_move_here(colourless, "@1234/56781/23456/78.12", Action::tap({0, 0}), ".1.34/56781/.3456/78.1.");
}

TEST_CASE("classic: a second colour special counts the colours afresh") {
    check_move({Rules::classic}, "@@131/31213/12321/21122", Action::swap({0, 0}, {0, 1}), "...3./3...3/..3../.....");
}

TEST_CASE("classic: the specials of a wave fire in tuple order") {
    // The row takes three 1s before the colour special counts, so it takes the 2s.
    check_move({Rules::classic}, "@1141/-2678/23512/41526", Action::swap({0, 0}, {1, 0}), "...../..678/.351./415.6");
}

TEST_CASE("classic: what a wave pops waits for the next, even if it comes earlier in the tuple") {
    Scene scene{Rules::classic, "-o|o*oo/ooooooo/ooooooo/ooooooo/oo*oooo"};
    REQUIRE(scene.play(Action::tap({0, 0})));
    std::string order;
    for (const auto& fired : scene.all<event::SpecialFired>())
        order += std::to_string(fired.wave) + to_string(fired.piece) + detail::name_of(fired.at) + " ";
    CHECK(order == "1-(0,0) 2*(0,4) 2|(0,2) 3*(4,2) ");
}

TEST_CASE("classic: a match scores its length, the matches on the board times the round, and its pops") {
    Scene two{Rules::classic, "111oooo/ooooooo/oo2222o"};
    two.step();
    CHECK(two.statistics() == Statistics{.score = (3 + 2) + (4 + 2), .matches = 2});
    two.run_to(Step::gravity);
    CHECK(two.statistics() == Statistics{.score = 11 + 7, .matches = 2, .pops = 7});

    Small game = game_from(opening, {}, two_rounds());
    game.play(first_move);
    game.settle();
    CHECK(game.statistics() == Statistics{.score = (3 + 1 + 3) + (3 + 2 + 3), .matches = 2, .pops = 6});
}

TEST_CASE("classic: a tapped special scores 1, and each piece that an effect pops 3") {
    Scene scene{Rules::classic, "-ooo|oo"};
    REQUIRE(scene.play(Action::tap({0, 0})));
    CHECK(scene.statistics() == Statistics{.score = 1 + 3 * 12, .pops = 13, .specials = 2});
}

TEST_CASE("arcade and saga have scores of their own") {
    const auto score_of = [](Rules rules, std::string_view board, Action action) {
        Scene scene{rules, board};
        REQUIRE(scene.play(action));
        scene.run_to(Step::gravity);
        return scene.statistics().score;
    };
    CHECK(score_of(Rules::arcade, "11o1ooo/oo1oooo", Action::swap({1, 2}, {0, 2})) == 4 * 10 + 50);
    CHECK(score_of(Rules::saga, "11o1ooo/oo1oooo", Action::swap({1, 2}, {0, 2})) == 4 * 20 + 120);
    CHECK(score_of(Rules::arcade, "-|ooooo", Action::swap({0, 1}, {0, 0})) == 13 * 10 + 200);
    CHECK(score_of(Rules::saga, "-|ooooo", Action::swap({0, 1}, {0, 0})) == 13 * 60 + 500);
}

} // namespace engine_test
