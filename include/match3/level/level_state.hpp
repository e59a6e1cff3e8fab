#pragma once

#include <match3/level/blueprint.hpp>
#include <match3/level/obstacles/obstacles.hpp>

#include <array>
#include <cstdint>

namespace match3 {

/// What changes in a level as it is played, apart from the pieces.
template <AnyCellSet Cells> struct LevelState {
    struct Supplied {
        int count = 0;
        /// Counted only as far as the supply's interval.
        int moves_waited = 0;
    };

    /// The cascade with which a level starts if its board has holes or matches. It ends at rest, or at the first input
    /// that changes the board.
    struct Opening {
        /// The pieces that were placed or scripted, which alone may match. A cell stays in the set when its piece pops,
        /// for the special that may take its place, until something else falls in.
        Cells by_design{};
        /// How many random pieces it had to recolour.
        int recolours = 0;
        bool is_running = false;
    };

    Obstacles<Cells> obstacles{};
    /// Cells whose obstacle has lost its point to this round's matches.
    Cells worn{};
    /// Cells whose piece has outlived a hit on its cover, and sits out the rest of this round's pops.
    Cells resting{};
    /// How many have been collected for each goal.
    std::array<std::int64_t, max_goals> collected{};
    std::array<Supplied, max_supplies> supplied{};
    /// A bit for each obstacle type of which one was destroyed since the board last settled.
    std::uint32_t destroyed_types = 0;
    static_assert(max_obstacle_types <= 32);
    Opening opening{};
};

} // namespace match3
