#pragma once

#include <match3/algorithm/falls.hpp>
#include <match3/level/obstacles/layer_map.hpp>
#include <match3/level/obstacles/type_set.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// Where a level's obstacles lie, and the cell sets that the rules ask about, which it keeps in step with them.
template <AnyCellSet Cells> class ObstacleLayers {
public:
    /// None yet. The blueprint defines their types, and must outlive it.
    explicit ObstacleLayers(const Blueprint& level) : ObstacleLayers{level.obstacles.data()} {}

    /// Riders share the occupants' map: a cell has one or the other.
    [[nodiscard]] MATCH3_INLINE const LayerMap<Cells>& in(Layer layer) const { return maps_[map_of(layer)]; }

    [[nodiscard]] Layer layer_of(ObstacleId type) const { return definition_of(type).layer; }

    /// The obstacle in one layer of a cell, if any.
    [[nodiscard]] PlacedObstacle at(Position cell, Layer layer) const {
        const PlacedObstacle found = layer <= Layer::cover ? in(layer)[cell] : PlacedObstacle{};
        return found && layer_of(found.type) == layer ? found : PlacedObstacle{};
    }

    [[nodiscard]] MATCH3_INLINE const Cells& floors() const { return in(Layer::floor).cells(); }
    [[nodiscard]] MATCH3_INLINE const Cells& covers() const { return in(Layer::cover).cells(); }
    [[nodiscard]] MATCH3_INLINE Cells occupants() const { return in(Layer::occupant).cells() - riders_; }
    [[nodiscard]] MATCH3_INLINE const Cells& riders() const { return riders_; }
    /// Riders, and occupants that fall.
    [[nodiscard]] MATCH3_INLINE const Cells& loose() const { return loose_; }
    /// Covered cells, and occupants that do not fall.
    [[nodiscard]] MATCH3_INLINE Cells held() const { return covers() | (in(Layer::occupant).cells() - loose_); }
    /// Covers under which the piece does not match.
    [[nodiscard]] MATCH3_INLINE const Cells& cages() const { return cages_; }

    [[nodiscard]] MATCH3_INLINE const Cells& of_type(ObstacleId type) const {
        return by_type_[static_cast<std::size_t>(type)];
    }

    [[nodiscard]] MATCH3_INLINE Cells of_types(TypeSet types) const {
        Cells cells;
        for (const ObstacleId type : types) cells |= of_type(type);
        return cells;
    }

    /// Into a cell that has none in that layer.
    MATCH3_NOINLINE void add(Position at, PlacedObstacle obstacle) {
        const Obstacle& type = definition_of(obstacle.type);
        maps_[map_of(type.layer)].put(at, obstacle);
        by_type_[static_cast<std::size_t>(obstacle.type)].insert(at);
        if (type.layer == Layer::rider) riders_.insert(at);
        if (type.layer == Layer::rider || (type.layer == Layer::occupant && type.falls)) loose_.insert(at);
        if (type.layer == Layer::cover && !type.piece_matches) cages_.insert(at);
    }

    /// Returns what was there, if anything.
    MATCH3_NOINLINE PlacedObstacle remove(Layer layer, Position at) {
        const PlacedObstacle obstacle = in(layer)[at];
        if (!obstacle) return obstacle;
        maps_[map_of(layer)].clear(at);
        by_type_[static_cast<std::size_t>(obstacle.type)].erase(at);
        if (layer == Layer::cover) {
            cages_.erase(at);
        } else if (layer != Layer::floor) {
            riders_.erase(at);
            loose_.erase(at);
        }
        return obstacle;
    }

    /// The loose obstacles go where the contents of their cells went.
    void follow(const Falls<Cells>& falls) {
        for (const Position cell : loose_& falls.from) add(falls.destination(cell), remove(Layer::occupant, cell));
    }

protected:
    void clear_layers() { *this = ObstacleLayers{types_}; }

    /// Leaves an obstacle with `hits` points, above 0.
    MATCH3_INLINE void weaken(Layer layer, Position at, int hits) {
        maps_[map_of(layer)].weaken(at, static_cast<std::uint8_t>(hits));
    }

private:
    explicit ObstacleLayers(const Obstacle* types) : types_{types} {}

    MATCH3_INLINE static constexpr std::size_t map_of(Layer layer) { return (static_cast<std::size_t>(layer) + 1) / 2; }
    static_assert(Layer::occupant == Layer{1} && Layer::rider == Layer{2} && Layer::cover == Layer{3});

    [[nodiscard]] const Obstacle& definition_of(ObstacleId type) const {
        return types_[static_cast<std::size_t>(type)];
    }

    std::array<LayerMap<Cells>, 3> maps_{};
    std::array<Cells, max_obstacle_types> by_type_{};
    Cells riders_{};
    Cells loose_{};
    Cells cages_{};
    const Obstacle* types_;
};

} // namespace match3::detail
