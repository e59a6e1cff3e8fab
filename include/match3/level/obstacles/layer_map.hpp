#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/events/events.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// At most one obstacle in each cell: one layer of a level.
template <AnyCellSet Cells> class LayerMap {
public:
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& cells() const { return cells_; }
    /// None for a position off the board.
    [[nodiscard]] MATCH3_INLINE constexpr PlacedObstacle operator[](Position cell) const {
        return Cells::board_size.contains(cell) ? slots_[Cells::board_size.index_of(cell)] : PlacedObstacle{};
    }

    /// Leaves the obstacle in a cell with `hits` points, above 0.
    MATCH3_INLINE constexpr void weaken(Position cell, std::uint8_t hits) {
        slots_[Cells::board_size.index_of(cell)].hits = hits;
    }

    MATCH3_INLINE constexpr void put(Position cell, PlacedObstacle obstacle) {
        slots_[Cells::board_size.index_of(cell)] = obstacle;
        cells_.insert(cell);
    }

    MATCH3_INLINE constexpr void clear(Position cell) {
        slots_[Cells::board_size.index_of(cell)] = {};
        cells_.erase(cell);
    }

private:
    Cells cells_{};
    std::array<PlacedObstacle, std::size_t{Cells::board_size.rows} * Cells::board_size.columns> slots_{};
};

} // namespace match3::detail
