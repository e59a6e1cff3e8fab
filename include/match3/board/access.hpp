#pragma once

#include <match3/board/grid.hpp>
#include <match3/core/result.hpp>

#include <concepts>

// Checked access to single cells of a grid.
namespace match3 {

template <AnyGrid G> [[nodiscard]] constexpr G clone_grid(const G& grid) { return grid; }

template <AnyGrid G> [[nodiscard]] constexpr bool is_valid_position(const G& /*grid*/, Position cell) {
    return G::Cells::board_size.contains(cell);
}

template <AnyGrid G> constexpr Result<Piece> get_piece_type(const G& grid, Position cell) {
    if (!is_valid_position(grid, cell)) return Error{Reason::off_board, cell};
    return grid[cell];
}

template <AnyGrid G> constexpr Status set_piece_type(G& grid, Position cell, Piece piece) {
    if (!is_valid_position(grid, cell)) return Reason::off_board;
    if (!G::can_hold(piece)) return piece.is_valid() ? Reason::needs_coloured_grid : Reason::bad_piece;
    grid.put(G::Cells::of(cell), piece);
    return {};
}

/// Exchanges the contents of any two cells, whatever the rules say of it.
template <AnyGrid G> constexpr Status swap_type_in_grid(G& grid, Position a, Position b) {
    if (!is_valid_position(grid, a) || !is_valid_position(grid, b)) return Reason::off_board;
    grid.exchange(a, b);
    return {};
}

template <AnyGrid G> [[nodiscard]] constexpr typename G::Cells get_empty_positions(const G& grid) {
    return ~grid.occupied();
}

/// Calls `visit(position, piece)` for every cell in reading order, empty ones included.
template <AnyGrid G, std::invocable<Position, Piece> Visit> constexpr void for_each_cell(const G& grid, Visit visit) {
    for (int row = 0; row < G::rows; ++row)
        for (int column = 0; column < G::columns; ++column) visit(Position{row, column}, grid[{row, column}]);
}

} // namespace match3
