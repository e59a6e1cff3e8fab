#pragma once

#include <match3/board/cell_set.hpp>

// Shapes of cells, cut off at the edges of the board.
namespace match3 {

/// The cells at most `radius` rows and `radius` columns from a cell of the board.
template <AnyCellSet Cells> [[nodiscard]] constexpr Cells square_around(Position centre, Radius radius) {
    return Cells::rectangle({centre.row - radius.cells, centre.column - radius.cells},
                            {centre.row + radius.cells, centre.column + radius.cells});
}

/// The cells within `radius` steps of a cell.
template <AnyCellSet Cells> [[nodiscard]] constexpr Cells diamond_around(Position centre, Radius radius) {
    Cells cells = Cells::of(centre);
    for (int step = 0; step < radius.cells; ++step) cells |= cells.neighbours();
    return cells;
}

/// `sources` and all that they reach by repeating a step of (`Down`, `Right`) through `passable` cells.
template <int Down, int Right, AnyCellSet Cells> [[nodiscard]] constexpr Cells flood(Cells sources, Cells passable) {
    if constexpr (Down * Down >= Cells::board_size.rows * Cells::board_size.rows ||
                  Right * Right >= Cells::board_size.columns * Cells::board_size.columns) {
        return sources;
    } else {
        return flood<2 * Down, 2 * Right>(sources | (passable & sources.template shifted<Down, Right>()),
                                          passable & passable.template shifted<Down, Right>());
    }
}

/// The cell of a non-empty set that is the fewest steps from a cell of the board; of several, the first.
template <AnyCellSet Cells> [[nodiscard]] constexpr Position nearest(const Cells& cells, Position to) {
    MATCH3_ASSERT(cells.any() && Cells::board_size.contains(to));
    Cells reached = Cells::of(to);
    while (!reached.intersects(cells)) reached |= reached.neighbours();
    return (reached & cells).front();
}

} // namespace match3
