// One test for each way in which the classic, arcade and saga rules differ.

#include "scene.hpp"

#include <set>

namespace engine_test {

TEST_CASE("rule sets: only saga's lines and bombs keep their colour") {
    const Action move = Action::swap({0, 2}, {1, 2});
    check_move_here(colourless, "oo2oooo/22o2ooo", move, "ooooooo/..|.ooo");
    check_move({Rules::saga}, "oo2oooo/22o2ooo", move, "ooooooo/..(2|).ooo");
    check_move(colourless, "oo3oooo/33ooooo/oo3oooo/oo3oooo", move, "ooooooo/..*oooo/oo.oooo/oo.oooo");
    check_move({Rules::saga}, "oo3oooo/33ooooo/oo3oooo/oo3oooo", move, "ooooooo/..(3*)oooo/oo.oooo/oo.oooo");
    check_move(every_rule_set, "oo2oooo/22o22oo", move, "ooooooo/..@..oo");
}

TEST_CASE("rule sets: colourless specials fire when tapped, swapped or hit") {
    check_move(colourless, "-oooooo", Action::tap({0, 0}), ".......");
    check_move(colourless, "-oooooo", Action::swap({0, 0}, {1, 0}), "ooooooo/.......");
    check_move(colourless, "-ooo|oo", Action::tap({0, 0}), "......./oooo.oo/oooo.oo/oooo.oo/oooo.oo/oooo.oo/oooo.oo");
}

TEST_CASE("rule sets: saga's specials fire when matched with their colour or hit, and never on a tap") {
    const RuleSets saga{Rules::saga};
    const Action move = Action::swap({1, 2}, {0, 2});
    check_move(saga, "(2-)2ooooo/oo2oooo", move, ".......");
    check_move(saga, "22ooooo/oo(2-)oooo", move, ".......");
    check_move(saga, "(2-)2oo(3|)oo/oo2oooo", move, "......./oooo.oo/oooo.oo/oooo.oo/oooo.oo/oooo.oo/oooo.oo");
    // Swapped aside to make room for a match, it stays.
    check_move(saga, "22(3-)oooo/oo2oooo", move, "...oooo/oo(3-)oooo");

    check_no_move(saga, "22ooooo/oo(3-)oooo", move, Reason::no_match);
    check_no_move(saga, "oo*oooo", move, Reason::no_match);
    for (const char* board : {"-oooooo", "|oooooo", "*oooooo", "@oooooo"})
        check_no_move(saga, board, Action::tap({0, 0}), Reason::not_tappable);
}

TEST_CASE("rule sets: a lone striped piece is no move in saga, and a lone colour special is") {
    CHECK(Scene{Rules::saga, "ooo-ooo"}.state().actions.empty());
    CHECK(Scene{Rules::saga, "ooo@ooo"}.state().actions.size() == 3);
    CHECK(Scene{Rules::arcade, "ooo-ooo"}.state().actions.size() == 4);
}

TEST_CASE("rule sets: equal colourless specials match only in classic") {
    check_resolves({Rules::classic}, "---oooo", ".......");
    check_resolves({Rules::arcade}, "---oooo/^^ooooo/^^ooooo", "---oooo/^^ooooo/^^ooooo");
    check_resolves(modern, "@@@oooo", "@@@oooo");
    check_resolves({Rules::classic}, "-|-oooo", "-|-oooo");
}

TEST_CASE("rule sets: the priority of shapes") {
    const Action move = Action::swap({0, 2}, {1, 2});
    const char* five_and_crossing = "oo1oooo/11o11oo/oo1oooo/oo1oooo";
    check_move({Rules::classic}, five_and_crossing, move, "ooooooo/..*..oo/oo.oooo/oo.oooo");
    check_move(modern, five_and_crossing, move, "ooooooo/..@..oo/oo.oooo/oo.oooo");
    check_move(every_rule_set, "oo1oooo/11o1ooo/oo1oooo/oo1oooo", move, "ooooooo/..*.ooo/oo.oooo/oo.oooo");

    const char* four_and_square = "oo1oooo/11o1ooo/o11oooo";
    check_move({Rules::arcade}, four_and_square, move, "ooooooo/..|.ooo/o..oooo");
    check_move({Rules::saga}, four_and_square, move, "ooooooo/..|.ooo/o11oooo");
    check_move({Rules::arcade}, "oo1oooo/11ooooo/o11oooo", move, "ooooooo/..^oooo/o..oooo");
}

TEST_CASE("rule sets: arcade and saga make one special for each group") {
    check_resolves({Rules::classic}, "111oooo/1o1oooo/1o1oooo", "*.*oooo/.o.oooo/.o.oooo");
    check_resolves(modern, "111oooo/1o1oooo/1o1oooo", "*..oooo/.o.oooo/.o.oooo");
    // Matches that touch without sharing a cell are two groups.
    check_move({Rules::arcade}, "1121ooo/2212ooo", Action::swap({0, 2}, {1, 2}), "..|.ooo/..|.ooo");
    check_move({Rules::saga}, "1121ooo/2212ooo", Action::swap({0, 2}, {1, 2}), "..(1|).ooo/..(2|).ooo");
    check_resolves({Rules::saga}, "1111ooo/1111ooo", "..|.ooo/..|.ooo");
    check_resolves({Rules::arcade}, "1111ooo/1111ooo", "....ooo/..|.ooo");
}

TEST_CASE("rule sets: in arcade and saga a special appears at the moved piece, else at the crossing or middle") {
    check_move_here({Rules::classic}, "1o11ooo/o1ooooo", Action::swap({1, 1}, {0, 1}), "..|.ooo");
    check_move(modern, "1o11ooo/o1ooooo", Action::swap({1, 1}, {0, 1}), ".|..ooo");
    check_move(modern, "o111ooo/1oooooo", Action::swap({1, 0}, {0, 0}), "|...ooo");
    check_resolves(modern, "1111ooo", "..|.ooo");
    check_resolves(modern, "o11111o", "o..@..o");
    check_resolves(modern, "oooo111/oooooo1/oooooo1", "oooo..*/oooooo./oooooo.");
    check_move_here(modern, "1111ooo/ooooooo/22o2ooo", Action::swap({2, 3}, {2, 2}), "..|.ooo/ooooooo/...oooo");
}

TEST_CASE("rule sets: a cell that was swapped before a fall no longer attracts a special") {
    for (const Rules rules : modern) {
        Scene cascade{rules, "o112ooo/1oooooo", script({"2", "2", "2"})};
        REQUIRE(cascade.play(Action::swap({1, 0}, {0, 0})));
        cascade.run_to(Step::gravity);
        cascade.run_to(Step::gravity);
        cascade.check_shows(rules == Rules::saga ? "..(2|).ooo" : "..|.ooo");
    }
}

TEST_CASE("rule sets: the arcade bomb pops 5×5") {
    const RuleSets arcade{Rules::arcade};
    check_move(arcade, "ooooooo/ooooooo/ooooooo/ooo*ooo", Action::tap({3, 3}),
               "ooooooo/o.....o/o.....o/o.....o/o.....o/o.....o");
    check_move(arcade, "*oooooo", Action::tap({0, 0}), "...oooo/...oooo/...oooo");
    check_move(arcade, "oo*oooo", Action::swap({0, 2}, {0, 3}), "o.....o/o.....o/o.....o");
}

TEST_CASE("rule sets: the saga bomb pops 3×3, falls, and pops 3×3 again") {
    check_move({Rules::saga}, "*1ooooo/oo1oooo", Action::swap({1, 2}, {0, 2}), "*..oooo/..ooooo");
    check_move({Rules::saga}, "o11o*oo", Action::swap({0, 4}, {0, 3}), "o..*.oo/oo...oo");

    Scene scene{Rules::saga, "ooooooo/ooooooo/ooooooo/o1*oooo/ooo1ooo", script({"", "123", "31", "123"})};
    REQUIRE(scene.play(Action::swap({4, 3}, {3, 3})));
    scene.run_to(Step::gravity);
    scene.check_shows("ooooooo/ooooooo/o...ooo/o.*.ooo/o...ooo");
    scene.run_to(Step::score);
    scene.check_shows("o313ooo/o232ooo/o1o1ooo/ooooooo/oo*oooo");
    CHECK(scene.play(Action::swap({4, 2}, {4, 3})).reason() == Reason::held_in_place);
    scene.run_to(Step::gravity);
    scene.check_shows("o313ooo/o232ooo/o1o1ooo/o...ooo/o...ooo/o...ooo");
    CHECK(scene.statistics().specials == 1);
    CHECK(scene.all<event::SpecialFired>().size() == 2);

    Scene corner{Rules::saga, "*1ooooo/oo1oooo", script({"2", "32", "3"})};
    REQUIRE(corner.play(Action::swap({1, 2}, {0, 2})));
    corner.run_to(Step::gravity);
    corner.run_to(Step::gravity);
    corner.check_shows("..3oooo/..ooooo/..ooooo");
}

TEST_CASE("rule sets: a swapped colour special takes the commonest colour in classic, else its partner's") {
    const char* board = "@2131/31213/12321/21132";
    check_move({Rules::classic}, board, Action::swap({0, 0}, {0, 1}), "2..3./3.2.3/.232./2..32");
    check_move(modern, board, Action::swap({0, 0}, {0, 1}), "..131/31.13/1.3.1/.113.");
    check_move(modern, board, Action::swap({0, 0}, {1, 0}), ".21.1/.121./12.21/211.2");
    check_move(modern, "o2o@ooo/ooo2ooo/oooooo2", Action::swap({0, 3}, {1, 3}), "o.o.ooo/ooo.ooo/oooooo.");
}

TEST_CASE("rule sets: a colour special that is tapped or hit takes the commonest colour") {
    check_move(colourless, "@2131/31213/12321/21132", Action::tap({0, 0}), ".2.3./3.2.3/.232./2..32");
    check_move(colourless, "@213-/31213/12321/21132", Action::tap({0, 4}), "...../3.2.3/.232./2..32");
    check_move({Rules::saga}, "@3(3-)13/31213/12321/21132", Action::swap({0, 4}, {0, 3}), "...../3.2.3/.232./2..32");
    // The 2 that the row special is swapped with says nothing to the colour special that the row hits.
    check_move({Rules::arcade}, "@21-2/31213/12321/21132", Action::swap({0, 3}, {0, 4}), "...../3.2.3/.232./2..32");
}

TEST_CASE("rule sets: a 2×2 square is a match only in arcade, and makes a homing piece") {
    const Action move = Action::swap({1, 2}, {1, 1});
    check_move({Rules::arcade}, "11ooooo/1o1oooo", move, "..ooooo/.^ooooo");
    check_move({Rules::arcade}, "oo11ooo/o1o1ooo", move, "oo..ooo/oo^.ooo");
    check_no_move({Rules::classic, Rules::saga}, "11ooooo/1o1oooo", move, Reason::no_match);
    check_resolves({Rules::arcade}, "ooooo11/ooooo11", "ooooo^./ooooo..");
    check_resolves({Rules::classic, Rules::saga}, "ooooo11/ooooo11", "ooooo11/ooooo11");
}

TEST_CASE("rule sets: two swapped specials both pop in classic, and combine elsewhere") {
    const Action move = Action::swap({0, 1}, {0, 0});
    check_move({Rules::classic}, "--ooooo", move, ".......");
    check_move({Rules::classic}, "|-ooooo", move, "......./o.ooooo/o.ooooo/o.ooooo/o.ooooo/o.ooooo/o.ooooo");
    check_combo(modern, "--ooooo", move, "......./.oooooo/.oooooo/.oooooo/.oooooo/.oooooo/.oooooo");
}

TEST_CASE("rule sets: a homing piece pops its four neighbours, then a seeded random piece") {
    check_move({Rules::arcade}, "^1.../2..../...../....3", Action::tap({0, 0}), "...../...../...../.....");
    check_move({Rules::arcade}, "^1.../2..../...../.....", Action::tap({0, 0}), "...../...../...../.....");

    std::set<std::string> targets;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Scene scene{Rules::arcade, "12345/34^12/51234/23451", {}, {.seed = {seed}}};
        REQUIRE(scene.play(Action::tap({1, 2})));
        const auto flights = scene.all<event::Flew>();
        REQUIRE(flights.size() == 1);
        CHECK(flights[0].from == Position{1, 2});
        auto expected = grid_from<Grid<4, 5>>("12.45/3...2/51.34/23451");
        CHECK(expected.occupied().contains(flights[0].to));
        set_piece_type(expected, flights[0].to, {});
        scene.check_shows(to_string(expected));
        targets.insert(detail::name_of(flights[0].to));
    }
    CHECK(targets.size() > 10);
}

TEST_CASE("rule sets: a special on the cell where a new one appears fires first, and the new one survives") {
    check_resolves({Rules::classic}, "----ooo", "..|....");
    check_move({Rules::saga}, "oo-oooo/11o1ooo", Action::swap({0, 2}, {1, 2}), "ooooooo/..|....");

    Scene scene{Rules::saga, "ooooooo/oo*oooo/11o1ooo", script({"2", "231", "12", "231"})};
    REQUIRE(scene.play(Action::swap({1, 2}, {2, 2})));
    scene.run_to(Step::gravity);
    scene.check_shows("ooooooo/o...ooo/..|.ooo/o...ooo");
    scene.run_to(Step::gravity);
    scene.check_shows("2121ooo/o313ooo/o...ooo/o.|.ooo/o...ooo");
    CHECK(scene.state().lit.empty());
}

} // namespace engine_test
