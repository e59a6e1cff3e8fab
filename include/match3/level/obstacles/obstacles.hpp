#pragma once

#include <match3/level/blueprint.hpp>
#include <match3/level/obstacles/layer_map.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3 {

/// The obstacles on a board, and the cell sets that the rules ask about, which it keeps in step with them.
/// Each call takes the blueprint that defines their types.
template <AnyCellSet Cells> class Obstacles {
public:
    /// Riders share the occupants' map: a cell has one or the other.
    [[nodiscard]] MATCH3_INLINE constexpr const ObstacleMap<Cells>& in(Layer layer) const {
        return maps_[map_of(layer)];
    }
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& floors() const { return in(Layer::floor).cells(); }
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& covers() const { return in(Layer::cover).cells(); }
    [[nodiscard]] MATCH3_INLINE constexpr Cells occupants() const { return in(Layer::occupant).cells() - riders_; }
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& riders() const { return riders_; }
    /// Riders, and occupants that fall.
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& loose() const { return loose_; }
    /// Covered cells, and occupants that do not fall.
    [[nodiscard]] MATCH3_INLINE constexpr Cells held() const {
        return covers() | (in(Layer::occupant).cells() - loose_);
    }
    /// Covers under which the piece does not match.
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& cages() const { return cages_; }
    [[nodiscard]] MATCH3_INLINE constexpr const Cells& of_type(ObstacleId type) const {
        return by_type_[static_cast<std::size_t>(type)];
    }

    /// The obstacles of all types that pass a test.
    template <class Test> [[nodiscard]] MATCH3_INLINE Cells where(const Blueprint& level, Test test) const {
        Cells cells;
        for (std::size_t type = 0; type < level.obstacles.size(); ++type)
            cells |= by_type_[type].only_if(test(level.obstacles[type]));
        return cells;
    }

    /// Into a cell that has none in that layer.
    void add(const Blueprint& level, Position at, PlacedObstacle obstacle) {
        const Obstacle& type = level[obstacle.type];
        const Cells cell = Cells::of(at);
        maps_[map_of(type.layer)].set(at, obstacle);
        by_type_[static_cast<std::size_t>(obstacle.type)] |= cell;
        riders_ |= cell.only_if(type.layer == Layer::rider);
        loose_ |= cell.only_if(type.layer == Layer::rider || (type.layer == Layer::occupant && type.falls));
        cages_ |= cell.only_if(type.layer == Layer::cover && !type.piece_matches);
    }

    /// Returns what was there.
    constexpr PlacedObstacle remove(Layer layer, Position at) {
        const PlacedObstacle obstacle = in(layer)[at];
        const Cells cell = Cells::of(at).only_if(static_cast<bool>(obstacle));
        maps_[map_of(layer)].set(at, {});
        by_type_[static_cast<std::size_t>(obstacle.type)] -= cell;
        if (layer == Layer::cover) {
            cages_ -= cell;
        } else if (layer != Layer::floor) {
            riders_ -= cell;
            loose_ -= cell;
        }
        return obstacle;
    }

    /// Leaves an obstacle with `hits` points, above 0.
    MATCH3_INLINE constexpr void weaken(Layer layer, Position at, int hits) {
        maps_[map_of(layer)].set(at, {in(layer)[at].type, static_cast<std::uint8_t>(hits)});
    }

    /// Exchanges the loose obstacles of two cells, either of which may have none.
    void exchange(const Blueprint& level, Position a, Position b) {
        const PlacedObstacle first = remove(Layer::occupant, a);
        if (const PlacedObstacle second = remove(Layer::occupant, b)) add(level, a, second);
        if (first) add(level, b, first);
    }

private:
    MATCH3_INLINE static constexpr std::size_t map_of(Layer layer) { return (static_cast<std::size_t>(layer) + 1) / 2; }
    static_assert(Layer::occupant == Layer{1} && Layer::rider == Layer{2} && Layer::cover == Layer{3});

    std::array<ObstacleMap<Cells>, 3> maps_{};
    std::array<Cells, max_obstacle_types> by_type_{};
    Cells riders_{};
    Cells loose_{};
    Cells cages_{};
};

} // namespace match3
