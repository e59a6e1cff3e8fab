#pragma once

#include "plain_board.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace match3::test {

/// Counts a level's goals from the pops and obstacles in the events, and compares that with what the game says.
class GoalLedger {
    using Type = Blueprint::Goal::Type;

public:
    GoalLedger() = default;
    explicit GoalLedger(std::vector<std::int64_t> remaining) : counted_{remaining}, reported_{std::move(remaining)} {}

    [[nodiscard]] bool all_met() const {
        return !counted_.empty() && std::all_of(counted_.begin(), counted_.end(), [](auto left) { return left <= 0; });
    }

    void hear(const Event& any, const Blueprint& level, Verdict& verdict) {
        if (const auto* progress = std::get_if<event::GoalProgressed>(&any)) {
            const auto goal = static_cast<std::size_t>(progress->goal);
            verdict.expect(goal < reported_.size() &&
                               std::exchange(reported_[goal], progress->remaining) != progress->remaining,
                           "a goal event reports no change, or no goal");
        }
        for (std::size_t i = 0; i < counted_.size(); ++i) counted_[i] -= progress_towards(level.goals[i], any);
    }

    void compare(const PlainBoard& board, const std::vector<std::int64_t>& remaining, Score score, Verdict& verdict) {
        for (std::size_t i = 0; i < counted_.size(); ++i) {
            const Blueprint::Goal& goal = board.level.goals[i];
            if (goal.type == Type::score) counted_[i] = goal.count - score;
            verdict.expect(remaining[i] == std::max<std::int64_t>(counted_[i], 0), "remaining() has miscounted a goal");
            verdict.expect(remaining[i] == reported_[i], "the goal events disagree with remaining()");
            if (goal.type == Type::clear)
                verdict.expect(remaining[i] >= board.count(goal.obstacle), "more is left to clear than the goal says");
        }
    }

private:
    /// What a supply brings was counted as left to clear before it entered.
    static int progress_towards(const Blueprint::Goal& goal, const Event& any) {
        const auto of_the_type = [&](ObstacleId type) {
            return (goal.type == Type::clear || goal.type == Type::collect_obstacle) && type == goal.obstacle ? 1 : 0;
        };
        if (const auto* pop = std::get_if<event::Popped>(&any))
            return goal.type == Type::collect_colour && pop->piece.colour == goal.colour ? 1 : 0;
        if (const auto* destroyed = std::get_if<event::ObstacleDestroyed>(&any)) return of_the_type(destroyed->type);
        if (const auto* collected = std::get_if<event::ObstacleCollected>(&any)) return of_the_type(collected->type);
        if (const auto* spread = std::get_if<event::ObstacleSpread>(&any))
            return goal.type == Type::clear ? -of_the_type(spread->obstacle.type) : 0;
        return 0;
    }

    std::vector<std::int64_t> counted_;
    std::vector<std::int64_t> reported_;
};

} // namespace match3::test
