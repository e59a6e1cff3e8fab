#pragma once

#include <cstddef>
#include <cstdint>

namespace match3 {

/// The most rows, and the most columns, of any board.
inline constexpr int max_side = 32;

/// Row 0 is the top and column 0 the left.
struct Position {
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(Position, Position) = default;
};

struct Size {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr bool contains(Position cell) const {
        return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
               static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns);
    }
    /// The place in reading order of a cell that it contains.
    [[nodiscard]] constexpr std::size_t index_of(Position cell) const {
        const int index = cell.row * columns + cell.column;
        return static_cast<std::size_t>(index);
    }

    friend constexpr bool operator==(Size, Size) = default;
};

enum class Side : std::uint8_t { left, right };

/// How far an area reaches from its centre.
struct Radius {
    int cells = 0;
};

/// Whether two cells share a side.
[[nodiscard]] constexpr bool are_neighbours(Position a, Position b) {
    const std::int64_t rows = std::int64_t{a.row} - b.row;
    const std::int64_t columns = std::int64_t{a.column} - b.column;
    return (rows < 0 ? -rows : rows) + (columns < 0 ? -columns : columns) == 1;
}

} // namespace match3
