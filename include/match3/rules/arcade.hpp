#pragma once

#include <match3/rules/boosters.hpp>
#include <match3/specials/blast.hpp>
#include <match3/specials/colour_clear.hpp>
#include <match3/specials/combos.hpp>
#include <match3/specials/lines.hpp>

#include <string_view>
#include <tuple>

namespace match3 {

/// Colourless specials that are tapped, combos, and the 2×2 match.
struct Arcade {
    static constexpr std::string_view name = "arcade";
    static constexpr bool specials_match = false;
    static constexpr bool squares_match = true;
    using Specials = std::tuple<ColourBomb, Bomb, RowClear, ColumnClear, Homing>;
    using Combos = StandardCombos;
    using Placement = OnePerGroup;
    using Scoring = ArcadeScoring;
    using Boosters = StandardBoosters;
};

} // namespace match3
