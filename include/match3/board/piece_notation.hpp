#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/result.hpp>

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

namespace detail {

template <class PieceAt> [[nodiscard]] std::string rows_in_notation(Size size, char separator, PieceAt piece_at) {
    std::string text;
    for (int row = 0; row < size.rows; ++row) {
        if (row > 0) text += separator;
        for (int column = 0; column < size.columns; ++column) text += to_string(piece_at(Position{row, column}));
    }
    return text;
}

} // namespace detail
} // namespace match3
