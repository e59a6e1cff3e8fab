// Faults that other match-3 engines have shipped, the original game among them.

#include "scene.hpp"

#include <algorithm>

namespace engine_test {

TEST_CASE("known faults: a row is not cleared before the column is scanned") {
    Scene scene{Rules::classic, "1211/2134/3142"};
    REQUIRE(scene.play(Action::swap({0, 0}, {0, 1})));
    scene.run_to(Step::gravity);
    scene.check_shows("2*../2.34/3.42");
    CHECK(scene.statistics().matches == 2);
    CHECK(scene.statistics().pops == 5);
    check_move(modern, "1211ooo/213oooo/31o2ooo", Action::swap({0, 0}, {0, 1}), "2*..ooo/2.3oooo/3.o2ooo");
}

TEST_CASE("known faults: a long run crossed by a short one") {
    const Action move = Action::swap({0, 2}, {1, 2});
    check_move({Rules::classic}, "23142/11211/34134/42123", move, "23242/..*../34.34/42.23");
    check_move(modern, "23142/11211/34134/42123", move, "23242/..@../34.34/42.23");
}

TEST_CASE("known faults: the last cells are scanned") {
    check_move({Rules::classic}, "2342/3421/4113", Action::swap({1, 3}, {2, 3}), "2342/3423/4...");
}

TEST_CASE("known faults: nothing matches across the end of a row or column") {
    CHECK(get_matches(grid_from<Grid<2, 4>>("2311/1423")).empty());
    for (const char* board : {"2311/1423", "1233/1456", "2134/2256", "1134/2156"})
        for (const Rules rules : every_rule_set) CHECK(Scene{rules, board}.state().next == Step::none);
    for (const char* board : {"2134/1342/1423", "1234/1342/2143"})
        CHECK(Scene{Rules::classic, board}.state().next == Step::none);
}

TEST_CASE("known faults: a swap of distant cells changes nothing, not even the random stream") {
    check_no_move(every_rule_set, "1123/3431", Action::swap({0, 2}, {1, 3}), Reason::not_neighbours);
    Scene disturbed{Rules::classic, "1123/3411"};
    Scene undisturbed{Rules::classic, "1123/3411"};
    CHECK(!disturbed.play(Action::swap({0, 2}, {1, 3})));
    for (Scene* scene : {&disturbed, &undisturbed}) {
        REQUIRE(scene->play(Action::swap({0, 2}, {1, 2})));
        scene->settle();
    }
    CHECK(disturbed.state() == undisturbed.state());
}

TEST_CASE("known faults: two like pieces of a match that has yet to be scored are not swapped") {
    const Action like = Action::swap({0, 0}, {0, 1});
    for (const Rules rules : every_rule_set)
        for (const bool free_moves : {false, true}) {
            Scene scene{rules, "11612/67845/84563/23278", {}, {.colours = Colours{8}, .free_moves = free_moves}};
            REQUIRE(scene.play(Action::swap({0, 3}, {0, 2})));
            const auto actions = scene.state().actions;
            CHECK(std::count(actions.begin(), actions.end(), like) == (free_moves ? 1 : 0));
            CHECK(scene.play(like).reason() == (free_moves ? Reason::none : Reason::no_match));
        }
}

TEST_CASE("known faults: the top row is refilled") {
    for (const Rules rules : every_rule_set) {
        Scene scene{rules, "1123/3412"};
        REQUIRE(scene.play(Action::swap({0, 2}, {1, 2})));
        scene.settle();
        CHECK(model::to_string(scene.state().board).find('.') == std::string::npos);
    }
}

TEST_CASE("known faults: a dead board is noticed and shuffled") {
    CHECK(Scene{Rules::classic, "123/231/312"}.state().actions.empty());
    CHECK(!Scene{Rules::classic, "123/231/312", {}, Settings{}}.state().actions.empty());

    Scene scene{Rules::classic, ".../231/312", script({"1", "2", "3"}), Settings{}};
    scene.settle();
    REQUIRE(scene.all<event::Shuffled>().size() == 1);
    CHECK(scene.all<event::Shuffled>()[0].cause == ShuffleCause::dead_board);
    CHECK(scene.all<event::Converted>().empty());
    CHECK(!scene.state().actions.empty());
    CHECK(scene.statistics() == Statistics{.shuffles = 1});
}

TEST_CASE("known faults: a shuffle that no order can satisfy recolours") {
    Scene scene{Rules::classic, ".../451/234", script({"1", "2", "3"}), Settings{}};
    scene.settle();
    CHECK(!scene.all<event::Converted>().empty());
    CHECK(!scene.state().actions.empty());
    CHECK(model::find_matches(scene.state().board, {}).empty());
}

TEST_CASE("known faults: specials that fire together fire once each") {
    Scene scene{Rules::classic, "-@-/123/231"};
    REQUIRE(scene.play(Action::tap({0, 0})));
    scene.check_shows(".../.23/23.");
    CHECK(scene.all<event::SpecialFired>().size() == 3);
    CHECK(scene.statistics() == Statistics{.score = 1 + 4 * 3, .pops = 5, .specials = 3});
}

TEST_CASE("known faults: a colour special with no colour left pops nothing, and play goes on") {
    Scene scene{Rules::classic, "123/2*1/31@"};
    REQUIRE(scene.play(Action::tap({1, 1})));
    scene.check_shows(".../.../...");
    CHECK(scene.statistics().pops == 9);
    scene.settle();
    CHECK(scene.all<event::Spawned>().size() == 9);
    CHECK(scene.outcome() == Outcome::undecided);

    check_move({Rules::classic}, "@.-/.../|..", Action::tap({0, 0}), "..-/.../|..");
}

TEST_CASE("known faults: the refill after a tapped special cascades") {
    Scene scene{Rules::classic, "-12/123/231", script({"41", "42", "43"})};
    REQUIRE(scene.play(Action::tap({0, 0})));
    scene.settle();
    scene.check_shows("123/123/231");
    REQUIRE(scene.all<event::Matched>().size() == 1);
    CHECK(scene.all<event::Matched>()[0].round == 2);
}

TEST_CASE("known faults: in arcade and saga a special appears under the finger, not at a fixed index") {
    check_move(modern, "2314/1121", Action::swap({0, 2}, {1, 2}), "2324/..|.");
    check_move(modern, "2134/1211", Action::swap({0, 1}, {1, 1}), "2234/.|..");
    check_move_here({Rules::classic}, "2134/1211", Action::swap({0, 1}, {1, 1}), "2234/..|.");
}

TEST_CASE("known faults: a copy made at any step, after a refused swap, ends as the game itself does") {
    Small straight = game_from(opening, {.seed = {5}}, script({"5", "4", "4"}));
    Small copied = straight;
    straight.play(first_move);
    straight.settle();
    for (copied.play(first_move); copied.is_processing(); copied.step()) {
        CHECK(!copied.swap({3, 3}, {3, 4}));
        const Small saved{copied.state()};
        copied = saved;
    }
    CHECK(!difference(straight, copied));
}

TEST_CASE("known faults: the generator is SplitMix64, on every platform") {
    Random random{Seed{1234567}};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.below(1000) == 532);
}

