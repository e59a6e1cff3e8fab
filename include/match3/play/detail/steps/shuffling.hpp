#pragma once

#include <match3/events/sink_ref.hpp>
#include <match3/play/detail/board_state.hpp>

// The changes that rearrange or recolour pieces where they lie.
namespace match3::detail {

/// Counts a shuffle, and spells it as exchanges, so that a host's sprites keep their colours wherever they can.
template <AnyBoardState Board>
MATCH3_NOINLINE constexpr void report_shuffle(Board& board, typename Board::GridType shown, ShuffleCause cause,
                                              SinkRef sink) {
    using Cells = typename Board::Cells;
    ++board.statistics.shuffles;
    sink(event::Shuffled{cause});
    if (!sink.listens_to<event::Exchanged>() && !sink.listens_to<event::Converted>()) return;
    for (;;) {
        const Cells wrong = shown.differences(board.grid);
        if (wrong.empty()) return;
        const Position cell = wrong.front();
        const Piece piece = board.grid[cell];
        if (const Cells donors = wrong & shown.of(piece.colour); donors.any()) {
            const Position donor = donors[donors.size() / 2];
            shown.exchange(cell, donor);
            sink(event::Exchanged{cell, donor});
        } else {
            shown.put(Cells::of(cell), piece);
            sink(event::Converted{cell, piece, 0});
        }
    }
}

template <AnyBoardState Board>
MATCH3_NOINLINE constexpr Status shuffle_board(Board& board, ShuffleCause cause, SinkRef sink) {
    const auto before = board.grid;
    const Status status =
        shuffle<typename Board::Rules>(board.grid, board.random, board.palette, board.locks(), board.ties());
    if (status) report_shuffle(board, before, cause, sink);
    return status;
}

template <AnyBoardState Board>
constexpr Arranger<typename Board::Rules, typename Board::GridType>
arranger_of(Board& board, const typename Board::Cells& cells, Ties ties) {
    return {board.grid, cells, board.locks(), board.palette, board.random, ties};
}

/// Gives the free pieces new colours without a match, to end a cascade that would not end by itself.
template <AnyBoardState Board> constexpr void redeal(Board& board, SinkRef sink) {
    const auto before = board.grid;
    arranger_of(board, board.free_pieces(), board.ties()).recolour();
    report_shuffle(board, before, ShuffleCause::endless_cascade, sink);
}

/// Recolours as few of `cells` as it takes for none of them to be in a match, and returns how many that was.
template <AnyBoardState Board>
MATCH3_NOINLINE constexpr int unmatch(Board& board, const typename Board::Cells& cells, int wave, SinkRef sink) {
    const auto before = board.grid;
    arranger_of(board, cells, Ties::go_right).mend();
    const auto changed = before.differences(board.grid);
    for (const Position cell : changed) sink(event::Converted{cell, board.grid[cell], wave});
    return changed.size();
}

} // namespace match3::detail
