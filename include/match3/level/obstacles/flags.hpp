#pragma once

#include <match3/level/obstacles/obstacle_type.hpp>

#include <array>
#include <cstddef>
#include <string_view>

// The parts of an Obstacle, listed once for reading, writing, checking and hashing.
namespace match3::detail {

/// Indexed by Layer.
inline constexpr std::array<std::string_view, 4> layer_names{"floor", "occupant", "rider", "cover"};

[[nodiscard]] constexpr std::string_view name_of(Layer layer) {
    const auto index = static_cast<std::size_t>(layer);
    return index < layer_names.size() ? layer_names[index] : "unknown";
}

struct DamageSource {
    /// In a level file, and in the hash of a level.
    std::string_view key;
    std::string_view hashed_as;
    bool Damage::* member;
};

inline constexpr auto damage_sources = std::to_array<DamageSource>({
    {"match", "by_match", &Damage::match},
    {"beside", "by_match_beside", &Damage::beside},
    {"effect", "by_effect", &Damage::effect},
});

struct ObstacleFlag {
    /// In a level file, and in the hash of a level.
    std::string_view key;
    bool Obstacle::* member;
    /// Whether it means anything for a type, and what a designer is told if not.
    bool (*suits)(const Obstacle&);
    std::string_view otherwise;
};

template <Layer... Layers> bool lies_in(const Obstacle& type) { return ((type.layer == Layers) || ...); }

inline constexpr auto obstacle_flags = std::to_array<ObstacleFlag>({
    {"falls", &Obstacle::falls, lies_in<Layer::occupant>,
     "only an occupant can fall; a rider moves with its piece anyway"},
    {"stops_lines", &Obstacle::stops_lines, lies_in<Layer::occupant, Layer::cover>,
     "only an occupant or a cover can stop lines"},
    {"spreads", &Obstacle::spreads, lies_in<Layer::occupant>, "only an occupant can spread"},
    {"exits", &Obstacle::exits, [](const Obstacle& type) { return type.layer == Layer::occupant && type.falls; },
     "only an occupant that falls can exit"},
    {"counts_down", &Obstacle::counts_down, lies_in<Layer::rider>, "only a rider can count down"},
    {"piece_matches", &Obstacle::piece_matches, lies_in<Layer::cover>, "only a cover has a piece under it"},
});

/// The keys of one of these tables, after some others.
template <class Row, std::size_t Count, class... First>
[[nodiscard]] constexpr auto keys_of(const std::array<Row, Count>& table, First... first) {
    std::array<std::string_view, sizeof...(First) + Count> keys{first...};
    for (std::size_t i = 0; i < Count; ++i) keys[sizeof...(First) + i] = table[i].key;
    return keys;
}

[[nodiscard]] inline bool is_indestructible(const Obstacle& type) {
    return type.layer != Layer::rider && type.damaged_by == Damage{} && !type.exits;
}

[[nodiscard]] inline bool is_permanent(const Obstacle& type) { return is_indestructible(type) && !type.falls; }

[[nodiscard]] inline bool leaves_only_by_exit(const Obstacle& type) {
    return type.exits && type.damaged_by == Damage{};
}

} // namespace match3::detail
