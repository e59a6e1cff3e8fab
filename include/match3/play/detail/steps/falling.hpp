#pragma once

#include <match3/play/detail/steps/hits.hpp>
#include <match3/play/detail/steps/shuffling.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// The gravity and refill steps. The stage's flow says what moves where, and these functions take along what goes with
// it, and report it.
namespace match3::detail {

template <LevelBoardState Board> MATCH3_NOINLINE void carry(Board& board, const Falls<typename Board::Cells>& falls) {
    board.stage.opening.follow(falls);
    board.stage.obstacles.follow(falls);
}

/// The pieces have made one leg of their fall.
template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void follow(Board& board, const Falls<typename Board::Cells>& falls, int wave, Sink& sink) {
    if constexpr (Board::has_parts)
        if (board.stage.opening.is_running || board.loose().intersects(falls.from)) carry(board, falls);
    board.delayed.follow(falls);
    emit_each<event::Fell>(sink, falls, [&](Fall fall) MATCH3_INLINE {
        return event::Fell{fall.from, fall.to, board.grid[fall.to], wave};
    });
}

/// The same, for the callers that do not need a copy of their own.
template <LevelBoardState Board>
MATCH3_NOINLINE void follow_leg(Board& board, const Falls<typename Board::Cells>& falls, int wave, SinkRef sink) {
    follow(board, falls, wave, sink);
}

/// Those of `moving` that are on their exit leave by it instead. False if there is none.
template <LevelBoardState Board>
MATCH3_NOINLINE bool leave_instead(Board& board, const typename Board::Cells& moving, int wave, SinkRef sink) {
    const auto leaving = moving & board.arrived();
    if (leaving.empty() || board.old_rules.exits_can_be_missed) return false;
    collect(board, leaving, wave, sink);
    return true;
}

/// Lets everything fall straight for as long as something that leaves by an exit does. Returns the next wave.
template <LevelBoardState Board> MATCH3_NOINLINE int fall_to_exits(Board& board, int wave, SinkRef sink) {
    const auto& flow = board.stage.flow;
    for (;;) {
        const auto falling = flow.unsupported(board.contents()) & board.stage.obstacles.leavers();
        if (falling.empty()) return wave;
        if (!leave_instead(board, falling, wave, sink))
            follow_leg(board, flow.drop_to_exit(board.grid, board.loose(), falling), wave++, sink);
    }
}

/// Moves pieces until they rest: straight where they can, and else by sliding. Returns the next wave.
template <LevelBoardState Board> MATCH3_HOT int fall_and_slide(Board& board, int wave, SinkRef sink) {
    const auto& flow = board.stage.flow;
    for (;;) {
        if (board.stage.can_fall_past_an_exit() && !board.old_rules.exits_can_be_missed) [[unlikely]]
            wave = fall_to_exits(board, wave, sink);
        if (flow.unsupported(board.contents()).any()) follow(board, flow.drop(board.grid, board.loose()), wave++, sink);
        if (!flow.has_unfed_hole(board.contents())) return wave;
        auto slides = flow.slides(board.contents());
        if (slides.all().empty()) return wave;
        if (slides.all().intersects(board.loose() & flow.exits()) && leave_instead(board, slides.all(), wave, sink))
            continue;
        if (slides.has_tie()) slides = slides.favouring(board.break_tie());
        follow(board, flow.template slide<Side::right>(board.grid, slides), wave, sink);
        follow(board, flow.template slide<Side::left>(board.grid, slides), wave++, sink);
    }
}

template <AnyBoardState Board, class Sink> MATCH3_INLINE constexpr void run_gravity(Board& board, Sink& sink) {
    board.moved = {};
    board.end_pops();
    board.delayed.ripen();
    if constexpr (Board::has_parts)
        fall_and_slide(board, 0, sink);
    else
        follow(board, board.stage.flow.drop(board.grid, {}), 0, sink);
}

/// Puts each supply that is due in one of the cells being filled.
template <LevelBoardState Board>
MATCH3_NOINLINE void release_supplies(Board& board, const typename Board::Cells& fresh) {
    auto& stage = board.stage;
    const Exits exits = board.old_rules.exits_can_be_missed ? Exits::can_be_missed : Exits::are_minded;
    auto untaken = fresh;
    for (std::size_t supply = 0; supply < stage.supplies.size(); ++supply) {
        const auto choices = stage.entrances(supply, fresh, exits) & untaken;
        if (choices.empty()) continue;
        const Position cell = board.random.pick(choices);
        stage.obstacles.add(cell, stage.supplies.release(supply));
        untaken.erase(cell);
    }
}

/// Fills those of `cells` for which the source has a piece, and returns the others. A cell with a rider needs a
/// colour, so it is left to chance.
template <AnyBoardState Board, class Cells> constexpr Cells take_from_source(Board& board, Cells cells) {
    for (const Position cell : cells - board.loose()) {
        Piece piece;
        if constexpr (SeesTheGame<decltype(board.source), typename Board::GridType>)
            piece = board.source.next(cell, board.random, std::as_const(board.grid));
        else // a level's script is that of the spawner through which the piece comes
            piece = board.source.next(Board::has_parts ? board.stage.flow.spawner_of(cell) : cell);
        if (piece.is_empty() || !has_piece<typename Board::Rules>(piece)) continue;
        board.grid.put(Cells::of(cell), piece);
        cells.erase(cell);
    }
    return cells;
}

/// New pieces queue outside their spawner, in the order of their cells.
template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void report_entries(const Board& board, const typename Board::Cells& fresh, int wave,
                                            Sink& sink) {
    Position last_spawner{-1, -1};
    int height = 0;
    emit_each<event::Spawned>(sink, fresh, [&](Position cell) MATCH3_INLINE {
        const Position spawner = board.stage.flow.spawner_of(cell);
        height = spawner == last_spawner ? height + 1 : 1;
        last_spawner = spawner;
        return event::Spawned{cell, board.grid[cell], spawner.row, height, wave};
    });
    if constexpr (Board::has_parts && ListensTo<Sink, event::ObstacleAdded>)
        if (board.stage.supplies.size() > 0) announce_obstacles(board, Layer::occupant, fresh, sink);
}

/// Brings new pieces into `fresh`: supplied ones, then the source's, then random ones. Returns the board's matches.
template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr typename Board::Found bring_in(Board& board, typename Board::Cells fresh, int wave,
                                                       Sink& sink) {
    auto drawn = fresh;
    if constexpr (Board::has_parts) {
        if (board.stage.supplies.size() > 0) {
            release_supplies(board, fresh);
            drawn -= board.stage.obstacles.occupants();
        }
    }
    if constexpr (requires { board.source.empty(); }) {
        if (!board.source.empty()) drawn = take_from_source(board, drawn);
    } else if constexpr (!std::is_same_v<decltype(board.source), RandomPieces>) {
        drawn = take_from_source(board, drawn);
    }
    if constexpr (Board::has_parts) board.stage.opening.enter(fresh, drawn);
    const auto matches =
        fill_cells<typename Board::Rules>(board.grid, drawn, board.locks(), board.palette, board.random, board.ties());
    report_entries(board, fresh, wave, sink);
    return matches;
}

/// Takes the random pieces out of the matches into which they have fallen, and returns the matches that are left.
template <LevelBoardState Board>
MATCH3_NOINLINE typename Board::Found calm_opening(Board& board, int wave, SinkRef sink) {
    auto& opening = board.stage.opening;
    opening.recolours += unmatch(board, board.grid.coloured() - opening.by_design, wave, sink);
    return board.matches();
}

/// Whether input may have changed the board since the gravity step.
enum class SinceGravity : std::uint8_t { nothing, anything };

template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void refill(Board& board, typename Board::Found& matches, [[maybe_unused]] SinceGravity since,
                                    Sink& sink) {
    const auto& flow = board.stage.flow;
    if constexpr (Board::has_parts) {
        // A game without a level refills as an OpenStage does: late holes where they are, and with a draw even for
        // none.
        const bool is_level = board.stage.is_level();
        int wave = since == SinceGravity::anything && is_level ? fall_and_slide(board, 0, sink) : 0;
        int matches_at = -1;
        // What enters may slide on and make room for more, so the board is as full as it can be before it matches.
        for (auto fresh = flow.fillable(board.contents()); fresh.any() || !is_level;
             fresh = flow.fillable(board.contents())) {
            matches = bring_in(board, fresh, wave, sink);
            matches_at = ++wave;
            if (!flow.has_unfed_hole(board.contents())) break;
            wave = fall_and_slide(board, wave, sink);
        }
        if (wave != matches_at) matches = board.matches();
        if (board.stage.opening.is_running) [[unlikely]]
            matches = calm_opening(board, wave, sink);
    } else {
        matches = bring_in(board, flow.fillable(board.contents()), 0, sink);
    }
}

} // namespace match3::detail
