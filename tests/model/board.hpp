#pragma once

#include <match3/algorithm/falls.hpp>
#include <match3/algorithm/match.hpp>
#include <match3/board/notation.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

// A board as a plain array, and the rules that need nothing else. It shares only vocabulary with the engine, and
// is written to be checked by eye: never make it clever.
namespace model {

using match3::Colour;
using match3::Fall;
using match3::Kind;
using match3::Match;
using match3::Piece;
using match3::Position;
using match3::Shape;
using match3::Size;
using Positions = std::vector<Position>;

/// One value for each cell.
template <class T> class Array {
public:
    Array() = default;
    explicit Array(Size size) : size_{size}, values_(index({size.rows, 0})) {}

    [[nodiscard]] Size size() const { return size_; }
    T& operator[](Position cell) { return values_.at(index(cell)); }
    /// The default value for a position off the board.
    T operator[](Position cell) const { return size_.contains(cell) ? values_[index(cell)] : T{}; }
    bool operator==(const Array&) const = default;

private:
    [[nodiscard]] std::size_t index(Position cell) const {
        const int offset = cell.row * size_.columns + cell.column;
        return static_cast<std::size_t>(offset);
    }

    Size size_{};
    std::vector<T> values_;
};

using Board = Array<Piece>;

/// The wanted cells in cell order: column by column from the left, each from the bottom up.
template <class Wanted> Positions cells_where(Size size, Wanted wanted) {
    Positions cells;
    for (int column = 0; column < size.columns; ++column)
        for (int row = size.rows - 1; row >= 0; --row)
            if (wanted(Position{row, column})) cells.push_back({row, column});
    return cells;
}

inline Positions all_cells(Size size) {
    return cells_where(size, [](Position /*cell*/) { return true; });
}

inline Positions in_reading_order(Size size) {
    Positions cells;
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column) cells.push_back({row, column});
    return cells;
}

template <class Range> bool contains(const Range& cells, Position cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

inline std::string to_string(const Board& board) {
    std::string text;
    for (const Position cell : in_reading_order(board.size()))
        text += (cell.column == 0 && cell.row > 0 ? "/" : "") + match3::to_string(board[cell]);
    return text;
}

template <match3::AnyGrid G> Board board_of(const G& grid, Size size = G::Cells::board_size) {
    Board board{size};
    for (const Position cell : all_cells(size)) board[cell] = grid[cell];
    return board;
}

template <match3::AnyGrid G> G grid_of(const Board& board) {
    G grid;
    for (const Position cell : all_cells(board.size())) match3::set_piece_type(grid, cell, board[cell]);
    return grid;
}

/// To keep a piece out of matches, leave it off the board that is searched.
struct Matching {
    bool specials = true;
    bool squares = false;

    [[nodiscard]] bool alike(Piece a, Piece b) const {
        if (a.has_colour() || b.has_colour()) return a.colour == b.colour;
        return specials && a.is_special() && a.kind == b.kind;
    }
};

/// How many like pieces follow `cell` in one direction.
inline int alike_beyond(const Board& board, Matching matching, Position cell, int down, int right) {
    int count = 0;
    while (matching.alike(board[cell], board[{cell.row + (count + 1) * down, cell.column + (count + 1) * right}]))
        ++count;
    return count;
}

inline bool is_square(const Board& board, Matching matching, Position top_left) {
    const Match square{top_left, 4, Shape::square};
    return matching.squares && std::all_of(square.begin(), square.end(),
                                           [&](Position cell) { return matching.alike(board[top_left], board[cell]); });
}

/// Horizontal matches in reading order, vertical ones by column, then squares in reading order.
inline std::vector<Match> find_matches(const Board& board, Matching matching, int min_length = 3) {
    std::vector<Match> matches;
    const auto add_run = [&](Position first, int down, int right, Shape shape) {
        if (!matching.alike(board[first], board[first]) || alike_beyond(board, matching, first, -down, -right) > 0)
            return;
        const int length = 1 + alike_beyond(board, matching, first, down, right);
        if (length >= min_length) matches.push_back({first, length, shape});
    };
    const Positions cells = in_reading_order(board.size());
    for (const Position cell : cells) add_run(cell, 0, 1, Shape::horizontal);
    for (int column = 0; column < board.size().columns; ++column)
        for (int row = 0; row < board.size().rows; ++row) add_run({row, column}, 1, 0, Shape::vertical);
    for (const Position cell : cells)
        if (min_length <= 4 && is_square(board, matching, cell)) matches.push_back({cell, 4, Shape::square});
    return matches;
}

inline bool is_matched(const Board& board, Matching matching, Position cell) {
    const auto beyond = [&](int down, int right) { return alike_beyond(board, matching, cell, down, right); };
    const auto square = [&](int up, int left) {
        return is_square(board, matching, {cell.row - up, cell.column - left});
    };
    return beyond(0, -1) + beyond(0, 1) >= 2 || beyond(-1, 0) + beyond(1, 0) >= 2 || square(0, 0) || square(0, 1) ||
           square(1, 0) || square(1, 1);
}

/// The cells of the matches, each once and in cell order.
inline Positions cells_of(const std::vector<Match>& matches, Size size) {
    Array<int> count{size};
    for (const Match& match : matches)
        for (const Position cell : match) ++count[cell];
    return cells_where(size, [&](Position cell) { return count[cell] > 0; });
}

inline std::vector<Fall> apply_gravity(Board& board) {
    std::vector<Fall> falls;
    for (const Position from : all_cells(board.size())) {
        Position to = from;
        while (to.row + 1 < board.size().rows && board[{to.row + 1, to.column}].is_empty()) ++to.row;
        if (board[from].is_empty() || to == from) continue;
        std::swap(board[from], board[to]);
        falls.push_back({from, to});
    }
    return falls;
}

/// On a tie, the colour whose last piece comes latest in reading order.
inline Colour commonest_colour(const Board& board) {
    std::array<int, match3::max_colours + 1> counts{};
    const auto count = [&](Colour colour) -> int& { return counts.at(static_cast<std::size_t>(colour)); };
    const Positions cells = in_reading_order(board.size());
    for (const Position cell : cells) count(board[cell].colour) += board[cell].has_colour() ? 1 : 0;
    Colour best = Colour::none;
    for (const Position cell : cells)
        if (count(board[cell].colour) >= count(best)) best = board[cell].colour;
    return best;
}

} // namespace model
