#pragma once

#include <match3/algorithm/terrain.hpp>
#include <match3/level/goals.hpp>
#include <match3/level/level_turn.hpp>
#include <match3/level/wear.hpp>
#include <match3/play/open_stage.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

namespace match3 {

/// A level as the stage of a game, in the top left of a grid that is large enough. OpenStage describes the
/// members that the engine calls; the first few are for hosts.
template <int Rows, int Cols> class LevelStage {
public:
    using Cells = CellSet<Rows, Cols>;
    static constexpr bool pieces_slide = true;
    static constexpr bool has_goals = true;

    explicit LevelStage(Blueprint blueprint) {
        MATCH3_ASSERT(blueprint.size.rows <= Rows && blueprint.size.columns <= Cols);
        auto plan = std::make_shared<Plan>(Plan{std::move(blueprint)});
        const Blueprint& source = plan->level;
        Cells open;
        Cells gaps;
        Cells spawners;
        for (const Position at : Cells::rectangle({0, 0}, {source.size.rows - 1, source.size.columns - 1})) {
            const Blueprint::Cell& cell = source[at];
            open |= Cells::of(at).only_if(cell.tile == Tile::open);
            gaps |= Cells::of(at).only_if(cell.tile == Tile::gap);
            spawners |= Cells::of(at).only_if(cell.spawner);
            plan->exits |= Cells::of(at).only_if(cell.exit);
            plan->dealt |= Cells::of(at).only_if(cell.dealt);
            plan->pieces.put(Cells::of(at), cell.piece);
            for (const PlacedObstacle obstacle : {cell.floor, cell.occupant, cell.cover})
                if (obstacle) plan->start.obstacles.add(source, at, obstacle);
        }
        const detail::Goals<Cells> at_start{source, plan->start, 0};
        for (std::size_t i = 0; i < source.goals.size(); ++i)
            plan->whole_effort[i] = at_start.effort(i) > 0 ? at_start.effort(i) : 1;
        terrain_ = {open, gaps, spawners};
        plan_ = std::move(plan);
        set_state(plan_->start);
    }

    [[nodiscard]] const Blueprint& level() const { return plan_->level; }
    /// The obstacle in one layer of a cell, if any.
    [[nodiscard]] PlacedObstacle obstacle(Position cell, Layer layer) const {
        const PlacedObstacle found = obstacles().in(layer)[cell];
        return found && level()[found.type].layer == layer ? found : PlacedObstacle{};
    }
    [[nodiscard]] MATCH3_INLINE const Obstacles<Cells>& obstacles() const { return state_.obstacles; }
    [[nodiscard]] detail::Goals<Cells> goals(Score score) const { return {level(), state_, score}; }
    [[nodiscard]] const LevelState<Cells>& state() const { return state_; }
    void set_state(const LevelState<Cells>& state) {
        state_ = state;
        terrain_.block(obstacles().held());
    }

    [[nodiscard]] MATCH3_INLINE Size size() const { return level().size; }
    [[nodiscard]] MATCH3_INLINE Cells cells() const { return terrain_.open(); }
    [[nodiscard]] MATCH3_INLINE Restraints<Cells> restraints() const {
        return {obstacles().held() | state_.resting, obstacles().cages() | state_.resting, obstacles().loose()};
    }
    [[nodiscard]] MATCH3_INLINE Cells covered() const { return obstacles().covers(); }
    [[nodiscard]] Cells line_stoppers() const {
        return obstacles().where(level(), [](const Obstacle& type) { return type.stops_lines; });
    }
    [[nodiscard]] Cells hittable(const auto& grid) const {
        const auto damaged = [&](Layer layer) {
            return obstacles().where(
                level(), [&](const Obstacle& type) { return type.layer == layer && type.damaged_by.effect; });
        };
        const Cells uncovered =
            grid.occupied() | damaged(Layer::occupant) | (damaged(Layer::floor) - obstacles().occupants());
        return damaged(Layer::cover) | (uncovered - covered());
    }
    [[nodiscard]] Cells targets(const auto& table) const {
        return goals(table.statistics.score).targets(table.grid, hittable(table.grid) - table.fuses.lit());
    }

    template <class Table> bool deal(Table& table) {
        set_state(plan_->start);
        // A special that the level gives no colour is dealt one, if the rules colour its kind.
        const auto& fixed = plan_->pieces;
        const Cells tinted = fixed.of(detail::triggers<typename Table::Rules>.coloured) - fixed.coloured();
        table.grid = {};
        for (const Position cell : fixed.occupied() - tinted) table.grid.put(Cells::of(cell), fixed[cell]);
        auto arranger = table.arranger(plan_->dealt | tinted);
        const bool playable = arranger.recolour_playable();
        if (!playable && !arranger.recolour()) return false;
        for (const Position cell : tinted) table.grid.put(Cells::of(cell), {table.grid[cell].colour, fixed[cell].kind});
        // A board that starts in motion is judged, and shuffled if need be, when it comes to rest.
        return playable || unsettled(table.grid) || table.matches().any() ||
               !is_dead<typename Table::Rules>(table.grid, restraints());
    }
    void announce(auto& sink) const {
        for (const Layer layer : {Layer::floor, Layer::occupant, Layer::cover})
            announce_layer(layer, Cells::all(), sink);
    }

    template <class Table, class Sink>
    MATCH3_INLINE Cells absorb(Table& table, const Cells& cells, Blow blow, int wave, Sink& sink) {
        const Cells through = cells - covered();
        const Cells solid = covered() | obstacles().occupants();
        if (blow == Blow::match ? (cells | cells.neighbours()).intersects(solid)
                                : cells.intersects(solid | obstacles().floors()))
            wear_down(table, cells, blow, wave, sink);
        return through;
    }
    template <class Table, class Sink>
    MATCH3_INLINE void popping(Table& table, const Cells& cells, Cause cause, int wave, Sink& sink) {
        if (cells.intersects(obstacles().floors() | obstacles().riders())) wear(table, wave, sink).by_pop(cells, cause);
    }
    MATCH3_INLINE void leaving(const auto& grid, const Cells& cells) {
        std::size_t index = 0;
        for (const Blueprint::Goal& goal : level().goals) {
            if (goal.type == Blueprint::Goal::Type::collect_colour)
                state_.collected[index] += (grid.of(goal.colour) & cells).size();
            ++index;
        }
    }
    MATCH3_INLINE void collect(auto& table, auto& sink) {
        if (const Cells leavers = at_exits(); leavers.any()) wear(table, 0, sink).by_exit(leavers);
    }
    MATCH3_INLINE void end_pops() { state_.worn = state_.resting = {}; }
    MATCH3_INLINE void exchange(Position a, Position b) {
        if (!obstacles().loose().intersects(Cells::of(a) | Cells::of(b))) return;
        state_.obstacles.exchange(level(), a, b);
        if (state_.worn.contains(a) != state_.worn.contains(b)) state_.worn |= Cells::of(a) | Cells::of(b);
    }

    MATCH3_INLINE int fall(auto& grid, int first_wave, auto moved) {
        return terrain_.fall(grid, obstacles().loose(), first_wave,
                             [&](const Falls<Cells>& falls, int wave) MATCH3_INLINE {
                                 if (obstacles().loose().intersects(falls.from)) carry(falls);
                                 moved(falls, wave);
                             });
    }
    [[nodiscard]] MATCH3_INLINE Cells fillable(const auto& grid) const {
        return terrain_.fillable(grid, obstacles().loose());
    }
    [[nodiscard]] int entry_row(Position cell) const {
        return (terrain_.spawners() & Cells::rectangle({0, cell.column}, cell)).front().row;
    }
    MATCH3_INLINE Cells supply(const Cells& fresh, Random& random) {
        if (level().supplies.empty()) return {};
        detail::release_supplies(level(), state_, fresh, random);
        return fresh & obstacles().occupants();
    }
    MATCH3_INLINE void announce_supplied(const Cells& fresh, auto& sink) const {
        announce_layer(Layer::occupant, fresh, sink);
    }
    [[nodiscard]] MATCH3_INLINE bool unsettled(const auto& grid) const {
        return terrain_.can_move(grid, obstacles().loose()) || at_exits().any();
    }

    [[nodiscard]] bool goals_met(Score score) const { return goals(score).are_met(); }
    /// Each goal counts for `whole_goal` at the start.
    static constexpr std::int64_t whole_goal = 1 << 20;
    [[nodiscard]] std::int64_t effort_left(Score score) const {
        std::int64_t effort = 0;
        for (std::size_t i = 0; i < level().goals.size(); ++i)
            effort += goals(score).effort(i) * whole_goal / plan_->whole_effort[i];
        return effort;
    }
    template <class Sink>
    MATCH3_INLINE auto watching_goals([[maybe_unused]] const auto& table, [[maybe_unused]] Sink& sink,
                                      auto change) const {
        if constexpr (ListensTo<Sink, event::GoalProgressed>) {
            std::array<std::int64_t, max_goals> before{};
            for (std::size_t i = 0; i < level().goals.size(); ++i)
                before[i] = goals(table.statistics.score).remaining(i);
            const auto result = change();
            for (std::size_t i = 0; i < level().goals.size(); ++i)
                if (const std::int64_t now = goals(table.statistics.score).remaining(i); now != before[i])
                    sink(event::GoalProgressed{static_cast<int>(i), now});
            return result;
        } else {
            return change();
        }
    }
    Outcome end_turn(auto& table, int moves, auto& sink) {
        const std::uint32_t destroyed = std::exchange(state_.destroyed_types, 0);
        if (moves == 0) return Outcome::undecided;
        if (detail::tick_countdowns(level(), state_, moves, sink)) return Outcome::countdown_expired;
        detail::wait_for_supplies(level(), state_, moves);
        for (std::size_t type = 0; type < level().obstacles.size(); ++type) {
            if (!level().obstacles[type].spreads || (destroyed >> type & 1U) != 0) continue;
            // On an exit it would have to leave at once, and the board has already settled.
            const Cells barred = plan_->exits.only_if(level().obstacles[type].exits);
            detail::spread(level(), state_, table, static_cast<ObstacleId>(type), barred, moves, sink);
            terrain_.block(obstacles().held());
        }
        return Outcome::undecided;
    }

private:
    /// What never changes. Copies of a game share it.
    struct Plan {
        Blueprint level;
        Grid<Rows, Cols, Pieces::coloured_specials> pieces{};
        Cells dealt{};
        Cells exits{};
        LevelState<Cells> start{};
        std::array<std::int64_t, max_goals> whole_effort{};
    };

    template <class Table, class Sink>
    MATCH3_INLINE detail::Wear<Table, Sink> wear(Table& table, int wave, Sink& sink) {
        return {level(), state_, table, wave, sink};
    }
    MATCH3_NOINLINE void wear_down(auto& table, Cells cells, Blow blow, int wave, auto& sink) {
        const Cells held = obstacles().held();
        if (blow == Blow::match)
            wear(table, wave, sink).by_match(cells);
        else
            wear(table, wave, sink).by_effect(cells, blow);
        if (obstacles().held() != held) terrain_.block(obstacles().held());
    }
    MATCH3_NOINLINE void carry(const Falls<Cells>& falls) {
        for (const Position cell : obstacles().loose() & falls.from)
            state_.obstacles.add(level(), falls.destination(cell), state_.obstacles.remove(Layer::occupant, cell));
    }
    [[nodiscard]] MATCH3_INLINE Cells at_exits() const {
        const Cells there = (obstacles().loose() & plan_->exits) - covered();
        if (there.empty()) return there;
        return there & obstacles().where(level(), [](const Obstacle& type) { return type.exits; });
    }
    template <class Sink>
    MATCH3_INLINE void announce_layer([[maybe_unused]] Layer layer, [[maybe_unused]] const Cells& area,
                                      [[maybe_unused]] Sink& sink) const {
        if constexpr (ListensTo<Sink, event::ObstacleAdded>) {
            const auto& map = obstacles().in(layer);
            for (const Position cell : map.cells() & area)
                sink(event::ObstacleAdded{cell, level()[map[cell].type].layer, map[cell]});
        }
    }

    std::shared_ptr<const Plan> plan_;
    Terrain<Cells> terrain_{};
    LevelState<Cells> state_{};
};

} // namespace match3
