#pragma once

#include <match3/io/level_file.hpp>
#include <match3/level/compile.hpp>
#include <match3/sim/sim.hpp>

#include <doctest/doctest.h>

#include <string>

namespace sim_test {

using namespace match3;

/// The one type of level game in these tests, since each costs seconds to compile. Arcade has the homing piece,
/// which draws on chance before any refill.
using Arena = LevelGame<8, 8, Arcade>;

/// `keys` are those of a level file, apart from its version, name and rules.
inline Blueprint level_of(const std::string& keys) {
    const auto level = read_level<Arcade>(R"({"version": 1, "name": "Test", "rules": "arcade", )" + keys + "}");
    REQUIRE_MESSAGE(level, (level ? "" : level.error().front().message));
    const auto blueprint = compile<Arcade>(*level);
    REQUIRE_MESSAGE(blueprint, (blueprint ? "" : blueprint.error().front().message));
    return *blueprint;
}

/// `limit` is such as `"moves": 10`.
inline Blueprint jelly_level(const std::string& limit) {
    return level_of(limit + R"(, "colours": 5,
        "board": ["??????", "??????", "??????", "??????", "??????"],
        "floor": ["......", "......", ".jJJj.", "j....j", "j....."],
        "legend": {"j": {"obstacle": "jelly"}, "J": {"obstacle": "jelly", "hits": 2}},
        "goals": [{"clear": "jelly"}, {"collect": 1, "count": 12}])");
}

inline Arena started(const Blueprint& level, Seed seed) {
    auto game = deal_level<8, 8, Arcade>(level, settings_of(level, seed));
    REQUIRE(game);
    game->settle();
    return *game;
}

template <Bot<Arena> B> Tally tally_of(const Blueprint& level, const B& bot, GameRange games, const Trial& trial = {}) {
    const Result<Tally> tally = play_batch<8, 8, Arcade>(level, bot, games, trial);
    REQUIRE(tally);
    return *tally;
}

} // namespace sim_test
