#pragma once

#include <match3/level/level.hpp>
#include <match3/level/level_parts.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// What each goal needs at the start of a game, and the effort that it takes, which is at least 1.
struct GoalTotals {
    std::array<std::int64_t, max_goals> count{};
    std::array<std::int64_t, max_goals> effort{};
};

/// How a level's goals stand. It only reads, and lasts as long as what it was made from.
template <AnyCellSet Cells> class GoalStanding {
    using Type = Blueprint::Goal::Type;

public:
    GoalStanding(const Blueprint& level, const LevelParts<Cells>& parts, const GoalTotals& totals, Score score)
        : level_{level}, parts_{parts}, totals_{totals}, score_{score} {}

    /// The points, pieces or obstacles that a goal still needs.
    [[nodiscard]] std::int64_t remaining(std::size_t index) const {
        const Blueprint::Goal& goal = parts_.goals[index];
        const auto short_of = [&](std::int64_t reached) { return reached < goal.count ? goal.count - reached : 0; };
        switch (goal.type) {
        case Type::score: return short_of(score_);
        case Type::collect_colour:
        case Type::collect_obstacle: return short_of(parts_.goals.collected[index]);
        case Type::clear: break;
        }
        return parts_.obstacles.of_type(goal.obstacle).size() + parts_.supplies.still_to_enter(goal.obstacle);
    }

    [[nodiscard]] std::array<std::int64_t, max_goals> all_remaining() const {
        std::array<std::int64_t, max_goals> counts{};
        for (std::size_t i = 0; i < size(); ++i) counts[i] = remaining(i);
        return counts;
    }

    [[nodiscard]] bool are_met() const {
        for (std::size_t i = 0; i < size(); ++i)
            if (remaining(i) > 0) return false;
        return size() > 0;
    }

    /// Like remaining(), but in hit points, and in cells to fall for what must reach an exit.
    [[nodiscard]] std::int64_t effort(std::size_t index) const {
        const Blueprint::Goal& goal = parts_.goals[index];
        const std::int64_t left = remaining(index);
        if (left == 0 || !goal.names_an_obstacle()) return left;
        const Obstacle& type = level_[goal.obstacle];
        // What spreads can be collected as new shoots, which have one point each.
        if (type.layer == Layer::rider || (type.spreads && !type.exits && goal.type != Type::clear)) return left;

        const auto& map = parts_.obstacles.in(type.layer);
        const Cells& cells = parts_.obstacles.of_type(goal.obstacle);
        const auto cost = [&](Position cell) -> int { return type.exits ? parts_.flow.way_out(cell) : map[cell].hits; };
        if (left < cells.size()) return cheapest(cells, left, cost);
        std::int64_t work = 0;
        for (const Position cell : cells) work += cost(cell);

        std::int64_t to_come = left - cells.size();
        for (std::size_t supply = 0; supply < parts_.supplies.size(); ++supply) {
            const PlacedObstacle item = parts_.supplies[supply].obstacle;
            if (item.type != goal.obstacle) continue;
            const std::int64_t waiting = parts_.supplies.left_in(supply);
            const std::int64_t needed = waiting < to_come ? waiting : to_come;
            work += needed * (type.exits ? parts_.flow.longest_way_out() : item.hits);
            to_come -= needed;
        }
        return work + to_come; // the rest can only come by spreading
    }

    /// Of all goals, each of which counts as whole_goal at the start.
    [[nodiscard]] std::int64_t effort_left() const {
        static_assert(Level::highest_score <= INT64_MAX / whole_goal);
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < size(); ++i) sum += effort(i) * whole_goal / totals_.effort[i];
        return sum;
    }

    /// The mean over the goals, each by its count or by the work done on it, whichever is further.
    [[nodiscard]] int percent_done() const {
        const auto share = [](std::int64_t left, std::int64_t whole) {
            return left < whole ? 1000 * (whole - left) / whole : 0;
        };
        std::int64_t thousandths = 0;
        for (std::size_t i = 0; i < size(); ++i) {
            const std::int64_t by_count = share(remaining(i), totals_.count[i]);
            const std::int64_t by_work = share(effort(i), totals_.effort[i]);
            thousandths += by_count > by_work ? by_count : by_work;
        }
        return size() == 0 ? 0 : static_cast<int>(thousandths / 10 / static_cast<std::int64_t>(size()));
    }

    /// Where the obstacles or pieces lie that a goal asks for. Nowhere if it is met, or asks for neither.
    template <AnyGrid G> [[nodiscard]] Cells wanted(std::size_t index, const G& grid) const {
        const Blueprint::Goal& goal = parts_.goals[index];
        if (remaining(index) == 0) return {};
        if (goal.names_an_obstacle()) return parts_.obstacles.of_type(goal.obstacle);
        return goal.type == Type::collect_colour ? grid.of(goal.colour) : Cells{};
    }

    /// The cells in which a hit helps most: on an obstacle that a goal names or in the way of one that must exit;
    /// failing those, on a piece of a wanted colour. `hittable` are those in which it does anything.
    template <AnyGrid G> [[nodiscard]] Cells targets(const G& grid, const Cells& hittable) const {
        Cells obstacles;
        Cells pieces;
        for (std::size_t i = 0; i < size(); ++i) {
            const Blueprint::Goal& goal = parts_.goals[i];
            const Cells cells = wanted(i, grid);
            if (goal.type == Type::collect_colour)
                pieces |= cells;
            else if (cells.any())
                obstacles |= level_[goal.obstacle].exits ? parts_.flow.ahead_of(cells) : cells;
        }
        if (obstacles.intersects(hittable)) return obstacles & hittable;
        const Cells bare = pieces - parts_.obstacles.covers();
        return (bare.intersects(hittable) ? bare : pieces) & hittable;
    }

private:
    [[nodiscard]] std::size_t size() const { return parts_.goals.size(); }

    /// The sum of the `count` lowest costs among more cells than that. A cost is at least 1, and counts as
    /// at most max_hits.
    static std::int64_t cheapest(const Cells& cells, std::int64_t count, auto cost) {
        std::array<std::uint16_t, max_hits + 1> with_cost{};
        for (const Position cell : cells) {
            const int its_cost = cost(cell);
            ++with_cost[static_cast<std::size_t>(its_cost < max_hits ? its_cost : max_hits)];
        }
        std::int64_t sum = 0;
        for (std::size_t each = 1; count > 0; count -= with_cost[each++])
            sum += static_cast<std::int64_t>(each) * (with_cost[each] < count ? with_cost[each] : count);
        return sum;
    }

    const Blueprint& level_;
    const LevelParts<Cells>& parts_;
    const GoalTotals& totals_;
    Score score_;
};

} // namespace match3::detail
