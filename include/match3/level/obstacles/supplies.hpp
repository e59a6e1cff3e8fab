#pragma once

#include <match3/board/areas.hpp>
#include <match3/core/random.hpp>
#include <match3/events/sinks.hpp>
#include <match3/level/level_state.hpp>
#include <match3/play/stage.hpp>

#include <cstddef>

// What a level does by itself as moves are played.
namespace match3::detail {

/// Takes `moves` from every countdown. True if one has run out; it then keeps its last count.
template <class Cells, class Sink>
bool tick_countdowns(const Blueprint& level, LevelState<Cells>& state, int moves, Sink& sink) {
    bool expired = false;
    for (const Position cell : state.obstacles.riders()) {
        const PlacedObstacle rider = state.obstacles.in(Layer::rider)[cell];
        if (!level[rider.type].counts_down) continue;
        const int left = rider.hits > moves ? rider.hits - moves : 0;
        if (left > 0) state.obstacles.weaken(Layer::rider, cell, left);
        expired = expired || left == 0;
        emit(sink, event::CountdownTicked{cell, left});
    }
    return expired;
}

/// The sooner a countdown runs out, the more it threatens.
template <class Cells> Danger danger_of_countdowns(const Blueprint& level, const LevelState<Cells>& state) {
    Danger danger;
    for (const Position cell : state.obstacles.riders()) {
        const PlacedObstacle rider = state.obstacles.in(Layer::rider)[cell];
        if (!level[rider.type].counts_down) continue;
        danger.threat += whole_goal / rider.hits;
        danger.is_fatal = danger.is_fatal || rider.hits == 1;
    }
    return danger;
}

/// Lets one type of obstacle take a free piece beside it, once for each move. It leaves `barred` cells alone.
template <class BoardState, class Cells, class Sink>
void spread(const Blueprint& level, LevelState<Cells>& state, BoardState& table, ObstacleId type, const Cells& barred,
            int moves, Sink& sink) {
    for (; moves > 0; --moves) {
        const Cells patch = state.obstacles.of_type(type);
        const Cells prey = (patch.neighbours() & table.free_pieces()) - barred;
        if (prey.empty()) return;
        const Position cell = table.random.pick(prey);
        const PlacedObstacle shoot{type, 1};
        table.grid.clear(Cells::of(cell));
        state.obstacles.add(level, cell, shoot);
        if constexpr (ListensTo<Sink, event::ObstacleSpread>)
            emit(sink, event::ObstacleSpread{(Cells::of(cell).neighbours() & patch).front(), cell, shoot});
    }
}

template <class Cells> void wait_for_supplies(const Blueprint& level, LevelState<Cells>& state, int moves) {
    for (std::size_t i = 0; i < level.supplies.size(); ++i) {
        int& waited = state.supplied[i].moves_waited;
        waited = moves < level.supplies[i].interval - waited ? waited + moves : level.supplies[i].interval;
    }
}

/// Whether one of a supply would enter with the next refill. Only those in `counted` cells keep it waiting.
template <class Cells>
bool is_due(const Blueprint& level, const LevelState<Cells>& state, std::size_t index,
            const Cells& counted = Cells::all()) {
    const Blueprint::Supply& supply = level.supplies[index];
    return state.supplied[index].count < supply.total && state.supplied[index].moves_waited >= supply.interval &&
           (state.obstacles.of_type(supply.obstacle.type) & counted).size() < supply.most_on_board;
}

/// Puts each supply that is due in one of the cells being filled. What leaves by an exit waits for a cell from which it
/// can, and on the way to which it passes none. One that is stranded does not hold up the next.
template <class Plan, class BoardState, class Cells>
void release_supplies(const Plan& plan, LevelState<Cells>& state, BoardState& table, const Cells& fresh) {
    const Blueprint& level = plan.level;
    Cells untaken = fresh;
    for (std::size_t i = 0; i < level.supplies.size(); ++i) {
        const PlacedObstacle item = level.supplies[i].obstacle;
        const bool minds_exits = level[item.type].exits && !table.old_rules.exits_can_be_missed;
        const Cells fit = minds_exits ? plan.fit_for(level[item.type]) : Cells::all();
        if (!is_due(level, state, i, fit)) continue;
        Cells choices = untaken & fit;
        if (minds_exits)
            choices -= flood<1, 0>(plan.exits & fresh, fresh | plan.terrain.gaps()).template shifted<1, 0>();
        if (choices.empty()) continue;
        const Position cell = table.random.pick(choices);
        state.obstacles.add(level, cell, item);
        state.supplied[i] = {state.supplied[i].count + 1, 0};
        untaken.erase(cell);
    }
}

} // namespace match3::detail
