#include "scene.hpp"

// Which obstacle a hit reaches, and how often.
namespace match3::test {
namespace {

Level::Symbol thick_crate() { return {.letter = 'D', .obstacle = "crate", .hits = 3}; }

} // namespace

TEST_CASE("an obstacle loses one point to all the matches of a round") {
    for (const std::string rules : all_rules)
        for (const std::string board : {"1112 1D23 1234", "1112 2D34 4445", "1111 2D32 4445"}) {
            CAPTURE(rules);
            CAPTURE(board);
            Scene scene{{.rules = rules, .board = {board}, .legend = {thick_crate()}}};
            CHECK(scene.pop()[{1, 1}].obstacle.hits == 2);
        }
}

TEST_CASE("a lock or jelly where two matches cross loses one point") {
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        CHECK(Scene{{.rules = rules, .board = {"111 123 134"}, .cover = {"L.. ... ..."}}}.pop().cover() ==
              "l.. ... ...");
        CHECK(Scene{{.rules = rules, .board = {"111 123 134"}, .floor = {"J.. ... ..."}}}.pop().floor() ==
              "j.. ... ...");
    }
}

TEST_CASE("an obstacle loses a point in each round that has a match beside it") {
    Scene scene{{.board = {"111D 2342 3423"}, .legend = {thick_crate()}, .refills = {"56", "57", "56"}}};
    CHECK(scene.settle().board() == "676c 2342 3423");
}

TEST_CASE("an obstacle loses one point to each effect, and to a match as well") {
    Scene two_lines{{.board = {"-D-1 2342 3423"}, .legend = {thick_crate()}}};
    CHECK(two_lines.move({0, 0}).outline() == "?c?? 2342 3423");
    Scene matched_line{
        {.rules = "saga", .board = {"1r1D 2342 3423"}, .legend = {thick_crate(), {.letter = 'r', .piece = "(1-)"}}}};
    CHECK(matched_line.pop().board() == "...c 2342 3423");
}

TEST_CASE("each blast of a saga bomb is an effect of its own") {
    Scene scene{{.rules = "saga",
                 .board = {"2342 3D23 1b14"},
                 .legend = {{.letter = 'D', .obstacle = "stone", .hits = 3}, {.letter = 'b', .piece = "(1*)"}}}};
    CHECK(scene.pop()[{1, 1}].obstacle.hits == 2);
    CHECK(scene.pop()[{1, 1}].obstacle.hits == 1);
}

TEST_CASE("a hit goes to the cover, else to the occupant, and reaches the floor with a pop") {
    Scene scene{{.board = {"c12| 2343 3424"}, .floor = {"J... .... ...."}, .cover = {"G... .... ...."}}};
    const auto after_a_hit = [&] {
        scene.boost("hammer", {0, 0});
        return std::string{scene.cover()[0], scene.outline()[0], scene.floor()[0]};
    };
    CHECK(after_a_hit() == "gcJ");
    CHECK(after_a_hit() == ".cJ");
    CHECK(after_a_hit() == ".?J");
    CHECK(after_a_hit() == ".?j");
}

TEST_CASE("a match spares the floor under a cover or an occupant, and the occupant under a cover") {
    Scene scene{{.board = {"111c 2c43 3424"}, .floor = {"jj.j .... ...."}, .cover = {"l... .g.. ...."}}};
    CHECK(scene.pop().board() == "1... 2c43 3424");
    CHECK(scene.floor() == "j..j .... ....");
    CHECK(scene.cover() == ".... .... ....");
}

TEST_CASE("an effect reaches a bare floor, but none under what it cannot damage") {
    Scene scene{{.board = {"1###2 -#.#i 2###3"}, .floor = {"..... ..J.J ....."}}};
    CHECK(scene.move({1, 0}).floor() == "..... ..j.J .....");
}

TEST_CASE("two colour specials hit every obstacle once") {
    for (const std::string rules : {"arcade", "saga"}) {
        CAPTURE(rules);
        Scene scene{
            {.rules = rules, .board = {"@@1C 2SW3 C424"}, .floor = {"JJJJ J... J..J"}, .cover = {"..L. .... G..g"}}};
        REQUIRE(scene.swap({0, 0}, {0, 1}));
        CHECK(scene.board() == "..1c .sw. c..4");
        CHECK(scene.floor() == "jjjj j... j..j");
        CHECK(scene.cover() == "..l. .... g...");
    }
}

TEST_CASE("making a special takes a layer from the jelly under it") {
    for (const std::string rules : all_rules)
        for (const auto& [board, column] : {std::pair{"2314 1121", 2}, {"2134 1211", 1}}) {
            CAPTURE(rules);
            Scene scene{{.rules = rules, .board = {board}, .floor = {"JJJJ JJJJ"}}};
            REQUIRE(scene.swap({0, column}, {1, column}));
            CHECK(scene.pop().floor() == "JJJJ jjjj");
            CHECK(scene.last<event::SpecialMade>().at == Position{1, rules == "classic" ? 2 : column});
        }
}

TEST_CASE("a locked run scores once for each layer, and once more when it pops") {
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        Scene scene{{.rules = rules, .board = {"1112 2343 3424"}, .cover = {"LLL. .... ...."}}};
        CHECK(scene.pop().cover() == "lll. .... ....");
        CHECK(scene.count<event::Matched>() == 1);
        CHECK(scene.pop().board() == "1112 2343 3424");
        CHECK(scene.count<event::Matched>() == 2);
        CHECK(scene.settle().outline() == "???2 2343 3424");
        CHECK(scene.count<event::Matched>() == 3);
    }
}

TEST_CASE("a run under the thickest locks ends") {
    Scene scene{{.board = {"1112 2343 3424"},
                 .cover = {"TTT. .... ...."},
                 .legend = {{.letter = 'T', .obstacle = "lock", .hits = max_hits}}}};
    CHECK(scene.settle().last<event::ProcessingFinished>().rounds == last_cascade_round);
    CHECK(scene[{0, 0}].cover.hits == max_hits - last_cascade_round);
    CHECK(scene.count<event::Shuffled>() <= 1);
}

TEST_CASE("a new special takes the nearest free cell of its group, and without one is not made") {
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        Scene scene{{.rules = rules, .board = {"1111 2343 3424"}, .cover = {"..ll .... ...."}}};
        CHECK(scene.pop().last<event::SpecialMade>().at == Position{0, 1});
        Scene locked{{.rules = rules, .board = {"1111 2343 3424"}, .cover = {"lLll .... ...."}}};
        CHECK(locked.pop().board() == "1111 2343 3424");
        CHECK(locked.cover() == ".l.. .... ....");
    }
}

TEST_CASE("a cover whose piece matches is refused unless that match damages it") {
    const auto with_damage = [](Damage damage) {
        return compile(
            Level{.moves = 5,
                  .board = {"???", "???", "???"},
                  .obstacles = {{.name = "own", .layer = Layer::cover, .damaged_by = damage, .piece_matches = true}},
                  .goals = {Level::Goal::score(10)}});
    };
    CHECK(with_damage({.match = true}));
    CHECK_FALSE(with_damage({.beside = true, .effect = true}));
}

} // namespace match3::test
