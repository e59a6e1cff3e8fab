#pragma once

#include <match3/algorithm/falls.hpp>
#include <match3/board/grid.hpp>

#include <array>

namespace match3 {

namespace detail {

/// What gets in the way of a straight fall. By default nothing.
template <AnyCellSet Cells> struct Shafts {
    /// Cells that stop falling pieces, and whose own contents stay.
    Cells barriers{};
    /// Cells that pieces pass through but never rest in. Each has a cell that is not a gap somewhere below.
    Cells gaps{};
    /// Cells with something that falls although it is not a piece.
    Cells loose{};
};

} // namespace detail

/// Lets pieces fall straight down, keeping their order.
template <AnyGrid G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr Falls<Cells> apply_gravity(G& grid, const detail::Shafts<typename G::Cells>& shafts = {}) {
    using Ops = detail::PlaneOps<G::rows, G::columns>;
    const Cells before = grid.occupied() | shafts.loose;
    const Cells passable = ~(shafts.barriers | shafts.gaps);
    const Cells moving = (passable - before).above(shafts.barriers) & before;
    Cells full = before;
    const auto unsupported = [&]() MATCH3_INLINE { return (passable - full).above(shafts.barriers) & full; };

    if (shafts.gaps.empty()) {
        // Most rounds leave one hole in a column or three. Closing three costs less than guessing which.
        Cells holes;
        do {
            holes = passable - full;
            std::array<Cells, 3> over{}; // the cells with at least one, two and three holes below
            MATCH3_UNROLL
            for (Cells& cells : over) {
                cells = holes.above(shafts.barriers);
                holes &= cells;
            }
            const Cells odd = over[0] ^ over[1] ^ over[2];
            grid.drop(odd);
            grid.template move<2, 0>(over[1]);
            full = Ops::dropped(full, odd);
            full = (full - over[1]) | (full & over[1]).template shifted_within<2, 0>();
        } while (holes.any() && unsupported().any());
    } else {
        for (Cells cells = moving; cells.any(); cells = unsupported())
            for (; cells.any(); cells = full & shafts.gaps) {
                grid.drop(cells);
                full = Ops::dropped(full, cells);
            }
    }
    return {moving, full - (before - moving)};
}

} // namespace match3
