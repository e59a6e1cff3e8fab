#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/events/events.hpp>

#include <array>
#include <cstddef>

namespace match3 {

/// At most one obstacle in each cell: one layer of a level.
template <AnyCellSet Cells> class ObstacleMap {
public:
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& cells() const { return cells_; }
    /// None for a position off the board.
    [[nodiscard]] MATCH3_INLINE constexpr PlacedObstacle operator[](Position cell) const {
        return Cells::board_size.contains(cell) ? slots_[index(cell)] : PlacedObstacle{};
    }

    /// An obstacle without hit points empties the cell.
    MATCH3_INLINE constexpr void set(Position cell, PlacedObstacle obstacle) {
        slots_[index(cell)] = obstacle ? obstacle : PlacedObstacle{};
        cells_ = (cells_ - Cells::of(cell)) | Cells::of(cell).only_if(static_cast<bool>(obstacle));
    }

private:
    MATCH3_INLINE static constexpr std::size_t index(Position cell) {
        const int offset = cell.row * Cells::board_size.columns + cell.column;
        return static_cast<std::size_t>(offset);
    }

    Cells cells_{};
    std::array<PlacedObstacle, std::size_t{Cells::board_size.rows} * Cells::board_size.columns> slots_{};
};

} // namespace match3
