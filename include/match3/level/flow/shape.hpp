#pragma once

#include <match3/board/areas.hpp>
#include <match3/level/cells_where.hpp>

namespace match3::detail {

/// The part of a level's flow that never changes. Pieces rest in open cells, and fall through gaps.
template <AnyCellSet Cells> struct FlowShape {
    Cells open;
    Cells gaps;
    Cells spawners;
    Cells exits;
    Size size;

    explicit FlowShape(const Blueprint& level)
        : open{cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.tile == Tile::open; })},
          gaps{cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.tile == Tile::gap; })},
          spawners{cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.spawner; }) & open},
          exits{cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.exit; })}, size{level.size} {
        // A gap without an open cell on both sides carries nothing, so it may as well be a wall.
        gaps &= flood<1, 0>(open, gaps) & flood<-1, 0>(open, gaps);
    }
};

} // namespace match3::detail
