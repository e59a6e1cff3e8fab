#include "scene.hpp"

#include <set>

namespace match3::test {
namespace {

/// The cells to which the homing piece at (0,0) flies, over many seeds.
std::string landings(Level level) {
    level.rules = "arcade";
    std::set<std::string> cells;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Scene scene{level, {.seed = Seed{seed}}};
        REQUIRE(scene.tap({0, 0}));
        cells.insert(name_of(scene.last<event::Flew>().to));
    }
    std::string text;
    for (const std::string& cell : cells) text += cell;
    return text;
}

} // namespace

TEST_CASE("a homing piece flies to an obstacle that a goal names") {
    CHECK(landings({.board = {"^123 2c41 3412 412s"}, .goals = {Level::Goal::clear("stone")}}) == "(3,3)");
    CHECK(landings({.board = {"^123 2c41 3412 412s"},
                    .floor = {"j... .... ..J. j..."},
                    .goals = {Level::Goal::clear("jelly")}}) == "(2,2)(3,0)");
    CHECK(landings({.board = {"^123 2341 3412 4123"},
                    .cover = {".... .... ...l g..."},
                    .goals = {Level::Goal::collect("lock", 1)}}) == "(2,3)");
}

TEST_CASE("a homing piece flies under an ingredient, or to a colour that is wanted") {
    CHECK(landings({.board = {"^123 234i 3412 4123"}, .goals = {Level::Goal::collect("ingredient", 1)}}) ==
          "(2,3)(3,3)");
    CHECK(landings({.board = {"^123 2341 3452 5123"}, .goals = {Level::Goal::collect(nth_colour(5), 2)}}) ==
          "(2,2)(3,0)");
}

TEST_CASE("a homing piece ignores a goal that it has just met, and without one flies to any piece") {
    CHECK(landings({.board = {"^c2 c3c s1c"},
                    .goals = {Level::Goal::collect("crate", 2), Level::Goal::clear("stone")}}) == "(2,0)");
    CHECK(landings({.board = {"^12 2cc c_3"}}) == "(0,2)(2,2)");
}

TEST_CASE("a hint prefers the move that serves the goal to the one that makes a special") {
    const Action four = Action::swap({0, 2}, {1, 2});
    const Action three = Action::swap({3, 2}, {4, 2});
    for (const std::string rules : all_rules) {
        CAPTURE(rules);
        const auto hint_for = [&](const Level::Goal& goal) {
            return Scene{{.rules = rules,
                          .board = {"1121 3415 4i34 5324 225c"},
                          .floor = {".... .... .... .... J..."},
                          .goals = {goal}}}
                .hint();
        };
        CHECK(hint_for(Level::Goal::collect(nth_colour(1), 3)) == four);
        CHECK(hint_for(Level::Goal::collect(nth_colour(2), 3)) == three);
        CHECK(hint_for(Level::Goal::clear("jelly")) == three);
        CHECK(hint_for(Level::Goal::clear("crate")) == three);
        CHECK(hint_for(Level::Goal::collect("ingredient", 1)) == three);
    }
}

TEST_CASE("the work left on a goal counts only the obstacles that it needs, at their own hit points") {
    const auto work = [](Level::Goal goal, std::vector<Level::Supply> supplies) {
        const auto game = start_level<8, 8, Classic>({.moves = 20,
                                                      .board = {"????", "????", "????"},
                                                      .floor = {"JJJJ", "jj..", "...."},
                                                      .legend = {{'j', "jelly"}, {'J', "jelly", 3}},
                                                      .supplies = std::move(supplies),
                                                      .goals = {std::move(goal)}},
                                                     Seed{1});
        REQUIRE(game);
        return game->stage().standing(0).effort(0);
    };
    CHECK(work(Level::Goal::clear("jelly"), {}) == 14);
    CHECK(work(Level::Goal::collect("jelly", 3), {}) == 5);
    const Level::Supply swirls{.obstacle = "swirl", .hits = 5, .total = 4};
    CHECK(work(Level::Goal::clear("swirl"), {swirls}) == 20);
    CHECK(work(Level::Goal::collect("swirl", 2), {swirls}) == 10);
}

} // namespace match3::test
