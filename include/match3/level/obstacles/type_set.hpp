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

} // namespace match3::detail
