#pragma once

#include <match3/algorithm/matches.hpp>
#include <match3/algorithm/palette.hpp>
#include <match3/algorithm/ties.hpp>

namespace match3 {

namespace detail {

/// Draws `open` again, and then the piece that completes each match within `cells`, until there is none.
template <MatchRules Rules, class G, class Cells = typename G::Cells>
MATCH3_NOINLINE constexpr MatchesOf<Rules, G> redraw(G& grid, Cells open, Cells cells, const CellLocks<Cells>& locks,
                                                     const Palette& palette, Random& random, Side towards,
                                                     Rules rules = {}) {
    // Very uneven weights would draw the same colour again and again.
    constexpr int weighted_passes = 8;
    Random drawn = random;
    for (int pass = 0;; ++pass) {
        grid.clear(open);
        grid.paint(open, [&]() MATCH3_INLINE {
            return palette.draw(drawn, pass < weighted_passes ? Odds::weighted : Odds::softened);
        });
        const auto matches = matches_in(grid, locks, rules);
        // A branch, which goes the same way on every pass, costs less than working out both sides.
        open = towards == Side::right ? matches.first_ends_within(cells, Side::right)
                                      : matches.first_ends_within(cells, Side::left);
        if (open.any()) continue;
        random = drawn;
        return matches;
    }
}

/// Gives empty `cells` random colours that form no match among themselves. Returns the matches of the whole
/// board, which it had to find anyway.
template <MatchRules Rules, class G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr MatchesOf<Rules, G> fill_cells(G& grid, const Cells& cells, const CellLocks<Cells>& locks,
                                                       const Palette& palette, Random& random, Ties ties) {
    if (cells.size() > ValueBatch::size) [[unlikely]]
        return redraw<Rules>(grid, cells, cells, CellLocks<Cells>{locks}, palette, random, break_tie(ties, random));
    grid.paint(cells, palette.draw(random, Odds::weighted));
    const auto matches = matches_in<Rules>(grid, locks);
    if (!matches.any() || matches.first_ends_within(cells).empty()) [[likely]]
        return matches;
    const Side towards = break_tie(ties, random);
    return redraw<Rules>(grid, matches.first_ends_within(cells, towards), cells, CellLocks<Cells>{locks}, palette,
                         random, towards);
}

} // namespace detail

/// Fills the empty cells with random colours, and returns them. The new pieces never match among themselves;
/// with older pieces they may.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
constexpr typename G::Cells fill_up(G& grid, Random& random, const Palette& palette = {}) {
    const auto empty = ~grid.occupied();
    if (empty.any()) detail::redraw<Rules>(grid, empty, empty, {}, palette, random, Side::right);
    return empty;
}

} // namespace match3
