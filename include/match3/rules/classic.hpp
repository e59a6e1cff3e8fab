#pragma once

#include <match3/rules/boosters.hpp>
#include <match3/rules/rule_set.hpp>
#include <match3/rules/scoring.hpp>
#include <match3/specials/blast.hpp>
#include <match3/specials/colour_clear.hpp>
#include <match3/specials/combos.hpp>
#include <match3/specials/homing.hpp>
#include <match3/specials/lines.hpp>
#include <match3/specials/modifiers.hpp>
#include <match3/specials/placement.hpp>

#include <string_view>
#include <tuple>

// The ready rule sets. The order of the specials is both their priority and the order in which they fire.
namespace match3 {

/// The rules of Puzzling Potions.
struct Classic : ClassicMatching {
    static constexpr std::string_view name = "classic";
    using Specials = std::tuple<Blast, RowClear, ColumnClear, ColourClear>;
    using Combos = NoCombos;
    using Placement = AtEverySite;
    using Scoring = ClassicScoring;
    using Boosters = StandardBoosters;
};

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

/// Specials that keep their colour and must be matched, and the bomb that explodes twice.
struct Saga {
    static constexpr std::string_view name = "saga";
    static constexpr bool specials_match = false;
    static constexpr bool squares_match = false;
    using Specials =
        std::tuple<Untappable<ColourBomb>, Coloured<DoubleBomb>, Coloured<RowClear>, Coloured<ColumnClear>>;
    using Combos = std::tuple<LineLine, LineBomb, DoubleBombBomb, ColourSpecial, ColourColour>;
    using Placement = OnePerGroup;
    using Scoring = SagaScoring;
    using Boosters = StandardBoosters;
};

} // namespace match3
