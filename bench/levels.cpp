// Turns on the sample levels.
#include "harness.hpp"
#include "scenes.hpp"

namespace bench {

void add_levels() {
    for (const std::string name :
         {"crate-yard", "creeper-cellar", "hourglass", "jelly-pond", "open-field", "orchard"}) {
        const match3::Level level = sample_level(name);
        // One capacity holds them all, as it would in a game.
        match3::with_rules(level.rules,
                           [&]<class Rules>() { add_turn("level/" + name, game_of<11, 9, Rules>(level)); });
    }
}

} // namespace bench
