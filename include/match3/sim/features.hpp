#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/position.hpp>

#include <cstddef>
#include <cstdint>

namespace match3 {

/// The planes of an observation. Obstacles are described by what they do, so that a plane means the same in
/// every level, whatever types it defines. Later releases only add planes at the end.
enum class Feature : std::uint8_t { // NOLINT(readability-enum-initial-value): the first two start runs of planes
    /// One plane for each colour from 1, then one for each kind of special from Kind::blast.
    first_colour = 0,
    first_special = max_colours,
    /// A cell from which an effect will fire again, even if a new special has taken the spent one's place.
    lit = first_special + special_kinds,
    /// Neither gap nor wall.
    open,
    wall,
    spawner,
    exit,
    /// These four hold hit points, or a countdown's moves. All others hold 0 or 1.
    floor,
    occupant,
    rider,
    cover,
    /// What is in the cell cannot be swapped.
    held,
    /// The piece does not match.
    caged,
    /// An obstacle that no match damages.
    match_proof,
    stops_lines,
    spreads,
    leaves_by_exit,
    /// An obstacle or piece that an unmet goal asks for.
    wanted,
};
inline constexpr int feature_count = static_cast<int>(Feature::wanted) + 1;

/// How many numbers write_planes() writes for a board of that size.
[[nodiscard]] constexpr std::size_t observation_size(Size board) {
    return static_cast<std::size_t>(feature_count) * static_cast<std::size_t>(board.rows * board.columns);
}

} // namespace match3
