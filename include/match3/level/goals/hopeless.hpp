#pragma once

#include <match3/level/level_plan.hpp>
#include <match3/play/piece_source.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

// Whether a goal can still be met. Every answer errs on the side of hope, and allows for any booster.
namespace match3::detail {

/// The pieces that a game has and will be given by its script, and whether its rules have specials of a colour.
template <AnyGrid G> struct PiecesAhead {
    const G& grid;
    const ScriptedPieces& script;
    Kinds coloured_specials;
};

/// Whether `needed` more pieces could pop of a colour that no spawner brings at random.
template <AnyGrid G>
bool has_enough_pieces(const Blueprint& level, const PiecesAhead<G>& ahead, Colour colour, std::int64_t needed) {
    // A shuffle may give any piece a colour that has a weight.
    std::int64_t pieces = (level.palette.offers(colour) ? ahead.grid.occupied() : ahead.grid.of(colour)).size();
    const auto suffice = [&] { return most_pops(pieces, ahead.coloured_specials) >= needed; };
    // A reseeded copy has no script, and hopes for all of the level's.
    const ScriptedPieces& source = ahead.script;
    const auto script = source.empty() ? std::span{level.script} : source.columns();
    for (std::size_t column = 0; column < script.size() && column < source.progress().size(); ++column)
        for (std::size_t next = source.progress()[column]; next < script[column].size() && !suffice(); ++next)
            pieces += script[column][next].colour == colour ? 1 : 0;
    return suffice();
}

/// Whether enough obstacles could be destroyed or collected for a goal that needs `needed` more.
template <int Rows, int Cols>
bool has_enough_obstacles(const LevelPlan<Rows, Cols>& plan, const LevelParts<CellSet<Rows, Cols>>& parts,
                          const Blueprint::Goal& goal, std::int64_t needed) {
    const Obstacle& type = plan.level[goal.obstacle];
    const auto on_board = parts.obstacles.of_type(goal.obstacle);
    const int to_come = plan.can_supply(type) ? parts.supplies.still_to_enter(goal.obstacle) : 0;
    const bool can_grow =
        type.spreads && (to_come > 0 || (type.falls ? on_board : on_board.neighbours()).intersects(parts.flow.cells()));
    if (can_grow && goal.type == Blueprint::Goal::Type::collect_obstacle) return true;
    return (on_board & plan.fit_for(type)).size() + to_come >= needed;
}

template <int Rows, int Cols, AnyGrid G>
MATCH3_NOINLINE bool has_impossible_goal(const LevelPlan<Rows, Cols>& plan,
                                         const LevelParts<CellSet<Rows, Cols>>& parts, const PiecesAhead<G>& ahead) {
    using Type = Blueprint::Goal::Type;
    const GoalStanding goals{plan.level, parts, plan.totals, 0};
    for (std::size_t i = 0; i < plan.level.goals.size(); ++i) {
        const Blueprint::Goal& goal = plan.level.goals[i];
        const std::int64_t needed = goals.remaining(i);
        if (needed == 0) continue;
        if (goal.names_an_obstacle() && !has_enough_obstacles(plan, parts, goal, needed)) return true;
        if (goal.type == Type::collect_colour && !plan.brings(goal.colour) &&
            !has_enough_pieces(plan.level, ahead, goal.colour, needed))
            return true;
    }
    return false;
}

} // namespace match3::detail
