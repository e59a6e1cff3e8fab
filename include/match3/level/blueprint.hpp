#pragma once

#include <match3/level/obstacles/obstacle_type.hpp>
#include <match3/play/settings.hpp>
#include <match3/rules/booster_info.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace match3 {

/// Bounds that keep a level's state in a game of fixed size.
inline constexpr int max_obstacle_types = 24;
inline constexpr int max_hits = 255;
inline constexpr int max_supplies = 4;

enum class Tile : std::uint8_t { open, gap, wall };

/// A level that has been checked and whose names are resolved: what a game is built from.
struct Blueprint {
    struct Cell {
        Tile tile = Tile::open;
        /// The deal gives it a random colour.
        bool dealt = false;
        Piece piece{};
        /// `occupant` is an occupant, in a cell without a piece, or a rider on the cell's coloured piece.
        PlacedObstacle floor{};
        PlacedObstacle occupant{};
        PlacedObstacle cover{};
        bool spawner = false;
        bool exit = false;
    };

    struct Goal {
        enum class Type : std::uint8_t { score, clear, collect_colour, collect_obstacle };
        Type type = Type::score;
        Colour colour = Colour::none;
        ObstacleId obstacle{};
        /// The score to reach, or how many to collect. An obstacle is collected when it is destroyed or exits.
        std::int64_t count = 0;

        [[nodiscard]] constexpr bool names_an_obstacle() const {
            return type == Type::clear || type == Type::collect_obstacle;
        }
    };

    /// Falling occupants or riders that enter with new pieces, one at a time.
    struct Supply {
        PlacedObstacle obstacle{};
        int total = 0;
        /// None enters while this many of its type are on the board.
        int most_on_board = 1;
        /// Moves from the start to the first, and from each to the next: at least 1.
        int interval = 1;
    };

    std::string name{};
    Size size{};
    Palette palette{};
    Limit limit{};
    /// The types that the level uses. An ObstacleId is an index into it.
    std::vector<Obstacle> obstacles{};
    /// In reading order.
    std::vector<Cell> cells{};
    std::vector<Goal> goals{};
    std::vector<Supply> supplies{};
    /// For each column, the first pieces to enter it. No piece stands for a random one.
    std::vector<std::vector<Piece>> script{};
    std::vector<BoosterCount> boosters{};
    std::optional<std::array<std::int64_t, 3>> stars{};
    /// The name of its rule set.
    std::string rules{};

    [[nodiscard]] const Cell& operator[](Position cell) const { return cells[size.index_of(cell)]; }
    [[nodiscard]] Cell& operator[](Position cell) { return cells[size.index_of(cell)]; }
    [[nodiscard]] const Obstacle& operator[](ObstacleId id) const { return obstacles[static_cast<std::size_t>(id)]; }
};

} // namespace match3
