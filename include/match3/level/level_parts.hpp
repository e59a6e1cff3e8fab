#pragma once

#include <match3/level/flow/flow.hpp>
#include <match3/level/goals/goals.hpp>
#include <match3/level/obstacles/obstacles.hpp>
#include <match3/level/obstacles/supplies.hpp>

namespace match3::detail {

/// The cascade with which a level starts if its board has holes or matches. It ends at rest, or at the first input
/// that changes the board.
template <AnyCellSet Cells> struct Opening {
    /// The pieces that were placed or scripted, which alone may match. A cell stays in the set when its piece pops,
    /// for the special that may take its place, until something else falls in.
    Cells by_design{};
    /// How many random pieces it had to recolour.
    int recolours = 0;
    bool is_running = false;

    void follow(const Falls<Cells>& falls) {
        if (by_design.any()) by_design = falls.follow(by_design - (falls.to - falls.from));
    }

    /// The cells of `fresh` are being filled, and those of `drawn` among them by chance.
    MATCH3_INLINE void enter(const Cells& fresh, const Cells& drawn) {
        if (is_running) by_design = (by_design | fresh) - drawn;
    }

    MATCH3_INLINE void end() {
        if (is_running) *this = {.recolours = recolours};
    }
};

/// What changes in a level as it is played, apart from the pieces. What it is made from must outlive it.
template <AnyCellSet Cells> struct LevelParts {
    Flow<Cells> flow;
    Obstacles<Cells> obstacles;
    Supplies supplies;
    Goals goals;
    Opening<Cells> opening{};

    /// As the level starts.
    LevelParts(const Blueprint& level, const FlowShape<Cells>& shape, const TypeTraits& traits)
        : flow{shape}, obstacles{level, traits}, supplies{level}, goals{level} {
        for_each_position(level.size, [&](Position at) {
            for (const PlacedObstacle obstacle : {level[at].floor, level[at].occupant, level[at].cover})
                if (obstacle) obstacles.add(at, obstacle);
        });
        flow.block(obstacles.held());
    }
};

} // namespace match3::detail
