#pragma once

#include <match3/rules/booster_info.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace match3 {

/// What verify() lets a replay do.
struct Terms {
    /// The boosters that the player may add to those of the starting game, before it starts or during it.
    std::vector<BoosterCount> boosters{};
    /// Allows any, for a replay that you trust.
    bool any_boosters = false;
    /// Bounds the time that verifying takes. A usual move takes 6 to 18 steps.
    std::int64_t most_steps = 2'000'000;
    /// Accepts a version 1 replay whose moves in mid-cascade held back a countdown, creeper or supply.
    bool any_pace = false;
};

/// Why a replay was not accepted.
struct Divergence {
    /// The first input that fails, counted from 0; nothing if the fault is in the start or the claims.
    std::optional<std::size_t> input{};
    std::string cause{};
    /// It ran into `Terms::most_steps`, and had found nothing wrong until then. The replay may be honest.
    bool gave_up = false;

    [[nodiscard]] std::string message() const {
        return input ? "input " + std::to_string(*input) + " " + cause : cause;
    }
};

} // namespace match3
