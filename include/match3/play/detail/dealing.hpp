#pragma once

#include <match3/play/detail/processor.hpp>

// How a game begins.
namespace match3::detail {

/// Works out what a game holds only to save time, and what its board needs first: rounds, if it is not settled.
template <AnyGameState State> constexpr void begin_game(State& game) {
    game.matches = game.board.matches();
    game.cascade = game.needs_a_round(game.matches) ? CascadeState{1, Step::score} : CascadeState{};
    game.actions = find_actions(game);
}

/// False if no move can exist.
template <AnyBoardState Board> constexpr bool deal_pieces(Board& board) {
    const Openings openings = board.old_rules.opening_can_match ? Openings::can_match : Openings::are_calm;
    board.grid = {};
    return board.stage.deal(board.grid,
                            Dealer<typename Board::Rules>{{}, board.palette, board.random, board.ties(), openings});
}

/// An opening recolours the random pieces that fall into a match. A player should seldom see that, so a deal
/// that needs it is replaced, unless it needs so much that the next would too.
template <AnyGameState State> MATCH3_NOINLINE void deal_until_calm(State& game) {
    constexpr int attempts = 8;
    constexpr int too_many = 5;
    // An opening that only takes something off its exit is no part of the level's design.
    if (!game.board.stage.flow.can_move(game.board.contents()) && !game.board.matches().any()) return;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        State trial = game;
        NoEvents none;
        begin_game(trial);
        run_to_rest(trial, none);
        if (const int count = trial.board.stage.opening.recolours; count == 0 || count >= too_many) return;
        trial.board = game.board;
        if (!deal_pieces(trial.board)) return;
        game.board = trial.board;
    }
}

/// Deals a game whose settings and unchanging parts are set up, and whose other parts are as new.
template <AnyGameState State> MATCH3_NOINLINE constexpr Status deal_game(State& game) {
    const Settings& settings = game.session.settings;
    if (const Status status = settings.limit.check(); !status) return status;
    game.session.allowance = MovesAndTime::of(settings.limit);
    game.board.random = Random{settings.seed};
    if (!deal_pieces(game.board)) return Reason::no_move_possible;
    if constexpr (State::Board::has_parts)
        if (game.board.stage.opening.is_running) deal_until_calm(game);
    begin_game(game);
    return {};
}

/// Reports the whole board.
template <AnyGameState State> MATCH3_NOINLINE constexpr void announce_game(const State& game, SinkRef sink) {
    const auto& board = game.board;
    sink(event::BoardReset{board.size()});
    emit_each<event::Placed>(sink, board.grid.occupied(),
                             [&](Position cell) { return event::Placed{cell, board.grid[cell]}; });
    emit_each<event::Lit>(sink, board.delayed.spent(), [](Position cell) { return event::Lit{cell, 0}; });
    if constexpr (State::Board::has_parts)
        for (const Layer layer : {Layer::floor, Layer::occupant, Layer::cover})
            announce_obstacles(board, layer, board.cells(), sink);
    if (game.is_running()) sink(event::ProcessingStarted{});
}

} // namespace match3::detail
