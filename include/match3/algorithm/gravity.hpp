#pragma once

#include <match3/algorithm/falls.hpp>
#include <match3/board/grid.hpp>

namespace match3 {

/// What gets in the way of a straight fall. By default nothing.
template <AnyCellSet Cells> struct Shafts {
    /// Cells that stop falling pieces, and whose own contents stay.
    Cells barriers{};
    /// Cells that pieces pass through but never rest in. Each has a cell that is not a gap somewhere below.
    Cells gaps{};
    /// Cells with something that falls although it is not a piece.
    Cells loose{};
};

/// Lets pieces fall straight down, keeping their order.
template <AnyGrid G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr Falls<Cells> apply_gravity(G& grid, const Shafts<typename G::Cells>& shafts = {}) {
    using Ops = detail::PlaneOps<G::rows, G::columns>;
    const Cells before = grid.occupied() | shafts.loose;
    const Cells solid = shafts.barriers | shafts.gaps;
    Cells full = before;
    G falling_grid = grid;
    const auto unsupported = [&]() MATCH3_INLINE { return (~(full | solid)).above(shafts.barriers) & full; };
    // Closes the lowest hole of every column at once.
    const auto drop = [&](Cells cells) MATCH3_INLINE {
        do {
            falling_grid.drop(cells);
            full = Ops::dropped(full, cells);
            cells = full & shafts.gaps;
        } while (cells.any());
    };

    const Cells moving = unsupported();
    // Most rounds leave one hole in a column or three. Three passes cost less than guessing which.
    drop(moving);
    drop(unsupported());
    drop(unsupported());
    for (Cells cells = unsupported(); cells.any(); cells = unsupported()) drop(cells);
    grid = falling_grid;
    return {moving, full - (before - moving)};
}

} // namespace match3
