#pragma once

#include <match3/level/flow/flow.hpp>
#include <match3/level/obstacles/flags.hpp>

namespace match3::detail {

/// Nothing will ever move into or out of this cell, or pop in it.
[[nodiscard]] inline bool is_shut(const Blueprint& level, const Blueprint::Cell& cell) {
    return cell.tile != Tile::open || (cell.occupant && is_permanent(level[cell.occupant.type])) ||
           (cell.cover && is_permanent(level[cell.cover.type]));
}

/// Where things could ever get to on a level, once all that can be cleared away has been.
template <AnyCellSet Cells> class Reach {
public:
    explicit Reach(const Blueprint& level) : shape_{level}, flow_{shape_} {
        flow_.block(cells_where<Cells>(level, [&](const Blueprint::Cell& cell) { return is_shut(level, cell); }));
    }

    /// Its flow points into it.
    Reach(const Reach&) = delete;
    Reach& operator=(const Reach&) = delete;

    /// The cells from which swaps, falls and slides could lead to an exit. Nothing slides into `always_fed` ones.
    [[nodiscard]] Cells leading_to_an_exit(const Cells& always_fed = {}) const {
        return grown(flow_.exits(), [&](const Cells& cells) {
            return cells.neighbours() | flow_.before_a_fall(cells) | flow_.before_a_slide(cells - always_fed);
        });
    }

    /// Whether something could fall straight out of an exit.
    [[nodiscard]] bool can_fall_past_an_exit() const {
        return flow_.exits().intersects(flow_.before_a_fall(flow_.free()));
    }

    /// The cells into which no new piece can ever fall or slide.
    [[nodiscard]] Cells never_refilled() const {
        return flow_.free() - grown(flow_.spawners(), [&](const Cells& cells) {
                   return flow_.after_a_fall(cells) | flow_.after_a_slide(cells);
               });
    }

private:
    template <class Step> [[nodiscard]] Cells grown(const Cells& start, Step step) const {
        Cells cells;
        for (Cells more = start & flow_.free(); more.any(); more = (step(more) & flow_.free()) - cells) cells |= more;
        return cells;
    }

    FlowShape<Cells> shape_;
    Flow<Cells> flow_;
};

} // namespace match3::detail
