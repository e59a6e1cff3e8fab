#pragma once

#include <match3/events/sinks.hpp>
#include <match3/level/level_state.hpp>
#include <match3/play/stage.hpp>

#include <cstddef>

namespace match3::detail {

/// What one hit, or one set of pops, does to a level's obstacles.
template <class BoardState, class Sink> class Wear {
    using Cells = typename BoardState::Cells;
    using Points = typename BoardState::Rules::Scoring;

public:
    MATCH3_INLINE Wear(const Blueprint& level, LevelState<Cells>& state, BoardState& table, int wave, Sink& sink)
        : level_{level}, state_{state}, table_{table}, wave_{wave}, sink_{sink} {}

    /// A match wears the covers on it, and the cover or else the occupant of each cell beside it.
    void by_match(const Cells& cells) {
        const Cells covers = state_.obstacles.covers();
        const Cells beside = cells.neighbours() - cells - state_.worn;
        state_.resting |= cells & covers;
        state_.worn |= damage(Layer::occupant, (beside & state_.obstacles.occupants()) - covers, &Damage::beside);
        if (covers.empty()) return;
        state_.worn |= damage(Layer::cover, (cells & covers) - state_.worn, &Damage::match);
        state_.worn |= damage(Layer::cover, beside & covers, &Damage::beside);
    }

    /// An effect wears the cover, else the occupant, else a floor with nothing on it. A piercing one wears all.
    void by_effect(const Cells& cells, HitKind hit) {
        const Cells covers = cells & state_.obstacles.covers();
        const Cells occupants = cells & state_.obstacles.occupants();
        const Cells pieces = table_.grid.occupied();
        // The floor under a piece that pops gets its hit from that.
        const Cells shielded = hit == HitKind::piercing ? pieces - covers : pieces | covers | occupants;
        damage(Layer::cover, covers, &Damage::effect);
        damage(Layer::occupant, hit == HitKind::piercing ? occupants : occupants - covers, &Damage::effect);
        damage(Layer::floor, (cells & state_.obstacles.floors()) - shielded, &Damage::effect);
    }

    /// A pop ends the piece's rider and wears the floor.
    void by_pop(const Cells& cells, Cause cause) {
        for (const Position cell : cells& state_.obstacles.riders()) {
            table_.statistics.score += Points::obstacle_hit();
            destroy(Layer::rider, cell);
        }
        const Cells floors = cells & state_.obstacles.floors();
        if (cause == Cause::match)
            state_.worn |= damage(Layer::floor, floors - state_.worn, &Damage::match);
        else
            damage(Layer::floor, floors, &Damage::effect);
    }

    void by_exit(const Cells& cells) {
        for (const Position cell : cells) {
            table_.statistics.score += Points::obstacle_collected();
            emit(sink_, event::ObstacleCollected{cell, take(Layer::occupant, cell), wave_});
        }
    }

private:
    /// Takes a point from each obstacle in `cells` that this damages, and returns their cells.
    MATCH3_INLINE Cells damage(Layer layer, const Cells& cells, bool Damage::* source) {
        return cells.empty() ? cells : damage_each(layer, cells, source);
    }
    MATCH3_NOINLINE Cells damage_each(Layer layer, Cells cells, bool Damage::* source) {
        cells &= state_.obstacles.where(
            level_, [&](const Obstacle& type) { return type.layer == layer && type.damaged_by.*source; });
        table_.statistics.score += cells.size() * Points::obstacle_hit();
        for (const Position cell : cells) {
            if (const int left = state_.obstacles.in(layer)[cell].hits - 1; left > 0) {
                state_.obstacles.weaken(layer, cell, left);
                emit(sink_, event::ObstacleHit{cell, layer, state_.obstacles.in(layer)[cell], wave_});
            } else {
                destroy(layer, cell);
            }
        }
        return cells;
    }

    void destroy(Layer layer, Position cell) {
        // A freed piece must not join matches that have been scored without it.
        if (layer == Layer::cover) state_.resting |= Cells::of(cell) & state_.obstacles.cages();
        const ObstacleId type = take(layer, cell);
        state_.destroyed_types |= 1U << static_cast<unsigned>(type);
        emit(sink_, event::ObstacleDestroyed{cell, layer, type, wave_});
    }

    ObstacleId take(Layer layer, Position cell) {
        const ObstacleId type = state_.obstacles.remove(layer, cell).type;
        for (std::size_t i = 0; i < level_.goals.size(); ++i)
            if (level_.goals[i].type == Blueprint::Goal::Type::collect_obstacle && level_.goals[i].obstacle == type)
                ++state_.collected[i];
        return type;
    }

    const Blueprint& level_;
    LevelState<Cells>& state_;
    BoardState& table_;
    int wave_;
    Sink& sink_;
};

} // namespace match3::detail
