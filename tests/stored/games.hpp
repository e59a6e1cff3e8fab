#pragma once

#include "erratic_host.hpp"
#include "support/random_level.hpp"

#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>
#include <match3/level/start_level.hpp>
#include <match3/levels.hpp>

#include <doctest/doctest.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

using namespace match3;

using PlainClassic = Game<9, 7>;
using PlainSaga = Game<8, 8, Saga>;
using SagaLevel = LevelGame<12, 12, Saga>;

inline constexpr BoosterId hammer = booster_id<Classic, Hammer>;
inline const std::filesystem::path source_folder{MATCH3_SOURCE_DIR};

template <AnyGame G> Action first_move(const G& game) { return game.legal_actions()[0]; }

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

template <class T> T loaded(Result<T, Problems> result) {
    REQUIRE_MESSAGE(static_cast<bool>(result), to_string(result.error()));
    return std::move(*result);
}

inline Level example_level(const std::string& name) {
    return loaded(load_level(source_folder / "examples/levels" / (name + ".json")));
}

/// A level with some of every kind of state, which is soon won. The kept files are of it, so it must not change.
inline Level busy_level() {
    return {.name = "A bit of everything",
            .rules = "saga",
            .colours = 4,
            .weights = {3, 3, 2, 2},
            .moves = 30,
            .seconds = 90,
            .board = {"???i???", "?b????t", "??*????", "?c?_?w?", "???????", "#??p??#", "???????"},
            .floor = {".......", ".......", "..jjj..", ".......", "..jjj..", ".......", "......."},
            .cover = {".......", ".......", ".......", ".......", "l.....g", ".......", "......."},
            .legend = {{'i', "ingredient"},
                       {'c', "crate", 2},
                       {'w', "swirl"},
                       {'p', "creeper"},
                       {'t', "countdown", {}, 20},
                       {.letter = 'b', .piece = "(2*)"},
                       {'j', "jelly", 2},
                       {'l', "lock"},
                       {'g', "cage", 2}},
            .refills = {"1234123412341234", "", "2?(3-)?1"},
            .supplies = {{.obstacle = "swirl", .total = 5, .most_on_board = 3, .interval = 2}},
            .boosters = {{"hammer", 2}},
            .goals = {Level::Goal::clear("jelly"), Level::Goal::collect(Colour{1}, 40)}};
}

/// Calls `visit(game)` with new games: `seeds` each of the plain rule sets, of busy_level(), of every example and of
/// some random levels.
template <class Visit> void for_each_game(std::uint64_t seeds, Visit visit) {
    std::vector<Level> levels{busy_level()};
    for (const char* rules : {"classic", "arcade"}) {
        levels.push_back(busy_level());
        levels.back().rules = rules;
        levels.back().legend[5].piece = "@";
        levels.back().refills[2] = "2?-?1";
    }
    for (const auto& file : std::filesystem::directory_iterator{source_folder / "examples/levels"})
        levels.push_back(loaded(load_level(file.path())));
    REQUIRE(levels.size() >= 9);
    for (std::uint64_t value = 0; value < 8; ++value)
        levels.push_back(test::random_level(Seed{value}, {.largest = {12, 12}}));

    for (std::uint64_t value = 0; value < seeds; ++value) {
        CAPTURE(value);
        const Seed seed{value};
        const Limit limit = value % 2 == 0 ? Limit::of_time(std::chrono::seconds{15}) : Limit::of_moves(25);
        const Settings settings{seed, Colours{4 + static_cast<int>(value % 3)}, limit, /*free_moves=*/value % 3 == 2};
        visit(*PlainClassic::create(settings));
        visit(*Game<9, 9, Arcade>::create(settings));
        visit(*PlainSaga::create(settings));
        for (const Level& level : levels) {
            CAPTURE(level.name);
            std::visit(visit, loaded(start_level<12, 12>(level, seed)));
        }
    }
}
