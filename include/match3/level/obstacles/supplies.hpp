#pragma once

#include <match3/level/blueprint.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace match3::detail {

/// The obstacles that have yet to enter with new pieces.
class Supplies {
public:
    struct Progress {
        int entered = 0;
        /// Counted only as far as the supply's interval.
        int moves_waited = 0;
    };

    /// For each of the level's supplies.
    std::array<Progress, max_supplies> progress{};

    /// The blueprint must outlive it.
    explicit Supplies(const Blueprint& level) : plans_{level.supplies} {}

    [[nodiscard]] MATCH3_INLINE std::size_t size() const { return plans_.size(); }
    [[nodiscard]] const Blueprint::Supply& operator[](std::size_t supply) const { return plans_[supply]; }

    /// How many one supply has yet to bring, and how many of a type they all have.
    [[nodiscard]] int left_in(std::size_t supply) const { return plans_[supply].total - progress[supply].entered; }
    [[nodiscard]] int still_to_enter(ObstacleId type) const {
        int count = 0;
        for (std::size_t supply = 0; supply < size(); ++supply)
            if (plans_[supply].obstacle.type == type) count += left_in(supply);
        return count;
    }

    /// Whether one has waited long enough, and whether it would then enter beside that many of its type.
    [[nodiscard]] bool is_ready(std::size_t supply) const {
        return left_in(supply) > 0 && progress[supply].moves_waited >= plans_[supply].interval;
    }
    [[nodiscard]] bool is_due(std::size_t supply, int on_board) const {
        return is_ready(supply) && on_board < plans_[supply].most_on_board;
    }

    void wait(int moves) {
        for (std::size_t supply = 0; supply < size(); ++supply) {
            int& waited = progress[supply].moves_waited;
            waited = moves < plans_[supply].interval - waited ? waited + moves : plans_[supply].interval;
        }
    }

    /// Counts one as entered, and returns it.
    PlacedObstacle release(std::size_t supply) {
        progress[supply] = {progress[supply].entered + 1, 0};
        return plans_[supply].obstacle;
    }

private:
    std::span<const Blueprint::Supply> plans_;
};

} // namespace match3::detail
