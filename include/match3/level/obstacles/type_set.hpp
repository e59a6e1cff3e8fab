#pragma once

#include <match3/level/blueprint.hpp>

#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// A set of a level's obstacle types. It is a range of their ids, from the lowest.
class TypeSet {
public:
    constexpr TypeSet() = default;

    /// The types that pass a test.
    template <class Test> [[nodiscard]] static TypeSet where(const Blueprint& level, Test test) {
        TypeSet types;
        for (std::size_t id = 0; id < level.obstacles.size(); ++id)
            if (test(level.obstacles[id])) types.insert(static_cast<ObstacleId>(id));
        return types;
    }

    constexpr void insert(ObstacleId id) { bits_ |= 1U << static_cast<unsigned>(id); }
    [[nodiscard]] constexpr bool contains(ObstacleId id) const {
        return (bits_ >> static_cast<unsigned>(id) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    constexpr TypeSet operator-(TypeSet other) const { return TypeSet{bits_ & ~other.bits_}; }

    // It is its own iterator.
    [[nodiscard]] constexpr TypeSet begin() const { return *this; }
    [[nodiscard]] static constexpr TypeSet end() { return {}; }
    constexpr ObstacleId operator*() const { return static_cast<ObstacleId>(lowest_bit(bits_)); }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    friend constexpr bool operator==(TypeSet, TypeSet) = default;

private:
    static_assert(max_obstacle_types <= 32);

    constexpr explicit TypeSet(std::uint32_t bits) : bits_{bits} {}

    std::uint32_t bits_ = 0;
};

/// A level's types, sorted by what they do.
struct TypeTraits {
    /// The types of one layer that each source damages.
    struct Weakness {
        TypeSet match{};
        TypeSet beside{};
        TypeSet effect{};

        Weakness(const Blueprint& level, Layer layer) {
            const auto to = [&](bool Damage::* source) {
                return TypeSet::where(
                    level, [&](const Obstacle& type) { return type.layer == layer && type.damaged_by.*source; });
            };
            match = to(&Damage::match);
            beside = to(&Damage::beside);
            effect = to(&Damage::effect);
        }
    };

    Weakness floors;
    Weakness occupants;
    Weakness covers;
    TypeSet line_stoppers;
    TypeSet leavers;
    TypeSet spreaders;
    TypeSet countdowns;

    explicit TypeTraits(const Blueprint& level)
        : floors{level, Layer::floor}, occupants{level, Layer::occupant}, covers{level, Layer::cover},
          line_stoppers{having(level, &Obstacle::stops_lines)}, leavers{having(level, &Obstacle::exits)},
          spreaders{having(level, &Obstacle::spreads)}, countdowns{having(level, &Obstacle::counts_down)} {}

private:
    static TypeSet having(const Blueprint& level, bool Obstacle::* flag) {
        return TypeSet::where(level, [&](const Obstacle& type) { return type.*flag; });
    }
};

} // namespace match3::detail
