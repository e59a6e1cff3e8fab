#pragma once

#include <match3/level/compile/level_plan.hpp>
#include <match3/level/goals/hopeless.hpp>
#include <match3/level/obstacles/damage.hpp>
#include <match3/level/obstacles/supplies.hpp>
#include <match3/play/stage.hpp>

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
    static constexpr Ties ties = Ties::are_drawn;

    explicit LevelStage(Blueprint blueprint) {
        MATCH3_ASSERT(blueprint.size.rows <= Rows && blueprint.size.columns <= Cols);
        plan_ = std::make_shared<const Plan>(std::move(blueprint));
        terrain_ = plan_->terrain;
        state_ = plan_->start;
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
    [[nodiscard]] MATCH3_INLINE CellLocks<Cells> locks() const {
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
    [[nodiscard]] bool tells_apart(Position a, Position b) const {
        return obstacles().in(Layer::occupant)[a] != obstacles().in(Layer::occupant)[b];
    }
    [[nodiscard]] Cells targets(const auto& table) const {
        return goals(table.statistics.score).targets(table.grid, hittable(table.grid) - table.delayed.lit());
    }

    bool deal(auto& table) {
        const Random first = table.random;
        if (try_deal(table, table.ties())) return true;
        // The search is bounded, so on a tight board it may fail from one side and not from the other.
        table.random = first;
        return try_deal(table, Ties::go_right);
    }
    [[nodiscard]] MATCH3_INLINE bool is_opening() const { return state_.opening.is_running; }
    /// Whether the level was laid out to open with a fall or a match, and not merely with something on its exit.
    [[nodiscard]] bool has_planned_opening(const auto& table) const {
        return is_opening() && (terrain_.can_move(table.grid, obstacles().loose()) || table.matches().any());
    }
    [[nodiscard]] int opening_recolours() const { return state_.opening.recolours; }
    /// Takes the random pieces out of the matches into which they have fallen, and returns the matches that are left.
    MATCH3_NOINLINE auto calm_opening(auto& table, int wave, auto& sink) {
        state_.opening.recolours += table.unmatch(table.grid.coloured() - state_.opening.by_design, wave, sink);
        return table.matches();
    }
    MATCH3_INLINE void end_opening() {
        if (is_opening()) state_.opening = {.recolours = opening_recolours()};
    }
    void announce(auto& sink) const {
        for (const Layer layer : {Layer::floor, Layer::occupant, Layer::cover})
            announce_layer(layer, Cells::all(), sink);
    }

    template <class BoardState, class Sink>
    MATCH3_INLINE Cells absorb(BoardState& table, const Cells& cells, HitKind hit, int wave, Sink& sink) {
        const Cells through = cells - covered();
        const Cells solid = covered() | obstacles().occupants();
        if (hit == HitKind::match ? (cells | cells.neighbours()).intersects(solid)
                                  : cells.intersects(solid | obstacles().floors()))
            wear_down(table, cells, hit, wave, sink);
        return through;
    }
    template <class BoardState, class Sink>
    MATCH3_INLINE void popping(BoardState& table, const Cells& cells, Cause cause, int wave, Sink& sink) {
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
    [[nodiscard]] Cells departing(const auto& table) const {
        return at_exits().only_if(!table.old_rules.exits_can_be_missed);
    }
    MATCH3_INLINE void collect(auto& table, auto& sink) {
        if (const Cells arrived = at_exits(); arrived.any()) wear(table, 0, sink).by_exit(arrived);
    }
    MATCH3_INLINE void end_pops() { state_.worn = state_.resting = {}; }
    MATCH3_INLINE void exchange(Position a, Position b) {
        if (!obstacles().loose().intersects(Cells::of(a) | Cells::of(b))) return;
        state_.obstacles.exchange(level(), a, b);
        if (state_.worn.contains(a) != state_.worn.contains(b)) state_.worn |= Cells::of(a) | Cells::of(b);
    }

    template <class BoardState, class Sink, class Moved>
    MATCH3_HOT int fall(BoardState& table, int wave, Sink& sink, Moved moved) {
        const auto follow = [&](const Falls<Cells>& falls, int when) MATCH3_INLINE {
            if (is_opening() || obstacles().loose().intersects(falls.from)) carry(falls);
            moved(falls, when);
        };
        auto& grid = table.grid;
        for (;;) {
            if (plan_->has_raised_exit && !table.old_rules.exits_can_be_missed) [[unlikely]]
                wave = drop_to_exits(table, wave, sink, follow);
            if (terrain_.unsupported(grid, obstacles().loose()).any())
                follow(terrain_.drop(grid, obstacles().loose()), wave++);

            const Cells holes = terrain_.unfed_holes(grid, obstacles().loose());
            if (holes.empty()) return wave;
            Slides<Cells> slides = terrain_.slides_into(holes, grid, obstacles().loose());
            if (slides.all().empty()) return wave;
            if (slides.all().intersects(obstacles().loose() & plan_->exits) && leave(table, slides.all(), wave, sink))
                continue;
            if (slides.has_tie()) slides = slides.favouring(table.break_tie());
            grid.template move<1, 1>(slides.rightwards);
            follow({slides.rightwards, slides.rightwards.template shifted_within<1, 1>()}, wave);
            grid.template move<1, -1>(slides.leftwards);
            follow({slides.leftwards, slides.leftwards.template shifted_within<1, -1>()}, wave++);
        }
    }
    [[nodiscard]] MATCH3_INLINE Cells fillable(const auto& grid) const {
        return terrain_.fillable(grid, obstacles().loose());
    }
    /// Whether all that no spawner feeds is filled.
    [[nodiscard]] MATCH3_INLINE bool is_full(const auto& grid) const {
        return terrain_.unfed_holes(grid, obstacles().loose()).empty();
    }
    [[nodiscard]] int entry_row(Position cell) const {
        return (terrain_.spawners() & Cells::rectangle({0, cell.column}, cell)).front().row;
    }
    MATCH3_INLINE Cells supply(auto& table, const Cells& fresh) {
        if (level().supplies.empty()) return {};
        detail::release_supplies(*plan_, state_, table, fresh);
        return fresh & obstacles().occupants();
    }
    MATCH3_INLINE void entering(const Cells& fresh, const Cells& drawn) {
        if (is_opening()) state_.opening.by_design = (state_.opening.by_design | fresh) - drawn;
    }
    MATCH3_INLINE void announce_supplied(const Cells& fresh, auto& sink) const {
        announce_layer(Layer::occupant, fresh, sink);
    }
    [[nodiscard]] MATCH3_INLINE bool unsettled(const auto& grid) const {
        return terrain_.can_move(grid, obstacles().loose()) || at_exits().any();
    }

    [[nodiscard]] bool goals_met(Score score) const { return goals(score).are_met(); }
    [[nodiscard]] std::int64_t effort_left(Score score) const {
        std::int64_t effort = 0;
        for (std::size_t i = 0; i < level().goals.size(); ++i)
            effort += goals(score).effort(i) * whole_goal / plan_->whole_effort[i];
        return effort;
    }
    /// The mean over the goals, each by its count or by the work done on it, whichever is further.
    [[nodiscard]] int percent_done(Score score) const {
        std::int64_t thousandths = 0;
        for (std::size_t i = 0; i < level().goals.size(); ++i) {
            const auto share = [](std::int64_t left, std::int64_t whole) {
                return left < whole ? 1000 * (whole - left) / whole : 0;
            };
            const std::int64_t by_count =
                share(goals(score).remaining(i), detail::Goals{level(), plan_->start, 0}.remaining(i));
            const std::int64_t by_work = share(goals(score).effort(i), plan_->whole_effort[i]);
            thousandths += by_count > by_work ? by_count : by_work;
        }
        return level().goals.empty() ? 0 : static_cast<int>(thousandths / 10 / std::ssize(level().goals));
    }
    [[nodiscard]] Danger danger(const auto& table) const {
        const Danger found = detail::danger_of_countdowns(level(), state_);
        if (!plan_->has_fragile_goal) return found;
        return {found.threat + detail::threat_of_dying_out(level(), state_), found.is_fatal || is_hopeless(table)};
    }
    [[nodiscard]] MATCH3_INLINE bool is_hopeless(const auto& table) const {
        return plan_->has_fragile_goal && !table.old_rules.hopeless_games_go_on &&
               detail::has_impossible_goal(*plan_, state_, table);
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
                    detail::emit(sink, event::GoalProgressed{static_cast<int>(i), now});
            return result;
        } else {
            return change();
        }
    }
    [[nodiscard]] MATCH3_INLINE bool acts_by_itself() const { return plan_->acts_by_itself; }
    Outcome end_turn(auto& table, int moves, auto& sink) {
        const std::uint32_t destroyed = std::exchange(state_.destroyed_types, 0);
        if (moves == 0 || !acts_by_itself()) return Outcome::undecided;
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
    using Plan = detail::LevelPlan<Rows, Cols>;

    template <class BoardState> bool try_deal(BoardState& table, Ties sides) {
        set_state(plan_->start);
        // A special that the level gives no colour is dealt one, if the rules colour its kind.
        const auto& fixed = plan_->pieces;
        const Cells tinted = fixed.of(detail::triggers<typename BoardState::Rules>.coloured) - fixed.coloured();
        table.grid = {};
        for (const Position cell : fixed.occupied() - tinted) table.grid.put(Cells::of(cell), fixed[cell]);
        auto arranger = table.arranger(plan_->dealt | tinted, sides);
        const bool playable = arranger.recolour_playable();
        if (!playable && !arranger.recolour()) return false;
        for (const Position cell : tinted) table.grid.put(Cells::of(cell), {table.grid[cell].colour, fixed[cell].kind});
        if (!unsettled(table.grid) && (fixed.occupied().empty() || !table.matches().any()))
            return playable || !is_dead<typename BoardState::Rules>(table.grid, locks());
        // A board that starts in motion is judged, and shuffled if need be, when it comes to rest.
        if (!table.old_rules.opening_can_match) state_.opening = {.by_design = fixed.coloured(), .is_running = true};
        return true;
    }

    template <class BoardState, class Sink>
    MATCH3_INLINE detail::Wear<BoardState, Sink> wear(BoardState& table, int wave, Sink& sink) {
        return {level(), state_, table, wave, sink};
    }
    MATCH3_NOINLINE void wear_down(auto& table, Cells cells, HitKind hit, int wave, auto& sink) {
        const Cells held = obstacles().held();
        if (hit == HitKind::match)
            wear(table, wave, sink).by_match(cells);
        else
            wear(table, wave, sink).by_effect(cells, hit);
        if (obstacles().held() != held) terrain_.block(obstacles().held());
    }
    /// Those of `moving` that are on their exit leave by it instead. False if there is none.
    MATCH3_NOINLINE bool leave(auto& table, Cells moving, int wave, auto& sink) {
        moving &= departing(table);
        wear(table, wave, sink).by_exit(moving);
        return moving.any();
    }
    /// Lets everything fall straight down for as long as something that leaves by an exit does.
    MATCH3_NOINLINE int drop_to_exits(auto& table, int wave, auto& sink, const auto& follow) {
        for (;;) {
            const Cells falling = terrain_.unsupported(table.grid, obstacles().loose()) & leavers();
            if (falling.empty()) return wave;
            if (!leave(table, falling, wave, sink))
                follow(terrain_.drop_until(table.grid, obstacles().loose(), falling, plan_->exits), wave++);
        }
    }
    MATCH3_NOINLINE void carry(const Falls<Cells>& falls) {
        if (Cells& designed = state_.opening.by_design; designed.any())
            designed = falls.follow(designed - (falls.to - falls.from));
        for (const Position cell : obstacles().loose() & falls.from)
            state_.obstacles.add(level(), falls.destination(cell), state_.obstacles.remove(Layer::occupant, cell));
    }
    [[nodiscard]] MATCH3_INLINE Cells at_exits() const {
        const Cells there = (obstacles().loose() & plan_->exits) - covered();
        if (there.empty()) return there;
        return there & leavers();
    }
    [[nodiscard]] MATCH3_INLINE Cells leavers() const {
        return obstacles().where(level(), [](const Obstacle& type) { return type.exits; });
    }
    template <class Sink>
    MATCH3_INLINE void announce_layer([[maybe_unused]] Layer layer, [[maybe_unused]] const Cells& area,
                                      [[maybe_unused]] Sink& sink) const {
        if constexpr (ListensTo<Sink, event::ObstacleAdded>) {
            const auto& map = obstacles().in(layer);
            for (const Position cell : map.cells() & area)
                detail::emit(sink, event::ObstacleAdded{cell, level()[map[cell].type].layer, map[cell]});
        }
    }

    std::shared_ptr<const Plan> plan_;
    Terrain<Cells> terrain_{};
    LevelState<Cells> state_{};
};

} // namespace match3
