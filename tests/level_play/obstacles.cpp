#include "scene.hpp"

// One case for each row of the table of obstacles, and some for types of a level's own.
namespace match3::test {

TEST_CASE("jelly loses a layer to a pop on it, and not to one beside it") {
    CHECK(Scene{{.board = {"1113 2342 3423"}, .floor = {"jJ.j j... ...."}}}.pop().floor() == ".j.j j... ....");
    Scene effect{{.board = {"-123 2342 3423"}, .floor = {"JJ.j j... ...."}}};
    CHECK(effect.move({0, 0}).floor() == "jj.. j... ....");
    CHECK(effect.count<event::ObstacleHit>() == 2);
    CHECK(effect.last<event::ObstacleDestroyed>().at == Position{0, 3});
}

TEST_CASE("a crate is damaged by a match beside it and by an effect, and neither falls nor swaps") {
    CHECK(Scene{{.board = {"111c Cc2c 2c34"}}}.pop().board() == ".... c.2c 2c34");
    CHECK(Scene{{.board = {"-cC1 2342 3423"}}}.move({0, 0}).outline() == "??c? 2342 3423");
    CHECK(Scene{{.board = {"c23 .42 134"}}}.fall().board() == "c.3 242 134");
    CHECK(Scene{{.board = {"11c| 2314 3423"}}}.swap({0, 2}, {1, 2}).reason() == Reason::held_in_place);
}

TEST_CASE("a stone is damaged by an effect only, and neither falls nor swaps") {
    CHECK(Scene{{.board = {"111s Ss23 2434"}}}.pop().board() == "...s Ss23 2434");
    CHECK(Scene{{.board = {"-sS1 2342 3423"}}}.move({0, 0}).outline() == "??s? 2342 3423");
    CHECK(Scene{{.board = {"s23 .42 134"}}}.fall().board() == "s.3 242 134");
    CHECK(Scene{{.board = {"11s| 2314 3423"}}}.swap({0, 2}, {1, 2}).reason() == Reason::held_in_place);
}

TEST_CASE("a swirl is damaged by a match beside it, falls, and swaps when that makes a match") {
    CHECK(Scene{{.board = {"w23 .42 134"}}}.fall().board() == ".23 w42 134");
    CHECK_FALSE(Scene{{.board = {"www 234 34|"}}}.is_processing());
    Scene scene{{.board = {"11W2 2314 3423"}}};
    CHECK(scene.swap({0, 2}, {0, 3}).reason() == Reason::no_match);
    REQUIRE(scene.swap({0, 2}, {1, 2}));
    CHECK(scene.pop().board() == "...2 23w4 3423");
}

TEST_CASE("a swirl takes a line effect and stops it, but stops no bomb") {
    Scene row{{.board = {"1w-2W3 234523 345234"}}};
    REQUIRE(row.tap({0, 2}));
    CHECK(row.board() == "1...w3 234523 345234");
    Scene column{{.board = {"123 w34 |42 W23 134"}}};
    REQUIRE(column.tap({2, 0}));
    CHECK(column.board() == "123 .34 .42 w23 134");
    Scene bomb{{.rules = "arcade", .board = {"*w12 2343 3424"}}};
    REQUIRE(bomb.tap({0, 0}));
    CHECK(bomb.board() == "...2 ...3 ...4");
}

TEST_CASE("a creeper takes one neighbouring piece after a move that destroyed none of it") {
    bool went_up = false;
    bool went_left = false;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Scene scene{{.board = {"|123 2345 345x"}}, {.seed = Seed{seed}}};
        const std::string after = scene.move({0, 0}).outline();
        CHECK(scene.count<event::ObstacleSpread>() == 1);
        went_up = went_up || after == "?123 ?34x ?45x";
        went_left = went_left || after == "?123 ?345 ?4xx";
    }
    CHECK(went_up);
    CHECK(went_left);
}

TEST_CASE("a creeper rests after a move that destroyed some of it, but not after one that only damaged it") {
    Scene scene{{.board = {"|1|23 x3452 3452x"}}};
    CHECK(scene.move({0, 0}).count<event::ObstacleSpread>() == 0);
    CHECK(scene.move({0, 2}).count<event::ObstacleSpread>() == 1);
    CHECK(Scene{{.board = {"|123 X345 345x"}}}.move({0, 0}).count<event::ObstacleSpread>() == 1);
    CHECK(Scene{{.board = {"111x 2X45 345x"}}}.pop().board() == ".... 2x45 345x");
}

