#pragma once

#include <match3/board/access.hpp>
#include <match3/board/grid.hpp>
#include <match3/board/result.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace match3 {

namespace detail {
/// Indexed by Kind.
inline constexpr std::string_view kind_symbols = ".*-|@^+%";

constexpr void skip_any(std::string_view& text, std::string_view characters) {
    while (!text.empty() && characters.find(text.front()) != std::string_view::npos) text.remove_prefix(1);
}
} // namespace detail

/// The piece that one character stands for: a colour, a colourless special, or no piece for '.'.
[[nodiscard]] constexpr std::optional<Piece> piece_of_symbol(char symbol) {
    if (symbol >= '1' && symbol <= '0' + max_colours) return Piece::of(nth_colour(symbol - '0'));
    const std::size_t kind = detail::kind_symbols.find(symbol);
    if (kind == std::string_view::npos) return std::nullopt;
    return Piece::of(static_cast<Kind>(kind));
}

/// Reads one piece from the front of `text`, and removes it from there.
constexpr Result<Piece> take_piece(std::string_view& text) {
    if (text.starts_with('(')) {
        if (text.size() < 4 || text[3] != ')') return Error{Reason::unclosed_bracket};
        const Piece piece{piece_of_symbol(text[1]).value_or(Piece{}).colour,
                          piece_of_symbol(text[2]).value_or(Piece{}).kind};
        if (!piece.has_colour() || !piece.is_special()) return Error{Reason::unclosed_bracket};
        text.remove_prefix(4);
        return piece;
    }
    const std::optional<Piece> piece = text.empty() ? std::nullopt : piece_of_symbol(text.front());
    if (!piece) return Error{Reason::unknown_symbol};
    text.remove_prefix(1);
    return *piece;
}

[[nodiscard]] inline std::string to_string(Piece piece) {
    if (!piece.is_valid()) return "?";
    const char colour = static_cast<char>('0' + static_cast<int>(piece.colour));
    const char kind = detail::kind_symbols[static_cast<std::size_t>(piece.kind)];
    if (piece.has_colour() && piece.is_special()) return {'(', colour, kind, ')'};
    return {piece.has_colour() ? colour : kind};
}

/// The rows from the top, joined by `separator`. `part` leaves out the rows and columns beyond it.
template <AnyGrid G>
[[nodiscard]] std::string to_string(const G& grid, char separator = '/', Size part = G::Cells::board_size) {
    std::string text;
    for_each_cell(grid, [&](Position cell, Piece piece) {
        if (!part.contains(cell)) return;
        if (cell.column == 0 && cell.row > 0) text += separator;
        text += to_string(piece);
    });
    return text;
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
