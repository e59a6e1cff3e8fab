#pragma once

#include <match3/events/events.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace match3 {

/// What the player points a booster at.
enum class Aim : std::uint8_t { nothing, cell, two_neighbours };

/// What a host needs to offer a booster that it knows only at run time.
struct BoosterInfo {
    BoosterId id{};
    std::string_view name{};
    Aim aim = Aim::nothing;
    /// The loss from which it lets the game go on, or `undecided`.
    Outcome averts = Outcome::undecided;
};

/// The most of one booster that an inventory holds.
inline constexpr int max_stock = 65535;

/// Some of one booster, by its name.
struct BoosterCount {
    std::string booster{};
    int count = 0;

    friend bool operator==(const BoosterCount&, const BoosterCount&) = default;
};

[[nodiscard]] constexpr std::optional<BoosterId> find_booster(std::span<const BoosterInfo> boosters,
                                                              std::string_view name) {
    for (const BoosterInfo& booster : boosters)
        if (booster.name == name) return booster.id;
    return std::nullopt;
}

} // namespace match3
