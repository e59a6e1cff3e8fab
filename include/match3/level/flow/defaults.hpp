#pragma once

#include <match3/level/blueprint.hpp>

// Where pieces enter and leave a level that does not say.
namespace match3::detail {

/// A spawner has only gaps between it and the edge behind it.
inline void add_default_spawners(Blueprint& level) {
    for (int column = 0; column < level.size.columns; ++column) {
        int row = 0;
        while (row + 1 < level.size.rows && level[{row, column}].tile == Tile::gap) ++row;
        level[{row, column}].spawner = level[{row, column}].tile == Tile::open;
    }
}

/// An exit has only gaps and walls ahead.
inline void add_default_exits(Blueprint& level) {
    for (int column = 0; column < level.size.columns; ++column) {
        int row = level.size.rows - 1;
        while (row > 0 && level[{row, column}].tile != Tile::open) --row;
        level[{row, column}].exit = level[{row, column}].tile == Tile::open;
    }
}

} // namespace match3::detail
