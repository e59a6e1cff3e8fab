#pragma once

#include <match3/board/grid.hpp>
#include <match3/level/blueprint.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace match3::detail {

/// What has been collected for a level's goals. GoalStanding says what that comes to.
class Goals {
    using Type = Blueprint::Goal::Type;

public:
    /// For each goal.
    std::array<std::int64_t, max_goals> collected{};

    /// The blueprint must outlive it.
    explicit Goals(const Blueprint& level) : goals_{level.goals} {}

    [[nodiscard]] MATCH3_INLINE std::size_t size() const { return goals_.size(); }
    [[nodiscard]] MATCH3_INLINE const Blueprint::Goal& operator[](std::size_t goal) const { return goals_[goal]; }

    /// The pieces in `cells` are about to leave the grid.
    template <AnyGrid G> MATCH3_INLINE void credit_pieces(const G& grid, const typename G::Cells& cells) {
        for (std::size_t goal = 0; goal < size(); ++goal)
            if (goals_[goal].type == Type::collect_colour)
                collected[goal] += (grid.of(goals_[goal].colour) & cells).size();
    }

    /// One was destroyed, or left by an exit.
    void credit_obstacle(ObstacleId type) {
        for (std::size_t goal = 0; goal < size(); ++goal)
            if (goals_[goal].type == Type::collect_obstacle && goals_[goal].obstacle == type) ++collected[goal];
    }

private:
    std::span<const Blueprint::Goal> goals_;
};

} // namespace match3::detail
