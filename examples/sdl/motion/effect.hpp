#pragma once

#include "../geometry.hpp"

#include <match3/events/mirror.hpp>

#include <cstdint>
#include <string>

namespace game {

/// Something that is drawn for a moment and is no part of the board. Places are in cells.
struct Effect {
    enum class Type : std::uint8_t { pop, crumble, leave, hit, shockwave, flight, points, banner };

    Type type{};
    Point at{};
    /// Where a hit or a flight comes from.
    Point source{};
    /// What pops, flies or fires; or what crumbles or leaves.
    match3::Piece piece{};
    match3::PlacedObstacle obstacle{};
    std::string text{};
    Seconds duration = 0.45F;
    Seconds start = 0;

    /// Below 0 while it waits for its start, and 1 at its end.
    [[nodiscard]] float progress(Seconds now) const { return (now - start) / duration; }
};

} // namespace game
