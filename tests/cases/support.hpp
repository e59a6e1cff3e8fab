#pragma once

#include <match3/io/level_file.hpp>
#include <match3/levels.hpp>
#include <match3/sim/sim.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

// Small levels that each show one rule, played as a game or the simulator would.
namespace cases {

using namespace match3;

/// Every level here fits this grid, since each type of game costs seconds to compile.
inline constexpr int side = 9;
using SagaGame = LevelGame<side, side, Saga>;

/// `name` is a file in `folder` without its extension.
inline Level level_named(const std::string& name, const char* folder = "tests/cases/levels") {
    const auto level = load_level(std::filesystem::path{MATCH3_SOURCE_DIR} / folder / (name + ".json"));
    REQUIRE_MESSAGE(static_cast<bool>(level), to_string(level.error()));
    return *level;
}

inline Blueprint compiled(const Level& level) {
    const auto blueprint = compile(level);
    REQUIRE_MESSAGE(static_cast<bool>(blueprint), to_string(blueprint.error()));
    return *blueprint;
}

template <RuleSet Rules = Saga> LevelGame<side, side, Rules> dealt(const Level& level, std::uint64_t seed = 0) {
    const auto game = start_level<side, side, Rules>(level, Seed{seed});
    REQUIRE_MESSAGE(static_cast<bool>(game), to_string(game.error()));
    return *game;
}

template <class B> Tally tally_of(const Level& level, const B& bot, GameCount games) {
    const Blueprint blueprint = compiled(level);
    const auto tally = *with_rules(level.rules, [&]<class Rules>() {
        return play_batch<side, side, Rules>(blueprint, bot, {0, games}, {.horizon = 0});
    });
    REQUIRE(static_cast<bool>(tally));
    return *tally;
}

template <class E> int count_of(const EventQueue& events) {
    int count = 0;
    for (const Event& event : events) count += std::holds_alternative<E>(event) ? 1 : 0;
    return count;
}

} // namespace cases
