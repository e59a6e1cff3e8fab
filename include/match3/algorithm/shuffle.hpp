#pragma once

#include <match3/algorithm/arranger.hpp>
#include <match3/core/result.hpp>

namespace match3 {

namespace detail {
/// The pieces that a shuffle may move or recolour.
template <class G, class Cells = typename G::Cells>
constexpr Cells shuffled_cells(const G& grid, const CellLocks<Cells>& locks) {
    return grid.commons() - locks.held - locks.loose;
}
} // namespace detail

/// Rearranges the free common pieces so that there is a legal action and none of them is in a match. If a
/// bounded search finds no such order it recolours them, and if that cannot help it changes nothing.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
MATCH3_NOINLINE constexpr Status shuffle(G& grid, Random& random, const Palette& palette = {},
                                         const detail::CellLocks<typename G::Cells>& locks = {},
                                         detail::Ties ties = detail::Ties::go_right) {
    G shuffled = grid;
    Random drawn = random;
    detail::Arranger<Rules, G> arranger{shuffled, detail::shuffled_cells(grid, locks), locks, palette, drawn, ties};
    if (!arranger.permute_playable() && !arranger.recolour_playable()) return Reason::no_move_possible;
    grid = shuffled;
    random = drawn;
    return {};
}

} // namespace match3
