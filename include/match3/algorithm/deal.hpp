#pragma once

#include <match3/algorithm/arranger.hpp>
#include <match3/core/result.hpp>

namespace match3 {

/// A full board of common pieces that has a legal move and no match.
template <int Rows, int Cols, MatchRules Rules = ClassicMatching, Pieces Holds = Pieces::plain>
constexpr Result<Grid<Rows, Cols, Holds>> create_grid(Random& random, Colours colours = {}) {
    const Result<Palette> palette = Palette::create(colours);
    if (!palette) return palette.error();
    Grid<Rows, Cols, Holds> grid;
    Random drawn = random;
    if (!detail::Arranger<Rules, decltype(grid)>{grid, CellSet<Rows, Cols>::all(), {}, *palette, drawn}
             .recolour_playable())
        return Error{Reason::no_move_possible};
    random = drawn;
    return grid;
}

} // namespace match3
