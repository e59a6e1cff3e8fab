#pragma once

#include <match3/algorithm/match_list.hpp>
#include <match3/algorithm/refill.hpp>
#include <match3/play/detail/chain.hpp>
#include <match3/play/piece_source.hpp>
#include <match3/rules/placement_context.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

// The work of each step of a round. The Processor decides when they run. `matches` are the board's, and a step
// that takes them by reference keeps them so.
namespace match3::detail {

template <class Rules> constexpr Score points_for(int matches, int cells, Cascade cascade) {
    return matches * Rules::Scoring::match(cascade) + cells * Rules::Scoring::matched_cell(cascade);
}

template <class BoardState, class Sink>
MATCH3_INLINE constexpr void score_matches(BoardState& table, const typename BoardState::Found& matches, int round,
                                           Sink& sink) {
    using Rules = typename BoardState::Rules;
    const Cascade cascade{round, matches.count()};
    table.statistics.matches += cascade.matches_on_board;
    table.statistics.score += points_for<Rules>(cascade.matches_on_board, matches.length(), cascade);
    if constexpr (ListensTo<Sink, event::Matched>)
        for (const Match match : MatchList<typename BoardState::Cells>{matches})
            emit(sink, event::Matched{match, round, points_for<Rules>(1, match.length, cascade)});
}

/// Scores what an action has added to matches that were scored already: new ones in full, and of one that grew
/// only its new cells.
template <class BoardState, class Sink>
MATCH3_NOINLINE constexpr void score_late_matches(BoardState& table, typename BoardState::Found scored,
                                                  typename BoardState::Found now, int round, Sink& sink) {
    const Cascade cascade{round, now.count()};
    for (const Match match : MatchList<typename BoardState::Cells>{now}) {
        if (match.shape == Shape::square && scored.squares().corners.contains(match.first)) continue;
        const auto known = scored.horizontal().cells().only_if(match.shape == Shape::horizontal) |
                           scored.vertical().cells().only_if(match.shape == Shape::vertical);
        int new_cells = 0;
        for (const Position cell : match) new_cells += known.contains(cell) ? 0 : 1;
        const int new_matches = new_cells == match.length ? 1 : 0;
        const Score points = points_for<typename BoardState::Rules>(new_matches, new_cells, cascade);
        table.statistics.matches += new_matches;
        table.statistics.score += points;
        if (new_matches > 0) emit(sink, event::Matched{match, round, points});
    }
}

template <class BoardState, class Sink>
MATCH3_NOINLINE constexpr typename BoardState::Found place_specials(BoardState& table,
                                                                    typename BoardState::Found matches, Sink& sink) {
    PlacementContext<BoardState, Sink> context{table, matches, sink};
    BoardState::Rules::Placement::template make_specials<typename BoardState::Rules::Specials>(context);
    return matches;
}

template <class BoardState, class Sink>
MATCH3_INLINE constexpr void make_specials(BoardState& table, typename BoardState::Found& matches, Sink& sink) {
    typename BoardState::Cells sites;
    for_each_type<typename BoardState::Rules::Specials>([&]<class S>() MATCH3_INLINE { sites |= S::sites(matches); });
    if (sites.any()) [[unlikely]]
        matches = place_specials(table, matches, sink);
}

template <class BoardState, class Sink>
MATCH3_NOINLINE constexpr void pop_with_chains(BoardState& table, typename BoardState::Cells cells, Sink& sink) {
    Chain<BoardState, Sink> chain{table, sink};
    chain.pop_matched(cells);
    if constexpr (delayed_effect_count<typename BoardState::Rules> > 0)
        if (table.delayed.ripe.any()) chain.fire_ripe();
}

template <class BoardState, class Sink>
MATCH3_INLINE constexpr void pop_matches(BoardState& table, const typename BoardState::Found& matches, Sink& sink) {
    const auto cells = matches.cells();
    table.stage.collect(table, sink);
    if (((cells & table.grid.specials()) | table.delayed.lit()).any()) [[unlikely]]
        pop_with_chains(table, cells, sink);
    else
        table.remove(table.stage.absorb(table, cells, HitKind::match, 0, sink), Cause::match, 0, sink);
}

template <class BoardState, class Sink>
MATCH3_INLINE constexpr int let_fall(BoardState& table, int first_wave, Sink& sink) {
    return table.stage.fall(table, first_wave, sink,
                            [&](const Falls<typename BoardState::Cells>& falls, [[maybe_unused]] int wave)
                                MATCH3_INLINE {
                                    table.delayed.follow(falls);
                                    if constexpr (ListensTo<Sink, event::Fell>)
                                        for (const auto [from, to] : falls)
                                            emit(sink, event::Fell{from, to, table.grid[to], wave});
                                });
}

template <class BoardState, class Sink> MATCH3_INLINE constexpr void run_gravity(BoardState& table, Sink& sink) {
    table.moved = {};
    table.stage.end_pops();
    table.delayed.ripen();
    let_fall(table, 0, sink);
}

template <class BoardState> MATCH3_INLINE constexpr Piece ask_source(BoardState& table, Position cell) {
    if constexpr (SeesTheGame<decltype(table.source), typename BoardState::Board>)
        return table.source.next(cell, table.random, std::as_const(table.grid));
    else
        return table.source.next(cell);
}

/// Fills those of `cells` for which the source has a piece, and returns the others. A cell with a rider needs a
/// colour, so it is left to chance.
template <class BoardState, class Cells>
MATCH3_INLINE constexpr Cells take_from_source(BoardState& table, Cells cells) {
    if constexpr (requires { table.source.empty(); })
        if (table.source.empty()) return cells;
    if constexpr (!std::is_same_v<decltype(table.source), RandomPieces>) {
        for (const Position cell : cells - table.locks().loose) {
            const Piece piece = ask_source(table, cell);
            if (piece.is_empty() || !has_piece<typename BoardState::Rules>(piece)) continue;
            table.grid.put(Cells::of(cell), piece);
            cells.erase(cell);
        }
    }
    return cells;
}

/// Brings new pieces into `fresh`, and returns the board's matches.
template <class BoardState, class Sink>
MATCH3_INLINE constexpr typename BoardState::Found bring_in(BoardState& table, typename BoardState::Cells fresh,
                                                            [[maybe_unused]] int wave, Sink& sink) {
    const auto drawn = take_from_source(table, fresh - table.stage.supply(table, fresh));
    table.stage.entering(fresh, drawn);
    const auto matches = fill_cells<typename BoardState::Rules>(table.grid, drawn, table.locks(), table.palette,
                                                                table.random, table.ties());
    if constexpr (ListensTo<Sink, event::Spawned>) {
        Position last_entry{-1, -1};
        int height = 0;
        for (const Position cell : fresh) {
            const Position entry{table.stage.entry_row(cell), cell.column};
            height = entry == last_entry ? height + 1 : 1;
            last_entry = entry;
            emit(sink, event::Spawned{cell, table.grid[cell], entry.row, height, wave});
        }
    }
    table.stage.announce_supplied(fresh, sink);
    return matches;
}

/// Whether input may have changed the board since the gravity step.
enum class SinceGravity : std::uint8_t { nothing, anything };

template <class BoardState, class Sink>
MATCH3_INLINE constexpr void refill(BoardState& table, typename BoardState::Found& matches,
                                    [[maybe_unused]] SinceGravity since, Sink& sink) {
    if constexpr (decltype(table.stage)::pieces_slide) {
        int wave = since == SinceGravity::anything ? let_fall(table, 0, sink) : 0;
        int matches_at = -1;
        // What enters may slide on and make room for more, so the board is as full as it can be before it matches.
        for (auto fresh = table.stage.fillable(table.grid); fresh.any(); fresh = table.stage.fillable(table.grid)) {
            matches = bring_in(table, fresh, wave, sink);
            matches_at = ++wave;
            if (table.stage.is_full(table.grid)) break;
            wave = let_fall(table, wave, sink);
        }
        if (wave != matches_at) matches = table.matches();
        if (table.stage.is_opening()) [[unlikely]]
            matches = table.stage.calm_opening(table, wave, sink);
    } else {
        matches = bring_in(table, table.stage.fillable(table.grid), 0, sink);
    }
}

} // namespace match3::detail
