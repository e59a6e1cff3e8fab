#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/level/blueprint.hpp>

namespace match3::detail {

template <class Visit> constexpr void for_each_position(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column) visit(Position{row, column});
}

/// The cells of a level that pass a test.
template <AnyCellSet Cells, class Test> [[nodiscard]] Cells cells_where(const Blueprint& level, Test test) {
    Cells cells;
    for_each_position(level.size, [&](Position at) {
        if (test(level[at])) cells.insert(at);
    });
    return cells;
}

} // namespace match3::detail
