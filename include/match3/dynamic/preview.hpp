#pragma once

#include <match3/rules/scoring.hpp>

#include <cstdint>
#include <vector>

namespace match3 {

/// What an action is sure to do: all that happens before the first new piece enters.
struct DynamicPreview {
    Status status{};
    /// The cells that would be emptied, and the specials that would appear.
    std::vector<Position> cleared{};
    std::vector<event::SpecialMade> made{};
    /// What it adds to the statistics.
    Statistics gain{};
    /// How much nearer it brings a level's goals, for comparing with other actions.
    std::int64_t progress = 0;
};

} // namespace match3
