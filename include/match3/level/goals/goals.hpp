#pragma once

#include <match3/board/areas.hpp>
#include <match3/board/grid.hpp>
#include <match3/level/level_state.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// How many obstacles of a type the level's supplies have yet to bring.
template <AnyCellSet Cells>
[[nodiscard]] int still_to_enter(const Blueprint& level, const LevelState<Cells>& state, ObstacleId type) {
    int count = 0;
    for (std::size_t i = 0; i < level.supplies.size(); ++i)
        if (level.supplies[i].obstacle.type == type) count += level.supplies[i].total - state.supplied[i].count;
    return count;
}

/// How a level's goals stand. It only reads.
template <AnyCellSet Cells> class Goals {
    using Type = Blueprint::Goal::Type;

public:
    Goals(const Blueprint& level, const LevelState<Cells>& state, Score score)
        : level_{level}, state_{state}, score_{score} {}

    /// The points, pieces or obstacles that a goal still needs.
    [[nodiscard]] std::int64_t remaining(std::size_t index) const {
        const Blueprint::Goal& goal = level_.goals[index];
        if (goal.type == Type::clear)
            return state_.obstacles.of_type(goal.obstacle).size() + still_to_enter(level_, state_, goal.obstacle);
        const std::int64_t reached = goal.type == Type::score ? score_ : state_.collected[index];
        return reached < goal.count ? goal.count - reached : 0;
    }

    [[nodiscard]] bool are_met() const {
        for (std::size_t i = 0; i < level_.goals.size(); ++i)
            if (remaining(i) > 0) return false;
        return !level_.goals.empty();
    }

    /// Like remaining(), but in hit points, and in rows to fall for what must reach an exit.
    [[nodiscard]] std::int64_t effort(std::size_t index) const {
        const Blueprint::Goal& goal = level_.goals[index];
        const std::int64_t left = remaining(index);
        if (left == 0 || goal.type == Type::score || goal.type == Type::collect_colour) return left;
        const Obstacle& type = level_[goal.obstacle];
        // What spreads can be collected as new shoots, which have one point each.
        if (type.layer == Layer::rider || (type.spreads && !type.exits && goal.type != Type::clear)) return left;
        const auto& map = state_.obstacles.in(type.layer);
        const Cells cells = state_.obstacles.of_type(goal.obstacle);
        const auto cost = [&](int row, PlacedObstacle obstacle) -> int {
            return type.exits ? level_.size.rows - row : obstacle.hits;
        };
        if (left < cells.size()) return cheapest(cells, left, [&](Position cell) { return cost(cell.row, map[cell]); });

        std::int64_t work = 0;
        for (const Position cell : cells) work += cost(cell.row, map[cell]);
        std::int64_t to_come = left - cells.size();
        for (std::size_t i = 0; i < level_.supplies.size(); ++i) {
            const Blueprint::Supply& supply = level_.supplies[i];
            if (supply.obstacle.type != goal.obstacle) continue;
            const std::int64_t waiting = supply.total - state_.supplied[i].count;
            const std::int64_t needed = waiting < to_come ? waiting : to_come;
            work += needed * cost(-1, supply.obstacle);
            to_come -= needed;
        }
        return work + to_come; // the rest can only come by spreading
    }

    /// The cells in which a hit helps most: on an obstacle that a goal names or under one that must exit; failing
    /// those, on a piece of a wanted colour. `hittable` are those in which it does anything.
    template <AnyGrid G> [[nodiscard]] Cells targets(const G& grid, const Cells& hittable) const {
        Cells obstacles;
        Cells pieces;
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const Blueprint::Goal& goal = level_.goals[i];
            if (goal.type == Type::score || remaining(i) == 0) continue;
            if (goal.type == Type::collect_colour) {
                pieces |= grid.of(goal.colour);
            } else {
                const Cells cells = state_.obstacles.of_type(goal.obstacle);
                obstacles |= level_[goal.obstacle].exits ? flood<1, 0>(cells, Cells::all()) : cells;
            }
        }
        if (obstacles.intersects(hittable)) return obstacles & hittable;
        const Cells bare = pieces - state_.obstacles.covers();
        return (bare.intersects(hittable) ? bare : pieces) & hittable;
    }

private:
    /// The sum of the `count` lowest costs among more cells than that. A cost is from 1 to max_hits.
    static std::int64_t cheapest(const Cells& cells, std::int64_t count, auto cost) {
        std::array<std::uint16_t, max_hits + 1> with_cost{};
        for (const Position cell : cells) ++with_cost[static_cast<std::size_t>(cost(cell))];
        std::int64_t sum = 0;
        for (std::size_t each = 1; count > 0; count -= with_cost[each++])
            sum += static_cast<std::int64_t>(each) * (with_cost[each] < count ? with_cost[each] : count);
        return sum;
    }

    const Blueprint& level_;
    const LevelState<Cells>& state_;
    Score score_;
};

} // namespace match3::detail
