#pragma once

#include <match3/algorithm/match_list.hpp>
#include <match3/play/detail/steps/placement_context.hpp>

// The first three steps of a round: scoring the matches, making specials of them, and popping the rest. `matches` are
// the board's, and a step that takes them by reference keeps them so.
namespace match3::detail {

template <AnyBoardState Board> constexpr Score points_for(const Board& board, int matches, int cells, Cascade cascade) {
    return matches * board.scoring().match(cascade) + cells * board.scoring().matched_cell(cascade);
}

template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void score_matches(Board& board, const typename Board::Found& matches, int round, Sink& sink) {
    const Cascade cascade{round, matches.count()};
    board.statistics.matches += cascade.matches_on_board;
    board.statistics.score +=
        points_for(board, cascade.matches_on_board, matches.length_given(cascade.matches_on_board), cascade);
    if constexpr (ListensTo<Sink, event::Matched>)
        if (wants<event::Matched>(sink))
            for (const Match match : MatchList<typename Board::Cells>{matches})
                emit(sink, event::Matched{match, round, points_for(board, 1, match.length, cascade)});
}

/// Scores what an action has added to matches that were scored already: new ones in full, and of one that grew
/// only its new cells.
template <AnyBoardState Board>
MATCH3_NOINLINE constexpr void score_late_matches(Board& board, typename Board::Found scored, typename Board::Found now,
                                                  int round, SinkRef sink) {
    const Cascade cascade{round, now.count()};
    for (const Match match : MatchList<typename Board::Cells>{now}) {
        if (match.shape == Shape::square && scored.squares().corners.contains(match.first)) continue;
        const auto known = scored.horizontal().cells().only_if(match.shape == Shape::horizontal) |
                           scored.vertical().cells().only_if(match.shape == Shape::vertical);
        int new_cells = 0;
        for (const Position cell : match) new_cells += known.contains(cell) ? 0 : 1;
        const int new_matches = new_cells == match.length ? 1 : 0;
        const Score points = points_for(board, new_matches, new_cells, cascade);
        board.statistics.matches += new_matches;
        board.statistics.score += points;
        if (new_matches > 0) sink(event::Matched{match, round, points});
    }
}

template <AnyBoardState Board>
MATCH3_NOINLINE constexpr typename Board::Found place_specials(Board& board, typename Board::Found matches,
                                                               SinkRef sink) {
    using Rules = typename Board::Rules;
    PlacementContext<Board> context{board, matches, sink};
    board.template policy<typename Rules::Placement>().template make_specials<typename Rules::Specials>(context);
    return matches;
}

template <AnyBoardState Board>
MATCH3_INLINE constexpr void make_specials(Board& board, typename Board::Found& matches, SinkRef sink) {
    typename Board::Cells sites;
    for_each_type<typename Board::Rules::Specials>(
        [&]<class S>() MATCH3_INLINE { sites |= board.template policy<S>().sites(matches); });
    if (sites.any()) [[unlikely]]
        matches = place_specials(board, matches, sink);
}

template <AnyBoardState Board>
MATCH3_NOINLINE constexpr void pop_with_chains(Board& board, typename Board::Cells cells, SinkRef sink) {
    Chain<Board> chain{board, sink};
    chain.pop_matched(cells);
    if constexpr (delayed_effect_count<typename Board::Rules> > 0)
        if (board.delayed.ripe.any()) chain.fire_ripe();
}

template <AnyBoardState Board, class Sink>
MATCH3_INLINE constexpr void pop_matches(Board& board, const typename Board::Found& matches, Sink& sink) {
    const auto cells = matches.cells();
    if constexpr (Board::has_parts)
        if (const auto arrived = board.arrived(); arrived.any()) collect(board, arrived, 0, sink);
    if (((cells & board.grid.specials()) | board.delayed.lit()).any()) [[unlikely]]
        pop_with_chains(board, cells, sink);
    else
        pop_pieces(board, hit_cells(board, cells, HitKind::match, 0, sink), Cause::match, 0, sink);
}

} // namespace match3::detail