TEST_CASE("a creeper takes neither a covered piece nor a special, holds still, and ignores boosters") {
    Scene scene{{.board = {"|123 234- 345x"}, .cover = {".... .... ..l."}}};
    CHECK(scene.swap({2, 3}, {1, 3}).reason() == Reason::held_in_place);
    CHECK(scene.move({0, 0}).outline() == "?123 ?34- ?45x");
    CHECK(Scene{{.board = {"|123 2345 345x"}}}.boost("hammer", {0, 1}).count<event::ObstacleSpread>() == 0);
}

TEST_CASE("nothing damages an ingredient, and it swaps") {
    CHECK(Scene{{.board = {"111i 2345 3452"}}}.pop().board() == "...i 2345 3452");
    Scene scene{{.board = {"-i12 2345 3452"}, .boosters = {{"hammer", 1}}}};
    CHECK(scene.use("hammer", {0, 1}).reason() == Reason::nothing_to_hit);
    CHECK(scene.move({0, 0}).outline() == "?i?? 2345 3452");
    Scene swapped{{.board = {"11i2 2314 3423"}}};
    REQUIRE(swapped.swap({0, 2}, {1, 2}));
    CHECK(swapped.pop().board() == "...2 23i4 3423");
}

TEST_CASE("an ingredient that falls on an exit leaves with the next round's pops") {
    Scene scene{{.board = {"2345 3i52 1113"}, .refills = {"6", "78", "6"}}};
    CHECK(scene.refill().board() == "6765 2342 3i53");
    CHECK(scene.count<event::ObstacleCollected>() == 0);
    CHECK(scene.pop().board() == "6765 2342 3.53");
    CHECK(scene.last<event::ObstacleCollected>().at == Position{2, 1});
    CHECK(scene.settle().last<event::ProcessingFinished>().rounds == 2);
}

TEST_CASE("exits are the lowest open cells, unless the level says otherwise") {
    CHECK(Scene{{.board = {"2ii4 3_#2 1_#3"}}}.pop().board() == "2..4 3_#2 1_#3");
    CHECK(Scene{{.board = {"2i34 3_52 1423 234|"}}}.settle().count<event::ObstacleCollected>() == 0);
    CHECK(Scene{{.board = {"2345 3i52 i423"}, .exits = {".... .x.. ...."}}}.pop().board() == "2345 3.52 i423");
}

TEST_CASE("a countdown rides on its piece, ticks with each move, and loses the level when it runs out") {
    const Level::Symbol bomb{.letter = 'n', .obstacle = "countdown", .moves = 2, .piece = "5"};
    Scene scene{{.board = {"|n|2 3243 2314"}, .legend = {bomb}}};
    CHECK(scene.boost("hammer", {1, 1}).outline() == "|?|2 3n43 2314");
    CHECK(scene[{1, 1}].piece == Piece::of(nth_colour(5)));
    CHECK(scene.count<event::CountdownTicked>() == 0);
    CHECK(scene.move({0, 0}).last<event::CountdownTicked>().moves_left == 1);
    CHECK(scene.outcome() == Outcome::undecided);
    CHECK(scene.move({0, 2}).last<event::CountdownTicked>().moves_left == 0);
    CHECK(scene.last<event::GameOver>().outcome == Outcome::countdown_expired);
}

TEST_CASE("a countdown goes with its piece, even on its last move, and not with a match beside it") {
    const Level::Symbol bomb{.letter = 'n', .obstacle = "countdown", .moves = 1, .piece = "1"};
    Scene scene{{.board = {"1123 34n4 2345"}, .legend = {bomb}}};
    REQUIRE(scene.swap({1, 2}, {0, 2}));
    CHECK(scene.board() == "11n3 3424 2345");
    CHECK(scene.settle().outcome() == Outcome::undecided);
    CHECK(scene.last<event::ObstacleDestroyed>().layer == Layer::rider);
    CHECK(Scene{{.board = {"222n 3454 4345"}, .legend = {bomb}}}.pop().board() == "...n 3454 4345");
}

