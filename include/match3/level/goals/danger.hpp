#pragma once

#include <match3/level/level_parts.hpp>

#include <cstddef>
#include <cstdint>

// What threatens a level besides its limits, as hints and bots weigh it.
namespace match3::detail {

/// The sooner a countdown runs out, the more it threatens.
template <AnyCellSet Cells> Danger danger_of_countdowns(const Obstacles<Cells>& obstacles) {
    Danger danger;
    for (const Position cell : obstacles.countdowns()) {
        const int moves = obstacles.in(Layer::rider)[cell].hits;
        danger.threat += whole_goal / moves;
        danger.is_fatal = danger.is_fatal || moves == 1;
    }
    return danger;
}

/// A cascade can wipe out a small patch of what spreads, so one that is wanted in greater numbers should grow first.
template <AnyCellSet Cells> std::int64_t threat_of_dying_out(const Blueprint& level, const LevelParts<Cells>& parts) {
    constexpr int safe_patch = 4;
    std::int64_t threat = 0;
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Blueprint::Goal& goal = level.goals[i];
        if (goal.type != Blueprint::Goal::Type::collect_obstacle || !level[goal.obstacle].spreads) continue;
        const int patch = parts.obstacles.of_type(goal.obstacle).size();
        if (patch < safe_patch && patch < goal.count - parts.goals.collected[i])
            threat += whole_goal / goal.count * (safe_patch - patch) * 2;
    }
    return threat;
}

} // namespace match3::detail
