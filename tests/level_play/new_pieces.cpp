#include "scene.hpp"

#include <algorithm>
#include <cstddef>

// Where pieces come from: the deal, weights, scripts, supplies and shuffles.
namespace match3::test {

TEST_CASE("the deal keeps fixed pieces and covers, and leaves a move and no match") {
    for (const std::string rules : all_rules)
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Scene scene{{.rules = rules,
                               .weights = {1, 1, 1},
                               .board = {"11?22 ????? 3?3#? ?c???"},
                               .cover = {"l.l.. .g... .l... ....g"}},
                              {.seed = Seed{seed}}};
            const std::string board = scene.board();
            CAPTURE(board);
            CHECK(board.starts_with("11322 "));
            CHECK(std::string{board[12], board[14], board[15], board[19]} == "33#c");
            CHECK(scene.cover() == "l.l.. .g... .l... ....g");
            CHECK_FALSE(scene.is_processing());
            CHECK(scene.hint().has_value());
        }
}

TEST_CASE("the deal finds a move where chance seldom would") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Scene scene{
            {.weights = {1, 1, 1, 1, 1, 1, 1, 1}, .board = {"???? ?cc? #cc?"}, .cover = {"l... g... ...."}},
            {.seed = Seed{seed}}};
        CHECK(scene.hint().has_value());
    }
}

TEST_CASE("a match that the designer placed is played") {
    Scene scene{{.weights = {1, 1, 1}, .board = {"111? ???? ????"}}};
    CHECK(scene.pop().last<event::Matched>().match == Match{{0, 0}, 3, Shape::horizontal});
    CHECK(scene.count<event::Matched>() == 1);
    CHECK(scene.moves_left() == 20);
}

TEST_CASE("new pieces follow the colours' weights") {
    // Cells that cannot match among themselves, so that no draw is repeated.
    Scene scene{{.weights = {0, 0, 0, 0, 6, 3, 0, 1}, .board = {"?#?#?#?# ######## 1121####"}}};
    std::array<int, max_colours + 1> drawn{};
    for (int sweep = 0; sweep < 500; ++sweep) scene.boost("row");
    for (const event::Spawned& spawned : scene.all<event::Spawned>())
        ++drawn.at(static_cast<std::size_t>(spawned.piece.colour));
    CHECK(drawn[5] + drawn[6] + drawn[8] == 2000);
    // Five standard deviations.
    CHECK(std::abs(drawn[5] - 1200) < 110);
    CHECK(std::abs(drawn[6] - 600) < 103);
    CHECK(std::abs(drawn[8] - 200) < 68);
}

TEST_CASE("a script gives a column its first pieces, the first lowest, and random ones follow") {
    Scene scene{{.board = {"|1| 234 345"}, .refills = {"5?*4", "", "2"}}};
    CHECK(scene.move({0, 0}).outline() == "*1| ?34 545");
    CHECK(scene.move({0, 2}).outline() == "*1? ?3? 542");
    CHECK(scene.boost("hammer", {2, 0}).outline() == "41? *3? ?42");
    CHECK(scene.boost("hammer", {0, 0}).outline() == "?1? *3? ?42");
}

TEST_CASE("scripted pieces may be coloured specials, and may match") {
    Scene scene{{.rules = "saga", .board = {"...4 2343 3424"}, .refills = {"1", "(1|)", "1"}}};
    CHECK(scene.refill().board() == "1(1|)14 2343 3424");
    CHECK(scene.pop().board() == "...4 2.43 3.24");
}

TEST_CASE("a supply keeps to its interval and its total") {
    Scene scene{{.board = {"|1|2|3|4 23451234 34512345"},
                 .exits = {"........ ........ .......x"},
                 .supplies = {{.obstacle = "ingredient", .total = 2, .most_on_board = 9, .interval = 2}}}};
    const auto supplied = [&] { return scene.count<event::ObstacleAdded>(); };
    scene.move({0, 0}).move({0, 2});
    CHECK(supplied() == 0);
    scene.move({0, 4});
    CHECK(supplied() == 1);
    CHECK(scene.last<event::ObstacleAdded>().at.column == 4);
    CHECK(scene.boost("hammer", {0, 1}).count<event::ObstacleAdded>() == 1);
    scene.move({0, 6}).boost("hammer", {0, 3});
    CHECK(supplied() == 2);
}

TEST_CASE("a supply waits while the board has its fill, and stops at its total") {
    Scene scene{{.board = {"|1|2|3|i 23451234 34512345"},
                 .exits = {"........ ........ .......x"},
                 .supplies = {{.obstacle = "ingredient", .total = 1, .most_on_board = 1}},
                 .goals = {Level::Goal::clear("ingredient")}}};
    CHECK(scene.remaining(0) == 2);
    CHECK(scene.move({0, 0}).move({0, 2}).count<event::ObstacleAdded>() == 0);
    scene.boost("column", {0, 7});
    CHECK(scene.in_order<event::ObstacleCollected, event::ObstacleAdded>());
    CHECK(scene.boost("column", {0, 7}).count<event::ObstacleAdded>() == 1);
    CHECK(scene.outcome() == Outcome::won);

    Scene spent{{.board = {"|1|2|3|4 23451234 34512345"},
                 .supplies = {{.obstacle = "swirl", .hits = 2, .total = 2, .most_on_board = 9}}}};
    CHECK(spent.move({0, 0}).move({0, 2}).move({0, 4}).move({0, 6}).count<event::ObstacleAdded>() == 2);
    CHECK(spent.last<event::ObstacleAdded>().obstacle.hits == 2);
}

TEST_CASE("a supplied countdown enters on a coloured piece, whatever the script holds") {
    for (const std::string script : {"", "@@@"}) {
        CAPTURE(script);
        Scene scene{{.board = {"|1|2 2345 3451"},
                     .refills = {"", "", script},
                     .supplies = {{.obstacle = "countdown", .moves = 5}}}};
        REQUIRE(scene.move({0, 0}).tap({0, 2}));
        scene.refill();
        CHECK(scene.last<event::ObstacleAdded>().layer == Layer::rider);
        CHECK(scene[scene.last<event::ObstacleAdded>().at].piece.has_colour());
    }
}

TEST_CASE("a shuffle permutes the free common pieces around all that is held") {
    const auto sorted = [](std::string text) {
        std::sort(text.begin(), text.end());
        return text;
    };
    for (const std::string rules : all_rules)
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Scene scene{{.rules = rules,
                         .board = {"11234 2c3n1 3w4@2 4123_"},
                         .cover = {"ll... ..... g.... ....."},
                         .legend = {{.letter = 'n', .obstacle = "countdown", .moves = 3, .piece = "2"}}},
                        {.seed = Seed{seed}}};
            const std::string before = scene.board();
            const std::string after = scene.boost("shuffle").board();
            CAPTURE(after);
            CHECK(after != before);
            CHECK(sorted(after) == sorted(before));
            for (const std::size_t held : {0U, 1U, 7U, 9U, 12U, 13U, 15U, 22U}) CHECK(after[held] == before[held]);
            CHECK(scene.count<event::Matched>() == 0);
        }
}

TEST_CASE("a shuffle recolours the free pieces when no order of them has a move") {
    Scene scene{{.board = {"|123 2451 3345"}, .cover = {".... .... ...l"}, .refills = {"678"}}, {.shuffle = true}};
    scene.move({0, 0});
    CHECK(scene.count<event::Converted>() > 0);
    CHECK(scene.outline() == "???? ???? ???5");
    CHECK(scene.hint().has_value());
}

} // namespace match3::test
