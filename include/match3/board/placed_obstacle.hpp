#pragma once

#include <cstdint>

// How events, games and levels all speak of an obstacle. What a type does is in level/obstacles/.
namespace match3 {

/// Where an obstacle lies: under the piece, in place of it, on it and moving with it, or over it.
enum class Layer : std::uint8_t { floor, occupant, rider, cover };

/// An index into the obstacle types of a level.
enum class ObstacleId : std::uint8_t {};

/// An obstacle in a cell; false if there is none.
struct PlacedObstacle {
    ObstacleId type{};
    /// Hit points, or the moves left on a countdown.
    std::uint8_t hits = 0;

    constexpr explicit operator bool() const { return hits != 0; }
    friend constexpr bool operator==(PlacedObstacle, PlacedObstacle) = default;
};

} // namespace match3
