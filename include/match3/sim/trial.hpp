#pragma once

#include <match3/play/settings.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace match3 {

/// Set from any thread, or a signal handler, to end a simulation early.
using StopFlag = std::atomic<bool>;

/// No simulated game is longer. One that its level would let go on counts as unfinished.
inline constexpr int max_horizon = 10'000;

/// How a level is to be simulated.
struct Trial {
    Seed seed{};
    /// What each move takes from a time limit. Bots have no clock of their own.
    Duration move_time = std::chrono::seconds{2};
    /// A game that runs out of moves or time goes on to this many moves, to learn what a longer limit would give.
    /// It is never below the level's limit. By default it is twice that limit, and at least 10 more.
    std::optional<int> horizon{};

    [[nodiscard]] constexpr Status check() const {
        if (horizon && (*horizon < 0 || *horizon > max_horizon)) return Reason::bad_move_limit;
        return Limit::of_time(move_time).check();
    }

    /// The moves for which there is time. A move may start while any is left.
    [[nodiscard]] constexpr std::int64_t moves_within(Duration time) const {
        return (time + move_time - Duration{1}) / move_time;
    }
    /// The moves that a limit allows, at most max_horizon.
    [[nodiscard]] constexpr int moves_allowed(const Limit& limit) const {
        std::int64_t moves = (std::min)(limit.moves.value_or(max_horizon), max_horizon);
        if (limit.time) moves = (std::min)(moves, moves_within(*limit.time));
        return static_cast<int>(moves);
    }
    [[nodiscard]] constexpr int horizon_for(const Limit& limit) const {
        const int allowed = moves_allowed(limit);
        return std::clamp(horizon.value_or(allowed + (std::max)(allowed, 10)), allowed, max_horizon);
    }
};

} // namespace match3