TEST_CASE("known faults: after 100 rounds the common pieces are dealt afresh, and the turn ends") {
    const std::string ones(200, '1');
    Scene scene{Rules::classic, "111/234/32-", script({ones, ones, ones}), Settings{}};
    scene.settle();
    REQUIRE(scene.all<event::Shuffled>().size() == 1);
    CHECK(scene.all<event::Shuffled>()[0].cause == ShuffleCause::endless_cascade);
    CHECK(scene.all<event::ProcessingFinished>().at(0).rounds == 100);
    CHECK(scene.state().board[{2, 2}] == Piece::of(Kind::row));
    CHECK(model::find_matches(scene.state().board, {}).empty());
}

TEST_CASE("known faults: a swap at any step joins the rounds that are running, and its match scores once") {
    struct Expected {
        int steps_before;
        Score score;
        int round;
    };
    // Two matches in round 1; the second scored late, beside the first; or the second alone in round 2.
    for (const Expected expected : std::initializer_list<Expected>{
             {0, 5 + 5 + 6, 1}, {1, 4 + 5 + 6, 1}, {2, 4 + 5 + 6, 1}, {3, 7 + 8, 2}, {4, 7 + 8, 2}, {5, 7 + 8, 2}}) {
        CAPTURE(expected.steps_before);
        Scene scene{Rules::classic, "11ooooo/oo1oooo/ooooooo/ooooooo/ooooooo/ooooo2o/ooo22oo",
                    script({"1", "2", "3", "1", "2", "3"})};
        REQUIRE(scene.play(Action::swap({1, 2}, {0, 2})));
        for (int step = 0; step < expected.steps_before; ++step) scene.step();
        const Step next = scene.state().next;
        REQUIRE(scene.play(Action::swap({5, 5}, {6, 5})));
        CHECK(scene.state().next == next);
        CHECK(scene.state().round == 1);

        scene.settle();
        scene.check_shows("123123o");
        CHECK(scene.statistics() == Statistics{.score = expected.score, .matches = 2, .pops = 6});
        CHECK(scene.all<event::Matched>().size() == 2);
        CHECK(scene.all<event::ProcessingStarted>().size() == 1);
        CHECK(scene.all<event::ProcessingFinished>().at(0).rounds == expected.round);
    }
}

