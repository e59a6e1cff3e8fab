#pragma once

#include <match3/board/access.hpp>
#include <match3/board/piece_notation.hpp>

#include <string>
#include <string_view>

namespace match3 {

/// The rows from the top, joined by `separator`. `part` leaves out the rows and columns beyond it.
template <AnyGrid G>
[[nodiscard]] std::string to_string(const G& grid, char separator = '/', Size part = G::Cells::board_size) {
    const Size shown{part.rows < G::rows ? part.rows : G::rows, part.columns < G::columns ? part.columns : G::columns};
    return detail::rows_in_notation(shown, separator, [&](Position cell) { return grid[cell]; });
}

/// Reads what to_string() writes. Rows end at '/' or a line break; spaces, blank lines and a byte-order mark
/// are ignored. With `part`, the text is that size and fills the top left of the grid.
template <int Rows, int Cols, Pieces Holds = Pieces::plain>
constexpr Result<Grid<Rows, Cols, Holds>> parse_grid(std::string_view text, Size part = {Rows, Cols}) {
    constexpr std::string_view blanks = " \t\r\n";
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

    Grid<Rows, Cols, Holds> grid;
    Position cell;
    for (detail::skip_any(text, blanks); !text.empty(); ++cell.row) {
        if (cell.row >= part.rows) return Error{Reason::too_many_rows, Position{cell.row, 0}};
        for (cell.column = 0; !text.empty() && text.front() != '/' && text.front() != '\n' && text.front() != '\r';
             ++cell.column) {
            const Result<Piece> piece = take_piece(text);
            if (!piece) return Error{piece.error().reason, cell};
            if (cell.column >= part.columns) return Error{Reason::row_too_long, cell};
            if (const Status placed = set_piece_type(grid, cell, *piece); !placed) return Error{placed.reason(), cell};
            detail::skip_any(text, " \t");
        }
        if (cell.column < part.columns) return Error{Reason::row_too_short, cell};
        detail::skip_any(text, blanks);
        if (text.starts_with('/')) text.remove_prefix(1);
        detail::skip_any(text, blanks);
    }
    if (cell.row < part.rows) return Error{Reason::too_few_rows, Position{cell.row, 0}};
    return grid;
}

} // namespace match3
