#include "support.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sim_test {

TEST_CASE("action ids are fixed, and go both ways") {
    constexpr ActionSpace space{{3, 4}};
    static_assert(space.size() == 60);
    CHECK(space.id(Action::swap({1, 2}, {2, 2})) == 6);
    CHECK(space.id(Action::swap({1, 2}, {1, 3})) == 18);
    CHECK(space.id(Action::swap({1, 2}, {0, 2})) == 30);
    CHECK(space.id(Action::swap({1, 2}, {1, 1})) == 42);
    CHECK(space.id(Action::tap({1, 2})) == 54);
    for (const Action bad : {Action::swap({0, 3}, {0, 4}), Action::swap({0, 0}, {1, 1}), Action::swap({1, 1}, {1, 1}),
                             Action::tap({-1, 0}), Action{{0, 0}, {0, 1}, Action::Type::tap}})
        CHECK_FALSE(space.id(bad));

    int actions = 0;
    for (int id = -3; id < 70; ++id)
        if (const auto action = space.action(id)) actions += space.id(*action) == id ? 1 : 1000;
    CHECK(actions == 2 * 17 + 12);
}

TEST_CASE("the mask marks exactly the actions that are accepted") {
    Arena game = started(jelly_level(R"("moves": 25)"), Seed{4});
    const ActionSpace space{game.size()};
    std::vector<float> mask(static_cast<std::size_t>(space.size()), 7);
    Random random;
    for (; !game.is_over(); game.settle()) {
        REQUIRE(write_action_mask(game, mask));
        for (int id = 0; id < space.size(); ++id) {
            const auto action = space.action(id);
            REQUIRE(mask[static_cast<std::size_t>(id)] == (action && Arena{game}.play(*action) ? 1 : 0));
        }
        game.play(RandomBot{}.choose(game, random));
    }
    REQUIRE(write_action_mask(game, mask));
    CHECK(std::count(mask.begin(), mask.end(), 1) == 0);
    CHECK_FALSE(write_action_mask(game, std::span{mask}.first(10)));
}

TEST_CASE("planes hold the board without padding") {
    const Arena game = started(level_of(R"("colours": 4, "moves": 9,
        "board": ["1i2*", "3412", "#cs_"], "floor": ["....", "J...", "...."], "cover": ["....", "..g.", "...."],
        "legend": {"i": {"obstacle": "ingredient"}, "c": {"obstacle": "crate", "hits": 200}, "s": {"obstacle": "stone"},
                   "J": {"obstacle": "jelly", "hits": 2}, "g": {"obstacle": "cage"}},
        "goals": [{"clear": "jelly"}, {"collect": 2, "count": 5}])"),
                               {});
    std::vector<std::int8_t> planes(observation_size(game.size()), 9);
    REQUIRE(planes.size() == 31 * 12);
    REQUIRE(write_planes(game, planes));
    const auto plane = [&](Feature feature, int offset = 0) {
        std::string text;
        for (const std::int8_t value :
             std::span{planes}.subspan(12 * static_cast<std::size_t>(static_cast<int>(feature) + offset), 12))
            text += value == 127 ? 'M' : static_cast<char>('0' + value);
        return text.insert(8, "/").insert(4, "/");
    };
    CHECK(plane(Feature::first_colour) == "1000/0010/0000");
    CHECK(plane(Feature::first_colour, 3) == "0000/0100/0000");
    CHECK(plane(Feature::first_special) == "0001/0000/0000");
    CHECK(plane(Feature::open) == "1111/1111/0110");
    CHECK(plane(Feature::wall) == "0000/0000/1000");
    CHECK(plane(Feature::spawner) == "1111/0000/0000");
    CHECK(plane(Feature::floor) == "0000/2000/0000");
    CHECK(plane(Feature::occupant) == "0100/0000/0M10");
    CHECK(plane(Feature::cover) == "0000/0010/0000");
    CHECK(plane(Feature::held) == "0000/0010/0110");
    CHECK(plane(Feature::caged) == "0000/0010/0000");
    CHECK(plane(Feature::match_proof) == "0100/0000/0010");
    CHECK(plane(Feature::leaves_by_exit) == "0100/0000/0000");
    CHECK(plane(Feature::wanted) == "0010/1001/0000");

    planes.assign(planes.size() + 1, 9);
    CHECK_FALSE(write_planes(game, planes));
    CHECK(planes.front() == 9);
}

TEST_CASE("planes of a game without a level") {
    const auto game = *Game<6, 6>::create();
    std::array<float, observation_size({6, 6})> planes{};
    REQUIRE(write_planes(game, planes));
    // A colour and `open` for each cell, and the spawners.
    CHECK(std::count(planes.begin(), planes.end(), 1) == 36 + 36 + 6);
}

} // namespace sim_test