TEST_CASE("known faults: the cells of a scored match refuse actions until they have popped") {
    Scene scene{Rules::classic, "111-ooo"};
    for (int step = 0; step < 2; ++step) {
        scene.step();
        CHECK(scene.play(Action::swap({0, 3}, {0, 2})).reason() == Reason::already_matched);
    }
    scene.step();
    CHECK(scene.play(Action::swap({0, 3}, {0, 2})).reason() == Reason::empty_cell);
}

TEST_CASE("known faults: a scored match that grows scores only its new cells") {
    Scene scene{Rules::classic, "111oooo/ooo1ooo"};
    scene.step();
    REQUIRE(scene.play(Action::swap({1, 3}, {0, 3})));
    scene.run_to(Step::gravity);
    scene.check_shows("..|.ooo");
    CHECK(scene.statistics() == Statistics{.score = (4 + 1) + 4, .matches = 1, .pops = 4});
}

TEST_CASE("known faults: an action accepted just before time is up is resolved, at whatever step") {
    for (int steps = 0; steps < 6; ++steps) {
        Small game = game_from("12345/34512/11234/2512|", {}, one_round());
        game.play(first_move);
        for (int step = 0; step < steps; ++step) game.step();
        REQUIRE(game.tap({3, 4}));
        game.advance(60s);
        CHECK(!game.is_over());
        game.settle();
        CHECK(game.outcome() == Outcome::out_of_time);
        CHECK(get_empty_positions(game.grid()).empty());
        CHECK(get_matches(game.grid()).empty());
    }
}

TEST_CASE("known faults: only pieces are reported as falling") {
    Scene scene{Rules::classic, "1../.../..2"};
    scene.run_to(Step::refill);
    const auto falls = scene.all<event::Fell>();
    REQUIRE(falls.size() == 1);
    CHECK(Fall{falls[0].from, falls[0].to} == Fall{{0, 0}, {2, 0}});
}

TEST_CASE("known faults: the runs that make one kind of special pop together") {
    // One by one, the columns that the first run sets off would break up the second.
    check_resolves({Rules::classic}, "||||ooo/ooooooo/ooooooo/oo1111o",
                   "..|.ooo/....ooo/....ooo/....|.o/....ooo/....ooo/....ooo");
}

} // namespace engine_test
