#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/config.hpp>
#include <match3/core/position.hpp>

#include <string_view>

namespace match3 {

/// Made by a 2×2 match. Pops its four neighbours, then flies to the cell that best serves the goals.
struct Homing {
    static constexpr std::string_view name = "homing";
    static constexpr Kind kind = Kind::homing;

    MATCH3_INLINE static constexpr auto sites(const auto& matches) { return matches.squares().corners; }
    static constexpr void fire(auto& shot) {
        take_off(shot);
        strike(shot);
    }

    static constexpr void take_off(auto& shot) { shot.hit(shot.diamond(Radius{1})); }
    static constexpr void strike(auto& shot) {
        if (auto landing = shot.fly()) landing->hit(landing->cell());
    }
};

} // namespace match3
