#pragma once

#include <match3/algorithm/match_rules.hpp>
#include <match3/level/compile/level_plan.hpp>
#include <match3/play/piece_source.hpp>
#include <match3/play/stage.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

// Whether a goal can still be met. Every answer errs on the side of hope, and allows for any booster.
namespace match3::detail {

/// Whether `needed` more pieces could pop of a colour that no spawner brings at random.
template <class BoardState>
bool has_enough_pieces(const Blueprint& level, const BoardState& table, Colour colour, std::int64_t needed) {
    // A shuffle may give any piece a colour that has a weight.
    std::int64_t pieces = (level.palette.offers(colour) ? table.grid.occupied() : table.grid.of(colour)).size();
    // A match may leave a special of its colour behind.
    const auto suffice = [&] {
        return pieces + (triggers<typename BoardState::Rules>.coloured.empty() ? 0 : pieces / 2) >= needed;
    };
    // A reseeded copy has no script, and hopes for all of the level's.
    const ScriptedPieces& source = table.source;
    const auto script = source.empty() ? std::span{level.script} : source.columns();
    for (std::size_t column = 0; column < script.size() && column < source.progress().size(); ++column)
        for (std::size_t next = source.progress()[column]; next < script[column].size() && !suffice(); ++next)
            pieces += script[column][next].colour == colour ? 1 : 0;
    return suffice();
}

/// Whether enough obstacles could be destroyed or collected for a goal that needs `needed` more.
template <int Rows, int Cols>
bool has_enough_obstacles(const LevelPlan<Rows, Cols>& plan, const LevelState<CellSet<Rows, Cols>>& state,
                          const Blueprint::Goal& goal, std::int64_t needed) {
    const Obstacle& type = plan.level[goal.obstacle];
    const auto on_board = state.obstacles.of_type(goal.obstacle);
    const int to_come = plan.can_supply(type) ? still_to_enter(plan.level, state, goal.obstacle) : 0;
    const bool can_grow =
        type.spreads &&
        (to_come > 0 || (type.falls ? on_board : on_board.neighbours()).intersects(plan.terrain.open()));
    if (can_grow && goal.type == Blueprint::Goal::Type::collect_obstacle) return true;
    return (on_board & plan.fit_for(type)).size() + to_come >= needed;
}

template <int Rows, int Cols, class BoardState>
MATCH3_NOINLINE bool has_impossible_goal(const LevelPlan<Rows, Cols>& plan,
                                         const LevelState<CellSet<Rows, Cols>>& state, const BoardState& table) {
    using Type = Blueprint::Goal::Type;
    const Goals<CellSet<Rows, Cols>> goals{plan.level, state, table.statistics.score};
    for (std::size_t i = 0; i < plan.level.goals.size(); ++i) {
        const Blueprint::Goal& goal = plan.level.goals[i];
        const std::int64_t needed = goals.remaining(i);
        if (needed == 0 || goal.type == Type::score) continue;
        const bool possible =
            goal.type == Type::collect_colour
                ? plan.brings(goal.colour) || has_enough_pieces(plan.level, table, goal.colour, needed)
                : has_enough_obstacles(plan, state, goal, needed);
        if (!possible) return true;
    }
    return false;
}

/// A cascade can wipe out a small patch of what spreads, so one that is wanted in greater numbers should grow first.
template <AnyCellSet Cells> std::int64_t threat_of_dying_out(const Blueprint& level, const LevelState<Cells>& state) {
    constexpr int safe_patch = 4;
    std::int64_t threat = 0;
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Blueprint::Goal& goal = level.goals[i];
        if (goal.type != Blueprint::Goal::Type::collect_obstacle || !level[goal.obstacle].spreads) continue;
        const int patch = state.obstacles.of_type(goal.obstacle).size();
        if (patch < safe_patch && patch < goal.count - state.collected[i])
            threat += whole_goal / goal.count * (safe_patch - patch) * 2;
    }
    return threat;
}

} // namespace match3::detail
