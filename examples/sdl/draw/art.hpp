#pragma once

#include "image.hpp"

#include <match3/board/piece.hpp>
#include <match3/level/obstacles/obstacle_type.hpp>

#include <string_view>

// Every picture in the game. No two things differ by colour alone.
namespace game {

Rgba colour_of(match3::Colour colour);
Art piece_art(match3::Piece piece);

/// An obstacle that the game does not know gets an emblem of its own from its id.
Art obstacle_art(const match3::Obstacle& type, match3::PlacedObstacle obstacle);
Art wall_art();
Art exit_art();

Art booster_art(std::string_view name);
Art padlock_art();
Art tick_art();

/// White, to be tinted.
Art star_art();
Art glow_art();
Art ring_art();
Art spark_art();
Art frame_art();

} // namespace game
