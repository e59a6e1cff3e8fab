#pragma once

#include <match3/board/grid.hpp>

namespace match3 {

/// The colour with the most pieces; on a tie, the one whose last piece comes latest when rows are read
/// `towards` that side. None if no piece has a colour.
template <AnyGrid G> [[nodiscard]] constexpr Colour commonest_colour(const G& grid, Side towards = Side::right) {
    using Cells = typename G::Cells;
    int most = 0;
    Cells tied;
    MATCH3_UNROLL
    for (int number = 1; number <= max_colours; ++number) {
        const Cells pieces = grid.of(nth_colour(number));
        const int count = pieces.size();
        tied = tied.only_if(count <= most) | pieces.only_if(count >= most);
        most = count > most ? count : most;
    }
    if (most == 0) return Colour::none;
    int row = G::rows - 1;
    while (!tied.intersects(Cells::row(row))) --row;
    const Cells lowest = tied & Cells::row(row);
    return grid[lowest[towards == Side::right ? lowest.size() - 1 : 0]].colour;
}

} // namespace match3
