#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/config.hpp>
#include <match3/core/position.hpp>

#include <string_view>

namespace match3 {

/// Made where a horizontal and a vertical match cross. Pops every cell within two steps.
struct Blast {
    static constexpr std::string_view name = "blast";
    static constexpr Kind kind = Kind::blast;

    MATCH3_INLINE static constexpr auto sites(const auto& matches) { return matches.crossings(); }
    static constexpr void fire(auto& shot) { shot.hit(shot.diamond(Radius{2})); }
};

/// The arcade blast: 5×5.
struct Bomb : Blast {
    static constexpr std::string_view name = "bomb";
    static constexpr void fire(auto& shot) { shot.hit(shot.square(Radius{2})); }
};

/// The saga blast: 3×3, and again once it has fallen.
struct DoubleBomb : Blast {
    static constexpr std::string_view name = "double-bomb";
    static constexpr void fire(auto& shot) { shot.hit(shot.square(Radius{1})); }
    static constexpr void fire_again(auto& shot) { fire(shot); }
};

} // namespace match3
