#pragma once

#include <match3/level/flow/reach.hpp>
#include <match3/level/goals/standing.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace match3::detail {

/// What never changes in a level, as cell sets of one capacity. Copies of a game share it, and their parts point into
/// it.
template <int Rows, int Cols> struct LevelPlan {
    using Cells = CellSet<Rows, Cols>;

    Blueprint level;
    FlowShape<Cells> shape;
    TypeTraits traits;
    LevelParts<Cells> start;
    Grid<Rows, Cols, Pieces::coloured_specials> pieces{};
    Cells dealt;
    /// The cells from which no exit can be reached, and whether an exit can be fallen through. Both are worked out
    /// only if the level has something that leaves by one.
    Cells dead_ends{};
    bool can_fall_past_an_exit = false;
    GoalTotals totals{};
    bool acts_by_itself = false;
    /// Whether play can make a goal impossible.
    bool has_fragile_goal = false;

    MATCH3_NOINLINE explicit LevelPlan(Blueprint blueprint)
        : level{std::move(blueprint)}, shape{level}, traits{level}, start{level, shape, traits},
          dealt{cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.dealt; })},
          acts_by_itself{!level.supplies.empty()} {
        for_each_position(level.size, [&](Position at) {
            if (!level[at].piece.is_empty()) pieces.put(Cells::of(at), level[at].piece);
        });
        bool has_leavers = false;
        bool grows_barriers = false;
        for (const Obstacle& type : level.obstacles) {
            has_leavers = has_leavers || type.exits;
            grows_barriers = grows_barriers || (type.spreads && !type.falls);
            acts_by_itself = acts_by_itself || type.spreads || type.counts_down;
        }
        if (has_leavers) {
            const Reach<Cells> reach{level};
            can_fall_past_an_exit = reach.can_fall_past_an_exit();
            dead_ends = start.flow.cells() - reach.leading_to_an_exit(start.flow.fed().only_if(!grows_barriers));
        }
        const GoalStanding<Cells> goals{level, start, totals, 0};
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            const std::int64_t effort = goals.effort(i);
            totals.count[i] = goals.remaining(i);
            totals.effort[i] = effort > 0 ? effort : 1;
            has_fragile_goal = has_fragile_goal || is_fragile(level.goals[i]);
        }
    }

    LevelPlan(const LevelPlan&) = delete;
    LevelPlan& operator=(const LevelPlan&) = delete;

    /// Whether there is no end to the pieces of this colour.
    [[nodiscard]] bool brings(Colour colour) const {
        return level.palette.offers(colour) && start.flow.spawners().any();
    }

    /// The cells in which an obstacle is not stranded, and so in which a supplied one may enter.
    [[nodiscard]] MATCH3_INLINE Cells fit_for(const Obstacle& type) const {
        return ~dead_ends.only_if(leaves_only_by_exit(type));
    }

    [[nodiscard]] bool can_supply(const Obstacle& type) const {
        return start.flow.spawners().intersects(fit_for(type));
    }

private:
    [[nodiscard]] bool is_fragile(const Blueprint::Goal& goal) const {
        using Type = Blueprint::Goal::Type;
        if (goal.type == Type::collect_colour) return !brings(goal.colour);
        if (!goal.names_an_obstacle()) return false;
        const Obstacle& type = level[goal.obstacle];
        return (type.spreads && goal.type == Type::collect_obstacle) || (leaves_only_by_exit(type) && dead_ends.any());
    }
};

} // namespace match3::detail
