#pragma once

#include <match3/algorithm/matches.hpp>
#include <match3/algorithm/palette.hpp>
#include <match3/board/grid.hpp>
#include <match3/board/random.hpp>

namespace match3 {
namespace detail {

/// Gives `cells` random colours that form no match among themselves: the last piece of any that do is drawn
/// again. Returns the matches of the whole board, which it had to find anyway.
template <MatchRules Rules, class G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr MatchesOf<Rules, G> fill_cells(G& grid, const Cells& cells, const Restraints<Cells>& restraints,
                                                       const Palette& palette, Random& random) {
    // Very uneven weights would draw the same colour again and again.
    constexpr int weighted_passes = 16;
    Cells open = cells;
    for (int pass = 0;; ++pass) {
        grid.paint(open, [&]() MATCH3_INLINE {
            return palette.draw(random, pass < weighted_passes ? Odds::weighted : Odds::even);
        });
        const auto matches = find_matches<Rules>(grid, restraints);
        open = matches.ends_within(cells);
        if (open.empty()) return matches;
    }
}

template <MatchRules Rules, class G, class Cells = typename G::Cells>
MATCH3_NOINLINE constexpr MatchesOf<Rules, G> fill_cells_apart(G& grid, const Cells& cells,
                                                               const Restraints<Cells>& restraints,
                                                               const Palette& palette, Random& random) {
    return fill_cells<Rules>(grid, cells, restraints, palette, random);
}

} // namespace detail

/// Fills the empty cells with random colours, and returns them. The new pieces never match among themselves;
/// with older pieces they may.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
constexpr typename G::Cells fill_up(G& grid, Random& random, const Palette& palette = {}) {
    const auto empty = ~grid.occupied();
    if (empty.any()) detail::fill_cells_apart<Rules>(grid, empty, {}, palette, random);
    return empty;
}

} // namespace match3
