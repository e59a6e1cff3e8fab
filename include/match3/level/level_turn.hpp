#pragma once

#include <match3/board/random.hpp>
#include <match3/level/level_state.hpp>
#include <match3/play/sinks.hpp>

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

/// Lets one type of obstacle take a free piece beside it, once for each move. It leaves `barred` cells alone.
template <class Table, class Cells, class Sink>
void spread(const Blueprint& level, LevelState<Cells>& state, Table& table, ObstacleId type, const Cells& barred,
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
            sink(event::ObstacleSpread{(Cells::of(cell).neighbours() & patch).front(), cell, shoot});
    }
}

template <class Cells> void wait_for_supplies(const Blueprint& level, LevelState<Cells>& state, int moves) {
    for (std::size_t i = 0; i < level.supplies.size(); ++i) {
        int& waited = state.supplied[i].moves_waited;
        waited = moves < level.supplies[i].interval - waited ? waited + moves : level.supplies[i].interval;
    }
}

/// Puts each supply that is due in one of the cells being filled.
template <class Cells>
void release_supplies(const Blueprint& level, LevelState<Cells>& state, Cells fresh, Random& random) {
    for (std::size_t i = 0; i < level.supplies.size() && fresh.any(); ++i) {
        const Blueprint::Supply& supply = level.supplies[i];
        auto& supplied = state.supplied[i];
        if (supplied.count >= supply.total || supplied.moves_waited < supply.interval ||
            state.obstacles.of_type(supply.obstacle.type).size() >= supply.most_on_board)
            continue;
        const Position cell = random.pick(fresh);
        state.obstacles.add(level, cell, supply.obstacle);
        supplied = {supplied.count + 1, 0};
        fresh.erase(cell);
    }
}

} // namespace match3::detail
