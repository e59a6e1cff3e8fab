#pragma once

#include <match3/events/events.hpp>

#include <string>
#include <vector>

namespace match3 {

/// What takes a hit point from an obstacle.
struct Damage {
    /// A match that the cell itself is part of.
    bool match = false;
    /// A match in a cell that shares a side with it.
    bool beside = false;
    /// The effect of a special or booster.
    bool effect = false;

    friend constexpr bool operator==(Damage, Damage) = default;
};

/// One type of obstacle. It is only data: the built-in types use nothing that your own cannot.
struct Obstacle {
    std::string name{};
    Layer layer = Layer::occupant;
    /// Unused by a rider, which goes when its piece pops.
    Damage damaged_by{};
    /// An occupant that falls and can be swapped. Any other stops falling pieces.
    bool falls = false;
    /// A line effect hits it and goes no further.
    bool stops_lines = false;
    /// An occupant that takes a neighbouring common piece after each move that destroyed none of its type.
    bool spreads = false;
    /// A falling occupant that is collected at an exit.
    bool exits = false;
    /// A rider whose hit points are moves: the level is lost when they run out.
    bool counts_down = false;
    /// A cover under which the piece still matches. It must be damaged by that match.
    bool piece_matches = false;

    friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

[[nodiscard]] inline std::vector<Obstacle> built_in_obstacles() {
    constexpr Damage on_it{.match = true, .effect = true};
    constexpr Damage beside_it{.beside = true, .effect = true};
    return {
        {.name = "jelly", .layer = Layer::floor, .damaged_by = on_it},
        {.name = "crate", .damaged_by = beside_it},
        {.name = "stone", .damaged_by = {.effect = true}},
        {.name = "swirl", .damaged_by = beside_it, .falls = true, .stops_lines = true},
        {.name = "creeper", .damaged_by = beside_it, .spreads = true},
        {.name = "ingredient", .falls = true, .exits = true},
        {.name = "countdown", .layer = Layer::rider, .counts_down = true},
        {.name = "lock", .layer = Layer::cover, .damaged_by = on_it, .piece_matches = true},
        {.name = "cage", .layer = Layer::cover, .damaged_by = beside_it},
    };
}

} // namespace match3
