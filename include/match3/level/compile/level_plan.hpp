#pragma once

#include <match3/level/flow/flow.hpp>
#include <match3/level/flow/reach.hpp>
#include <match3/level/goals/goals.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace match3::detail {

/// What never changes in a level, as cell sets of one capacity. Copies of a game share it.
template <int Rows, int Cols> struct LevelPlan {
    using Cells = CellSet<Rows, Cols>;

    Blueprint level;
    Terrain<Cells> terrain{};
    Grid<Rows, Cols, Pieces::coloured_specials> pieces{};
    Cells dealt{};
    Cells exits{};
    /// The cells from which no exit can be reached, and whether an exit can be fallen through. Both are worked out
    /// only if the level has something that leaves by one.
    Cells dead_ends{};
    bool has_raised_exit = false;
    LevelState<Cells> start{};
    /// Of each goal at the start, and at least 1.
    std::array<std::int64_t, max_goals> whole_effort{};
    bool acts_by_itself = false;
    /// Whether play can make a goal impossible.
    bool has_fragile_goal = false;

    explicit LevelPlan(Blueprint blueprint) : level{std::move(blueprint)} {
        lay_out();
        bool has_leavers = false;
        bool grows_barriers = false;
        acts_by_itself = !level.supplies.empty();
        for (const Obstacle& type : level.obstacles) {
            has_leavers = has_leavers || type.exits;
            grows_barriers = grows_barriers || (type.spreads && !type.falls);
            acts_by_itself = acts_by_itself || type.spreads || type.counts_down;
        }
        if (has_leavers) {
            const Reach<Cells> reach{level};
            const Cells always_fed = terrain.fed().only_if(!grows_barriers);
            has_raised_exit = reach.has_raised_exit();
            dead_ends = terrain.open() - reach.leading_to_an_exit(always_fed);
        }
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            const std::int64_t effort = Goals<Cells>{level, start, 0}.effort(i);
            whole_effort[i] = effort > 0 ? effort : 1;
            has_fragile_goal = has_fragile_goal || is_fragile(level.goals[i]);
        }
    }

    /// Whether there is no end to the pieces of this colour.
    [[nodiscard]] bool brings(Colour colour) const { return level.palette.offers(colour) && terrain.spawners().any(); }

    /// The cells in which a supplied obstacle may enter.
    [[nodiscard]] MATCH3_INLINE Cells fit_for(const Obstacle& type) const {
        return ~dead_ends.only_if(leaves_only_by_exit(type));
    }
    [[nodiscard]] bool can_supply(const Obstacle& type) const { return terrain.spawners().intersects(fit_for(type)); }

private:
    void lay_out() {
        const auto where = [&](auto test) {
            return cells_where<Cells>(level, [&](Position at) { return test(level[at]); });
        };
        using Cell = Blueprint::Cell;
        const auto board = whole_board<Cells>(level);
        exits = where([](const Cell& cell) { return cell.exit; });
        dealt = board - where([](const Cell& cell) { return !cell.dealt; });
        for (const Position at : board) {
            const Cell& cell = level[at];
            if (!cell.piece.is_empty()) pieces.put(Cells::of(at), cell.piece);
            for (const PlacedObstacle obstacle : {cell.floor, cell.occupant, cell.cover})
                if (obstacle) start.obstacles.add(level, at, obstacle);
        }
        terrain = {board - where([](const Cell& cell) { return cell.tile != Tile::open; }),
                   where([](const Cell& cell) { return cell.tile == Tile::gap; }),
                   where([](const Cell& cell) { return cell.spawner; })};
        terrain.block(start.obstacles.held());
    }

    [[nodiscard]] bool is_fragile(const Blueprint::Goal& goal) const {
        using Type = Blueprint::Goal::Type;
        if (goal.type == Type::score) return false;
        if (goal.type == Type::collect_colour) return !brings(goal.colour);
        const Obstacle& type = level[goal.obstacle];
        return (type.spreads && goal.type == Type::collect_obstacle) || (leaves_only_by_exit(type) && dead_ends.any());
    }
};

} // namespace match3::detail
