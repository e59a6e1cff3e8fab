#pragma once

#include <match3/rules/boosters.hpp>
#include <match3/specials/blast.hpp>
#include <match3/specials/colour_clear.hpp>
#include <match3/specials/combos.hpp>
#include <match3/specials/lines.hpp>
#include <match3/specials/modifiers.hpp>

#include <string_view>
#include <tuple>

namespace match3 {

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
