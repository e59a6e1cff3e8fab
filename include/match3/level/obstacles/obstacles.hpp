#pragma once

#include <match3/level/obstacles/layers.hpp>
#include <match3/play/stage.hpp>

#include <cstdint>

namespace match3::detail {

/// What a level's obstacles do. It knows the flags of a type, and no type's name.
template <AnyCellSet Cells> class Obstacles : public ObstacleLayers<Cells> {
    using Layers = ObstacleLayers<Cells>;

public:
    using Layers::covers, Layers::floors, Layers::in, Layers::occupants, Layers::of_types, Layers::riders;

    /// What it remembers within a turn.
    struct Marks {
        /// Cells whose obstacle has lost its point to this round's matches.
        Cells worn{};
        /// Cells whose piece has outlived a hit on its cover, and sits out the rest of this round's pops.
        Cells resting{};
        /// The types of which one was destroyed since the board last settled.
        TypeSet destroyed{};
    };

    Marks marks{};

    /// None yet. The blueprint and its traits must outlive it.
    Obstacles(const Blueprint& level, const TypeTraits& traits) : Layers{level}, traits_{&traits} {}

    /// Takes them all off the board.
    void clear() {
        this->clear_layers();
        marks = {};
    }

    // What they forbid

    [[nodiscard]] MATCH3_INLINE CellLocks<Cells> locks() const {
        return {this->held() | marks.resting, this->cages() | marks.resting, this->loose()};
    }

    [[nodiscard]] Cells line_stoppers() const { return of_types(traits_->line_stoppers); }

    // What damages them. None of these changes anything.

    /// Quick tests for whether a hit on `cells`, or their pop, can have any damage.
    [[nodiscard]] MATCH3_INLINE bool may_feel(const Cells& cells, HitKind kind) const {
        const Cells solid = covers() | occupants();
        if (kind != HitKind::match) return cells.intersects(solid | floors());
        return solid.any() && (cells | cells.neighbours()).intersects(solid);
    }
    [[nodiscard]] MATCH3_INLINE bool may_feel_pop(const Cells& cells) const {
        return cells.intersects(floors() | riders());
    }

    /// A match wears the covers on it, and the cover or else the occupant of each cell beside it.
    [[nodiscard]] MATCH3_INLINE ObstacleDamage<Cells> damage_by_match(const Cells& cells) const {
        const Cells beside = cells.neighbours() - cells - marks.worn;
        const Cells on_covers =
            ((cells - marks.worn) & of_types(traits_->covers.match)) | (beside & of_types(traits_->covers.beside));
        const Cells on_occupants = (beside & of_types(traits_->occupants.beside)) - covers();
        return {.covers = on_covers,
                .occupants = on_occupants,
                .worn = on_covers | on_occupants,
                .saved = cells & covers()};
    }

    /// An effect wears the cover, else the occupant, else a floor with nothing on it. A piercing one wears all.
    [[nodiscard]] MATCH3_INLINE ObstacleDamage<Cells> damage_by_effect(const Cells& cells, const Cells& pieces,
                                                                       HitKind kind) const {
        const bool pierces = kind == HitKind::piercing;
        // The floor under a piece that pops gets its hit from that.
        const Cells shielded = pierces ? pieces - covers() : pieces | covers() | occupants();
        return {.covers = cells & of_types(traits_->covers.effect),
                .occupants = (cells & of_types(traits_->occupants.effect)) - covers().only_if(!pierces),
                .floors = (cells & of_types(traits_->floors.effect)) - shielded};
    }

    /// A pop ends the piece's rider and wears the floor.
    [[nodiscard]] MATCH3_INLINE ObstacleDamage<Cells> damage_by_pop(const Cells& cells, Cause cause) const {
        const bool by_match = cause == Cause::match;
        const Cells on_floors = (cells & of_types(by_match ? traits_->floors.match : traits_->floors.effect)) -
                                marks.worn.only_if(by_match);
        return {.riders = cells & riders(), .floors = on_floors, .worn = on_floors.only_if(by_match)};
    }

    /// The cells in which an effect would pop or damage something.
    [[nodiscard]] Cells hittable(const Cells& pieces) const {
        const Cells uncovered =
            pieces | of_types(traits_->occupants.effect) | (of_types(traits_->floors.effect) - occupants());
        return of_types(traits_->covers.effect) | (uncovered - covers());
    }

    // Taking damage: note() it, and then hit() each of its cells.

    MATCH3_INLINE void note(const ObstacleDamage<Cells>& damage) {
        marks.worn |= damage.worn;
        marks.resting |= damage.saved;
    }

    /// Takes a point, or a rider, and returns what is left: its type, with no hits if it is destroyed.
    MATCH3_INLINE PlacedObstacle hit(Layer layer, Position cell) {
        const PlacedObstacle obstacle = in(layer)[cell];
        if (layer != Layer::rider && obstacle.hits > 1) {
            this->weaken(layer, cell, obstacle.hits - 1);
            return {obstacle.type, static_cast<std::uint8_t>(obstacle.hits - 1)};
        }
        // A freed piece must not join matches that have been scored without it.
        if (layer == Layer::cover && this->cages().contains(cell)) marks.resting.insert(cell);
        marks.destroyed.insert(obstacle.type);
        this->remove(layer, cell);
        return {obstacle.type, 0};
    }

    /// The pops of a round, or of an action outside one, are over.
    MATCH3_INLINE void end_pops() { marks.worn = marks.resting = {}; }

    // Moving

    /// The contents of two movable cells have changed places.
    MATCH3_INLINE void exchange(Position a, Position b) {
        if (this->loose().contains(a) || this->loose().contains(b)) exchange_loose(a, b);
    }

    /// Those that leave by an exit, and those among them that are free to go from these cells.
    [[nodiscard]] Cells leavers() const { return of_types(traits_->leavers); }
    [[nodiscard]] MATCH3_INLINE Cells leaving_from(const Cells& exits) const {
        return (of_types(traits_->leavers) & exits) - covers();
    }

    // After each move

    [[nodiscard]] Cells countdowns() const { return of_types(traits_->countdowns); }

    /// Takes moves from a countdown, and returns those left. One that runs out keeps its last count.
    int tick(Position cell, int moves) {
        const int left = in(Layer::rider)[cell].hits - moves;
        if (left > 0) this->weaken(Layer::rider, cell, left);
        return left > 0 ? left : 0;
    }

    [[nodiscard]] Cells spreaders() const { return of_types(traits_->spreaders); }
    [[nodiscard]] TypeSet due_to_spread() const { return traits_->spreaders - marks.destroyed; }

    /// The cells beside a type. It shuns an exit by which it would have to leave at once.
    [[nodiscard]] Cells room_to_spread(ObstacleId type, const Cells& exits) const {
        return this->of_type(type).neighbours() - exits.only_if(traits_->leavers.contains(type));
    }

    MATCH3_INLINE void forget_destroyed() { marks.destroyed = {}; }

private:
    MATCH3_NOINLINE void exchange_loose(Position a, Position b) {
        const PlacedObstacle first = this->remove(Layer::occupant, a);
        if (const PlacedObstacle second = this->remove(Layer::occupant, b)) this->add(a, second);
        if (first) this->add(b, first);
        // A mark may be for the floor, which stays, or for what has just moved. So both cells have it now.
        if (marks.worn.contains(a) != marks.worn.contains(b)) marks.worn |= Cells::of(a) | Cells::of(b);
    }

    const TypeTraits* traits_;
};

} // namespace match3::detail
