#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/config.hpp>

#include <string_view>

namespace match3 {

/// Made by a match of five or more. Pops every piece of the commonest colour.
struct ColourClear {
    static constexpr std::string_view name = "colour-clear";
    static constexpr Kind kind = Kind::colour;

    template <class M> MATCH3_INLINE static constexpr typename M::Cells sites(const M& matches) {
        if (!matches.has_long_run()) return {};
        return matches.horizontal().template at_least<5>().middles() |
               matches.vertical().template at_least<5>().middles();
    }
    static constexpr auto made_from(const auto& matches) {
        return matches.horizontal().template at_least<5>().cells() | matches.vertical().template at_least<5>().cells();
    }
    static constexpr void fire(auto& shot) { shot.hit(shot.pieces_of(shot.commonest_colour())); }
};

/// Takes the colour of the piece that it is swapped with, if that has one.
struct ColourBomb : ColourClear {
    static constexpr std::string_view name = "colour-bomb";
    static constexpr void fire(auto& shot) { shot.hit(shot.pieces_of(shot.partner_colour())); }
};

} // namespace match3