TEST_CASE("a locked piece matches and survives, and its lock is not damaged from beside") {
    Scene scene{{.board = {"1112 2343 3424"}, .cover = {"lL.l .l.. ...."}}};
    CHECK(scene.pop().board() == "11.2 2343 3424");
    CHECK(scene.cover() == ".l.l .l.. ....");
}

TEST_CASE("a caged piece does not match, and its cage is damaged from beside") {
    CHECK_FALSE(Scene{{.board = {"1112 2343 342|"}, .cover = {".g.. .... ...."}}}.is_processing());
    Scene scene{{.board = {"1112 2343 3424"}, .cover = {"...g .G.g .g.."}}};
    CHECK(scene.pop().board() == "...2 2343 3424");
    CHECK(scene.cover() == ".... .g.g .g..");
}

TEST_CASE("a piece that leaves its cage matches in the next round") {
    Scene scene{{.board = {"1111 2223 3434"}, .cover = {".... .g.. ...."}}};
    CHECK(scene.pop().board() == "..|. 2223 3434");
    CHECK(scene.pop().last<event::Matched>().round == 2);
    CHECK(scene[{1, 1}].piece.is_empty());
}

TEST_CASE("locks and cages take an effect for their piece, which neither swaps nor fires") {
    for (const std::string cover : {".lL. .... ....", ".gG. .... ...."}) {
        CAPTURE(cover);
        Scene scene{{.board = {"-1|2 2343 3424"}, .cover = {cover}}};
        CHECK(scene.swap({0, 1}, {0, 0}).reason() == Reason::held_in_place);
        CHECK(scene.tap({0, 2}).reason() == Reason::held_in_place);
        CHECK(scene.move({0, 0}).outline() == "?1|? 2343 3424");
        CHECK(scene.cover() == std::string{".."} + cover[1] + ". .... ....");
    }
}

TEST_CASE("a level's own obstacles follow their data") {
    const auto scene_with = [](Obstacle type, Level level) {
        type.name = "own";
        level.obstacles = {type};
        level.legend = {{.letter = 'o', .obstacle = "own"}};
        return Scene{level};
    };
    SUBCASE("a floor that only effects damage") {
        const Obstacle moss{.layer = Layer::floor, .damaged_by = {.effect = true}};
        Scene scene = scene_with(moss, {.board = {"1112 2343 3424"}, .floor = {"oo.. .... ...."}});
        CHECK(scene.settle().floor() == "oo.. .... ....");
        CHECK(scene.boost("hammer", {0, 1}).floor() == "o... .... ....");
    }
    SUBCASE("an occupant that falls, lets lines pass, and is damaged only from beside") {
        const Obstacle balloon{.damaged_by = {.beside = true}, .falls = true};
        CHECK(scene_with(balloon, {.board = {"-o12 2343 3424"}}).move({0, 0}).outline() == "?o?? 2343 3424");
        CHECK(scene_with(balloon, {.board = {"o232 o343 1114"}}).fall().board() == "...2 .233 o344");
    }
    SUBCASE("a cover that nothing damages and that stops lines") {
        const Obstacle glass{.layer = Layer::cover, .stops_lines = true};
        Scene scene = scene_with(glass, {.board = {"-312 2343 3424"}, .cover = {"..o. .... ...."}});
        CHECK(scene.move({0, 0}).outline() == "??12 2343 3424");
        CHECK(scene.cover() == "..o. .... ....");
    }
    SUBCASE("an occupant that spreads and exits, and so must not spread onto an exit") {
        const Obstacle weed{.falls = true, .spreads = true, .exits = true};
        CHECK(scene_with(weed, {.board = {"|2#3 2#o# 3424"}}).move({0, 0}).outline() == "?2#3 ?#o# ?424");
    }
    SUBCASE("a rider that does not count down") {
        Scene scene = scene_with({.layer = Layer::rider}, {.board = {"|1o2 2343 3424"}});
        CHECK(scene.move({0, 0}).outline() == "?1o2 ?343 ?424");
        CHECK(scene.outcome() == Outcome::undecided);
    }
}

} // namespace match3::test
