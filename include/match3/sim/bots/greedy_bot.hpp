#pragma once

#include <match3/sim/bots/bot.hpp>

namespace match3 {

/// Plays what hint() would: the best action by what it does before the first new piece.
struct GreedyBot {
    template <AnyGame G> [[nodiscard]] constexpr Action choose(const G& game, Random& random) const {
        // Even before a refill, a homing piece and a slide draw on the game's own chance.
        return *hint(game.reseeded(Seed{random.next()}));
    }
};

} // namespace match3
