#pragma once

#include <match3/play/detail/input.hpp>
#include <match3/play/detail/steps/shuffling.hpp>

#include <cstdint>
#include <utility>

// The steps that follow the rounds of a turn. Any of them may start rounds again; the turn then goes on from the next.
namespace match3::detail {

/// The bonus's cascades make more specials, so once the moves are used up it stops after this many volleys.
inline constexpr int max_closing_volleys = 8;

/// Unused moves beyond these earn their points without becoming specials.
inline constexpr int max_bonus_moves = 200;

/// The level has acted on every move that was played.
template <AnyGameState State> MATCH3_INLINE constexpr void forget_moves(State& game) {
    game.session.allowance.unsettled_moves = 0;
    game.cascade.started_by = TurnStep::none;
}

template <AnyGameState State> constexpr void end_game(State& game, Outcome outcome, SinkRef sink) {
    game.cascade.outcome = outcome;
    sink(event::GameOver{outcome, game.board.statistics.score});
}

/// Turns unused moves into line specials, as many as there are free pieces, and fires every special.
template <AnyGameState State> constexpr void fire_bonus_volley(State& game, Chain<typename State::Board>& chain) {
    using Cells = typename State::Cells;
    auto& board = game.board;
    int& moves = game.session.allowance.moves_left;
    if (moves > max_bonus_moves) {
        board.statistics.score += (moves - max_bonus_moves) * board.scoring().unused_move();
        moves = max_bonus_moves;
    }
    const Shot<Chain<typename State::Board>> shot{chain, {}};
    Cells chosen;
    for (Cells free = board.free_pieces(); moves > 0 && free.any(); free -= chosen) {
        const Cells cell = Cells::of(board.random.pick(free));
        shot.convert(cell, board.random.below(2) == 0 ? Kind::row : Kind::column);
        chosen |= cell;
        --moves;
        board.statistics.score += board.scoring().unused_move();
    }
    if (chosen.empty()) {
        if (game.cascade.closing_volleys >= max_closing_volleys) return;
        ++game.cascade.closing_volleys;
    }
    if (const Cells firing = chosen | (board.grid.specials() - board.covered()); firing.any()) chain.set_off(firing);
}

/// Fires the next volley of the end bonus, or ends the game if there is none.
template <AnyGameState State> MATCH3_NOINLINE constexpr void win(State& game, SinkRef sink) {
    forget_moves(game);
    if (game.session.settings.end_bonus) {
        if (std::exchange(game.cascade.outcome, Outcome::won) != Outcome::won) sink(event::BonusStarted{});
        intervene(game, sink, [&](auto& chain) { fire_bonus_volley(game, chain); });
    }
    if (!game.is_running()) end_game(game, Outcome::won, sink);
}

/// What came of a step that the level takes by itself. After one `on_the_board` there may be work for a round.
enum class Acted : std::uint8_t { quietly, on_the_board, fatally };

/// A countdown that runs out keeps its last count.
template <LevelBoardState Board> Acted tick_countdowns(Board& board, int moves, SinkRef sink) {
    Acted acted = Acted::quietly;
    for (const Position cell : board.stage.obstacles.countdowns()) {
        const int left = board.stage.obstacles.tick(cell, moves);
        if (left == 0) acted = Acted::fatally;
        sink(event::CountdownTicked{cell, left});
    }
    return acted;
}

/// Supplies come nearer, and each type that spreads takes a free piece beside it, once for each move.
template <LevelBoardState Board> Acted let_obstacles_act(Board& board, int moves, SinkRef sink) {
    using Cells = typename Board::Cells;
    auto& stage = board.stage;
    bool has_spread = false;
    stage.supplies.wait(moves);
    for (const ObstacleId type : stage.obstacles.due_to_spread()) {
        for (int move = 0; move < moves; ++move) {
            const Cells prey = stage.obstacles.room_to_spread(type, stage.flow.exits()) & board.free_pieces();
            if (prey.empty()) break;
            const Position cell = board.random.pick(prey);
            const event::ObstacleSpread spread{
                (Cells::of(cell).neighbours() & stage.obstacles.of_type(type)).front(), cell, {type, 1}};
            board.grid.clear(Cells::of(cell));
            stage.obstacles.add(cell, spread.obstacle);
            sink(spread);
            has_spread = true;
        }
    }
    if (!has_spread) return Acted::quietly;
    stage.flow.block(stage.obstacles.held());
    // Taking a piece away makes no match.
    return board.is_in_motion() ? Acted::on_the_board : Acted::quietly;
}

/// Takes the steps of a level that acts by itself, until one of them ends the game or starts rounds. False if one did.
template <AnyGameState State> MATCH3_NOINLINE bool take_level_steps(State& game, SinkRef sink) {
    auto& board = game.board;
    const int moves = game.session.allowance.unsettled_moves;
    TurnStep taken = game.cascade.started_by;
    for (const TurnStep step : turn_order) {
        if (taken != TurnStep::none) {
            if (step == taken) taken = TurnStep::none;
            continue;
        }
        const GoalWatch watch{board, sink};
        Acted acted = Acted::quietly;
        switch (step) {
        case TurnStep::countdowns: acted = tick_countdowns(board, moves, sink); break;
        case TurnStep::obstacles: acted = let_obstacles_act(board, moves, sink); break;
        case TurnStep::none: break;
        }
        watch.report();
        if (acted == Acted::fatally) {
            board.stage.obstacles.forget_destroyed();
            forget_moves(game);
            end_game(game, Outcome::countdown_expired, sink);
            return false;
        }
        if (acted == Acted::quietly) continue;
        if (const auto found = board.matches(); game.needs_a_round(found)) {
            game.cascade.started_by = step;
            join_rounds(game, found, sink);
            return false;
        }
    }
    return true;
}

/// Shuffles a board that has no legal action, and lists the new ones. False if no shuffle can help.
template <AnyGameState State> MATCH3_NOINLINE constexpr bool revive_board(State& game, SinkRef sink) {
    if (!shuffle_board(game.board, ShuffleCause::dead_board, sink)) return false;
    game.actions = find_actions(game);
    return true;
}

/// Whether the caller is hot enough to have a copy of legal_actions() of its own.
enum class Listing : std::uint8_t { called, inlined };

/// The board has settled: the win, what the level does by itself, a hopeless goal, the limits, and a shuffle.
template <Listing How, AnyGameState State> MATCH3_INLINE constexpr void end_turn(State& game, SinkRef sink) {
    auto& board = game.board;
    const auto& session = game.session;
    board.end_opening();
    if constexpr (State::Board::has_parts) {
        if (game.cascade.outcome == Outcome::won || board.goals().are_met()) return win(game, sink);
        if (board.acts_by_itself() && session.allowance.unsettled_moves > 0 && !take_level_steps(game, sink)) return;
        board.stage.obstacles.forget_destroyed();
    }
    forget_moves(game);
    if (board.is_hopeless()) return end_game(game, Outcome::goal_impossible, sink);
    if (session.allowance.is_out_of_moves()) return end_game(game, Outcome::out_of_moves, sink);
    if (session.allowance.is_out_of_time()) return end_game(game, Outcome::out_of_time, sink);

    if (session.settings.free_moves) [[unlikely]]
        game.actions = find_actions(game);
    else if constexpr (How == Listing::inlined)
        game.actions = legal_actions<typename State::Rules>(board.grid, board.locks());
    else
        game.actions = list_actions<typename State::Rules>(board.grid, board.locks(), LikePieces::swap);
    if (!game.actions.empty() || !session.settings.shuffle) [[likely]]
        return;
    if (!revive_board(game, sink)) return end_game(game, Outcome::no_move_possible, sink);
    // The shuffle may have recoloured the last pieces of a colour.
    if (board.is_hopeless()) end_game(game, Outcome::goal_impossible, sink);
}

/// The same, for the callers that do not need a copy of their own.
template <AnyGameState State> MATCH3_NOINLINE constexpr void end_turn_apart(State& game, SinkRef sink) {
    end_turn<Listing::called>(game, sink);
}

} // namespace match3::detail
