#pragma once

#include <match3/specials/concepts.hpp>
#include <match3/specials/homing.hpp>

#include <string_view>
#include <tuple>

// Each combo is centred on the cell that the piece was dragged to.
namespace match3 {

inline constexpr Kinds line_kinds{Kind::row, Kind::column};

/// One row and one column.
struct LineLine {
    static constexpr std::string_view name = "line+line";
    static constexpr Kinds first = line_kinds;
    static constexpr Kinds second = line_kinds;
    static constexpr void fire(auto& shot) { shot.hit(shot.rows() | shot.columns()); }
};

/// Three rows and three columns.
struct LineBomb {
    static constexpr std::string_view name = "line+bomb";
    static constexpr Kinds first = line_kinds;
    static constexpr Kinds second{Kind::blast};
    static constexpr void fire(auto& shot) { shot.hit(shot.rows(Radius{1}) | shot.columns(Radius{1})); }
};

/// 9×9.
struct BombBomb {
    static constexpr std::string_view name = "bomb+bomb";
    static constexpr Kinds first{Kind::blast};
    static constexpr Kinds second{Kind::blast};
    static constexpr void fire(auto& shot) { shot.hit(shot.square(Radius{4})); }
};

/// 5×5, and again once it has fallen.
struct DoubleBombBomb : BombBomb {
    static constexpr void fire(auto& shot) { shot.hit(shot.square(Radius{2})); }
    static constexpr void fire_again(auto& shot) { fire(shot); }
};

/// The partner's colour, or else the commonest, turns into the partner's kind, and they all fire.
struct ColourSpecial {
    static constexpr std::string_view name = "colour+special";
    static constexpr Kinds first{Kind::colour};
    static constexpr Kinds second{Kind::row, Kind::column, Kind::blast, Kind::homing};
    static constexpr bool keeps_partner = true;
    static constexpr void fire(auto& shot) {
        const auto pieces = shot.pieces_of(shot.partner_colour());
        shot.convert(pieces, shot.partner().kind);
        shot.hit(pieces | shot.partner_cell());
    }
};

/// The whole board, and one hit on every obstacle.
struct ColourColour {
    static constexpr std::string_view name = "colour+colour";
    static constexpr Kinds first{Kind::colour};
    static constexpr Kinds second{Kind::colour};
    static constexpr void fire(auto& shot) { shot.pierce(shot.board()); }
};

/// Three homing pieces.
struct HomingHoming {
    static constexpr std::string_view name = "homing+homing";
    static constexpr Kinds first{Kind::homing};
    static constexpr Kinds second{Kind::homing};
    static constexpr void fire(auto& shot) {
        Homing::take_off(shot);
        for (int flight = 0; flight < 3; ++flight) Homing::strike(shot);
    }
};

/// The homing piece carries its partner's effect to its target.
struct HomingSpecial {
    static constexpr std::string_view name = "homing+special";
    static constexpr Kinds first{Kind::homing};
    static constexpr Kinds second{Kind::row, Kind::column, Kind::blast};
    static constexpr void fire(auto& shot) {
        Homing::take_off(shot);
        if (auto landing = shot.fly()) landing->fire_as(shot.partner());
    }
};

using NoCombos = std::tuple<>;

/// The whole table. It fits the classic specials as well as the arcade ones.
using StandardCombos =
    std::tuple<LineLine, LineBomb, BombBomb, ColourSpecial, ColourColour, HomingHoming, HomingSpecial>;

} // namespace match3
