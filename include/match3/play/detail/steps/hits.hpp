#pragma once

#include <match3/events/sink_ref.hpp>
#include <match3/play/detail/board_state.hpp>

// What a hit does. The obstacles say what it would damage, and these functions apply that, score it, credit the
// goals and report it.
namespace match3::detail {

/// Takes a point from the obstacle in one layer of each cell. True if that destroyed any.
template <LevelBoardState Board>
MATCH3_NOINLINE bool hit_obstacles(Board& board, Layer layer, typename Board::Cells cells, int wave, SinkRef sink) {
    bool destroyed = false;
    for (const Position cell : cells) {
        board.statistics.score += board.scoring().obstacle_hit();
        if (const PlacedObstacle left = board.stage.obstacles.hit(layer, cell)) {
            sink(event::ObstacleHit{cell, layer, left, wave});
        } else {
            destroyed = true;
            board.stage.goals.credit_obstacle(left.type);
            sink(event::ObstacleDestroyed{cell, layer, left.type, wave});
        }
    }
    return destroyed;
}

/// From the uppermost layer down.
template <LevelBoardState Board>
MATCH3_INLINE inline void apply_damage(Board& board, const ObstacleDamage<typename Board::Cells>& damage, int wave,
                                       SinkRef sink) {
    const auto hit = [&](Layer layer, const typename Board::Cells& cells)
                         MATCH3_INLINE { return cells.any() && hit_obstacles(board, layer, cells, wave, sink); };
    board.stage.obstacles.note(damage);
    const bool uncovered = hit(Layer::cover, damage.covers);
    const bool vacated = hit(Layer::occupant, damage.occupants);
    hit(Layer::rider, damage.riders);
    hit(Layer::floor, damage.floors);
    if (uncovered || vacated) board.stage.flow.block(board.stage.obstacles.held());
}

template <LevelBoardState Board>
MATCH3_NOINLINE void damage_obstacles(Board& board, typename Board::Cells cells, HitKind kind, int wave, SinkRef sink) {
    const auto& obstacles = board.stage.obstacles;
    apply_damage(board,
                 kind == HitKind::match ? obstacles.damage_by_match(cells)
                                        : obstacles.damage_by_effect(cells, board.grid.occupied(), kind),
                 wave, sink);
}

/// Hits the obstacles in and beside `cells`, and returns the cells in which the hit gets through to the piece.
template <AnyBoardState Board, class Cells = typename Board::Cells>
MATCH3_INLINE constexpr Cells hit_cells([[maybe_unused]] Board& board, const Cells& cells,
                                        [[maybe_unused]] HitKind kind, [[maybe_unused]] int wave,
                                        [[maybe_unused]] SinkRef sink) {
    const Cells through = cells - board.covered();
    if constexpr (Board::has_parts)
        if (board.stage.obstacles.may_feel(cells, kind)) damage_obstacles(board, cells, kind, wave, sink);
    return through;
}

template <LevelBoardState Board>
MATCH3_NOINLINE void damage_under_pieces(Board& board, typename Board::Cells cells, Cause cause, int wave,
                                         SinkRef sink) {
    apply_damage(board, board.stage.obstacles.damage_by_pop(cells, cause), wave, sink);
}

/// Hits what lies under and on pieces that are popping or being lit.
template <AnyBoardState Board>
MATCH3_INLINE constexpr void
hit_under_pieces([[maybe_unused]] Board& board, [[maybe_unused]] const typename Board::Cells& cells,
                 [[maybe_unused]] Cause cause, [[maybe_unused]] int wave, [[maybe_unused]] SinkRef sink) {
    if constexpr (Board::has_parts)
        if (board.stage.obstacles.may_feel_pop(cells)) damage_under_pieces(board, cells, cause, wave, sink);
}

/// Takes pieces off the board. Firing the specials among them is the caller's job.
template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void pop_pieces(Board& board, typename Board::Cells pieces, Cause cause, int wave, Sink& sink) {
    emit_each<event::Popped>(
        sink, pieces, [&](Position cell) MATCH3_INLINE { return event::Popped{cell, board.grid[cell], cause, wave}; });
    if constexpr (Board::has_parts) board.stage.goals.credit_pieces(board.grid, pieces);
    board.grid.clear(pieces);
    const int count = pieces.size();
    board.statistics.pops += count;
    board.statistics.score += count * board.scoring().pop(cause);
    hit_under_pieces(board, pieces, cause, wave, sink);
}

/// The same, for the callers that do not need a copy of their own.
template <AnyBoardState Board>
MATCH3_NOINLINE constexpr void remove_pieces(Board& board, const typename Board::Cells& pieces, Cause cause, int wave,
                                             SinkRef sink) {
    pop_pieces(board, pieces, cause, wave, sink);
}

/// The occupants of `cells` leave by their exits.
template <LevelBoardState Board>
MATCH3_NOINLINE void collect(Board& board, const typename Board::Cells& cells, int wave, SinkRef sink) {
    for (const Position cell : cells) {
        const ObstacleId type = board.stage.obstacles.remove(Layer::occupant, cell).type;
        board.statistics.score += board.scoring().obstacle_collected();
        board.stage.goals.credit_obstacle(type);
        sink(event::ObstacleCollected{cell, type, wave});
    }
}

/// Reports the obstacles in one layer of some cells as new.
template <LevelBoardState Board>
void announce_obstacles(const Board& board, Layer layer, const typename Board::Cells& cells, SinkRef sink) {
    if (!sink.listens_to<event::ObstacleAdded>()) return;
    const auto& obstacles = board.stage.obstacles;
    for (const Position cell : obstacles.in(layer).cells() & cells) {
        const PlacedObstacle obstacle = obstacles.in(layer)[cell];
        sink(event::ObstacleAdded{cell, obstacles.layer_of(obstacle.type), obstacle});
    }
}

} // namespace match3::detail
