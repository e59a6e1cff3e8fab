#include "scene.hpp"

#include <set>

namespace match3::test {
namespace {

/// Every leg in the order of its event, as "wave:from>to".
std::string paths_of(const Scene& scene) {
    std::string text;
    for (const event::Fell& fell : scene.all<event::Fell>())
        text +=
            (text.empty() ? "" : " ") + std::to_string(fell.wave) + ":" + name_of(fell.from) + ">" + name_of(fell.to);
    return text;
}

using Texts = std::set<std::string>;

/// What `describe(scene)` gives over some seeds.
template <class Describe> Texts each_way(const char* board, Describe describe) {
    Texts texts;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Scene scene{{.board = {board}}, {.seed = Seed{seed}}};
        texts.insert(describe(scene.fall()));
    }
    return texts;
}
Texts boards_after_fall(const char* board) {
    return each_way(board, [](const Scene& scene) { return scene.board(); });
}

} // namespace

TEST_CASE("pieces come to rest above a gap in the corner") {
    Scene scene{{.board = {"134 243 .12 _21"}}};
    CHECK(scene.fall().board() == ".34 143 212 _21");
    CHECK(scene.settle().outline() == "?34 143 212 _21");
    CHECK(scene.last<event::ProcessingFinished>().rounds == 1);
}

TEST_CASE("exactly one piece crosses a gap to one empty cell") {
    Scene scene{{.board = {"134 243 _12 _21 .34"}}};
    CHECK(scene.fall().board() == ".34 143 _12 _21 234");
    CHECK(paths_of(scene) == "0:(1,0)>(4,0) 0:(0,0)>(1,0)");
}

TEST_CASE("the cells under a wall fill by sliding") {
    const char* board = "123 4#1 2.3 1.4";
    CHECK(boards_after_fall(board) == Texts{".23 .#1 143 124", "12. 4#. 213 134"});
    CHECK(each_way(board, paths_of) ==
          Texts{"0:(2,0)>(3,1) 0:(1,0)>(2,1) 1:(0,0)>(2,0)", "0:(2,2)>(3,1) 0:(1,2)>(2,1) 1:(0,2)>(2,2)"});
    CHECK(each_way(board, [](Scene& scene) { return scene.settle().outline(); }) ==
          Texts{"?23 ?#1 143 124", "12? 4#? 213 134"});
}

TEST_CASE("without the wall nothing slides") {
    Scene scene{{.board = {"123 451 2.3 1.4"}}};
    CHECK(scene.settle().outline() == "1?3 4?1 223 154");
    CHECK(paths_of(scene) == "0:(1,1)>(3,1) 0:(0,1)>(2,1)");
}

TEST_CASE("a hole under a spawner waits for a new piece") {
    Scene scene{{.board = {"1.3 2.4 3.5"}}};
    CHECK(scene.settle().outline() == "1?3 2?4 3?5");
    CHECK(paths_of(scene).empty());
}

TEST_CASE("a straight fall comes before a slide, under a wall too") {
    CHECK(boards_after_fall("1#3 254 3.5") == Texts{".#3 214 355", "1#. 234 355"});
    CHECK(each_way("1#3 254 3.5", paths_of) == Texts{"0:(1,1)>(2,1) 1:(0,0)>(1,1)", "0:(1,1)>(2,1) 1:(0,2)>(1,1)"});
}

TEST_CASE("a hole takes from its upper left or right, and the seed decides a tie") {
    CHECK(boards_after_fall("1#2 3.4 453") == Texts{".#2 314 453", "1#. 324 453"});
    CHECK(boards_after_fall("##2 3.4 453") == Texts{"##. 324 453"});
    CHECK(boards_after_fall("#1# .2. 343") == Texts{"#.# .21 343", "#.# 12. 343"});
}

TEST_CASE("events give the whole path round a wall") {
    Scene scene{{.board = {"1##234 .##342 #.#423 #_#### #.#### .#####"},
                 .spawners = {"...xxx ...... ...... ...... ...... ......"}}};
    CHECK(scene.settle().board() == ".##234 .##342 #.#423 #_#### #.#### 1#####");
    CHECK(paths_of(scene) == "0:(0,0)>(1,0) 1:(1,0)>(2,1) 2:(2,1)>(4,1) 3:(4,1)>(5,0)");
}

TEST_CASE("a new piece slides on after it has entered") {
    Scene scene{{.board = {"#.# .21 343"}, .refills = {"", "54"}}};
    CHECK(scene.refill().board() == "#4# 521 343");
    CHECK(paths_of(scene) == "1:(0,1)>(1,0)");
    CHECK(scene.all<event::Spawned>().front().wave == 0);
    CHECK(scene.last<event::Spawned>().wave == 2);
}

TEST_CASE("a wall, a fixed occupant or a covered piece stops a fall, and a sealed pocket counts as settled") {
    for (const auto& [stopper, cover] :
         {std::pair{'#', '.'}, {'c', '.'}, {'s', '.'}, {'x', '.'}, {'5', 'l'}, {'5', 'g'}}) {
        const std::string board = std::string{"#1#2234 #"} + stopper + "#3425 #.#4534";
        CAPTURE(board);
        Scene scene{{.board = {board}, .cover = {std::string{"....... ."} + cover + "..... ......."}}};
        CHECK_FALSE(scene.is_processing());
        CHECK(scene.board() == board);
        if (stopper == '#') continue;
        CHECK(scene.boost("hammer", {1, 1}).outline() ==
              (cover == '.' ? "#?#2234 #?#3425 #1#4534" : "#?#2234 #1#3425 #5#4534"));
    }
}

TEST_CASE("a match crosses neither gap nor wall, and an effect crosses both") {
    Scene scene{{.board = {"11_1#1- _345234 1453452 1234523"}}};
    CHECK_FALSE(scene.is_processing());
    REQUIRE(scene.tap({0, 6}));
    CHECK(scene.board() == ".._.#.. _345234 1453452 1234523");
}

TEST_CASE("by default pieces enter at the highest cell that is not a gap") {
    Scene scene{{.board = {"_1#2 _2.3 .3#4 .451"}}};
    scene.settle();
    int in_first_column = 0;
    for (const event::Spawned& piece : scene.all<event::Spawned>()) {
        CHECK(piece.at.column != 2);
        CHECK(piece.entry_row == (piece.at.column == 0 ? 2 : 0));
        if (piece.at.column == 0) CHECK(piece.height == ++in_first_column);
    }
    CHECK(in_first_column == 2);
}

TEST_CASE("pieces enter at the level's spawners only") {
    Scene pyramid{{.board = {"..... ..... ....."}, .spawners = {"..x.. ..... ....."}}};
    for (const event::Spawned& piece : pyramid.settle().all<event::Spawned>()) CHECK(piece.at.column == 2);
    CHECK(pyramid[{1, 0}].piece.is_empty());
    CHECK_FALSE(pyramid[{2, 0}].piece.is_empty());

    Scene low{{.board = {".#12 .#23 .#31 .#12"}, .spawners = {".... .... x... ...."}}};
    CHECK(low.settle().outline() == ".#12 .#23 ?#31 ?#12");
}

} // namespace match3::test
