#pragma once

#include <match3/rules/boosters.hpp>
#include <match3/specials/blast.hpp>
#include <match3/specials/colour_clear.hpp>
#include <match3/specials/combos.hpp>
#include <match3/specials/lines.hpp>

#include <string_view>
#include <tuple>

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

} // namespace match3
