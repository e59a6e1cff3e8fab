// Turns on levels.
#include "harness.hpp"
#include "scenes.hpp"

namespace bench {
namespace {

template <int Rows, int Cols, class Rules> void add_level_turn(const std::string& name, const match3::Level& level) {
    add("turn/" + name, [=](benchmark::State& state) {
        auto game = game_of<Rows, Cols, Rules>(level);
        time_turns(state, [&](match3::Random& random) { return play_random_game(game, random); });
    });
}

} // namespace

void add_levels() {
    // One capacity holds them all, as it would in a game.
    for (const char* name : {"crate-yard", "creeper-cellar", "hourglass", "jelly-pond", "open-field", "orchard"}) {
        const match3::Level level = sample_level(name);
        match3::with_rules(level.rules,
                           [&]<class Rules>() { add_level_turn<11, 9, Rules>(std::string{"level/"} + name, level); });
    }
    for (const int colours : {5, 3, 8}) {
        const auto name = [&](int rows, int columns) {
            return "crowded/" + label(rows, columns, match3::Colours{colours});
        };
        add_level_turn<11, 9, match3::Saga>(name(5, 5), crowded_level({5, 5}, colours));
        add_level_turn<11, 9, match3::Saga>(name(11, 9), crowded_level({11, 9}, colours));
        add_level_turn<16, 16, match3::Saga>(name(16, 16), crowded_level({16, 16}, colours));
        add_level_turn<32, 32, match3::Saga>(name(32, 32), crowded_level({32, 32}, colours));
    }
}

} // namespace bench
