#pragma once

#include <match3/core/problems.hpp>
#include <match3/level/level_game.hpp>
#include <match3/play/state/fields.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// What the engine assumes of a game's state beyond the range of each field, and never has to check in play.
namespace match3::detail {

class StateChecks {
public:
    explicit StateChecks(Report& report) : report_{report} {}

    /// What must hold before a Game may even be made of the board.
    template <AnyBoardState Board> void check_cells(const Board& board) {
        typename Board::Cells foreign;
        for (const Position cell : board.grid.specials())
            if (!has_piece<typename Board::Rules>(board.grid[cell])) foreign |= Board::Cells::of(cell);
        expect_none(foreign, "board", describe(Reason::foreign_piece));
        expect_none(board.grid.occupied() - board.cells(), "board", "a piece is in a gap or wall");
        expect_none(board.moved - board.cells(), "moved", "the cell is not in play");
        if constexpr (delayed_effect_count<typename Board::Rules> > 0) check_delayed(board);
        if constexpr (Board::has_parts) check_obstacles(board);
    }

    template <AnyGame G> void check_game(const G& game) {
        check_allowance(game.state().session.allowance, game.settings().limit, game.outcome());
        check_outcome(game);
        expect((game.round() > 0) == game.is_processing(), "progress.round", "it is 0 exactly when no step is next");
        expect(game.state().cascade.started_by == TurnStep::none || game.state().session.allowance.unsettled_moves > 0,
               "progress.turn", "no move is unfinished");
        if (!game.is_processing()) check_at_rest(game);
        if constexpr (AnyLevelGame<G>) check_level(game);
    }

private:
    void expect(bool holds, std::string_view field, std::string_view message) {
        if (!holds) report_.add(field, {message});
    }
    void expect_none(const AnyCellSet auto& cells, std::string_view field, std::string_view message) {
        if (cells.empty()) return;
        const auto [row, column] = cells.front();
        report_.add(join({field, ", row ", row, ", column ", column}), {message});
    }

    template <AnyBoardState Board> void check_delayed(const Board& board) {
        typename Board::Cells lit;
        for (const auto& cells : board.delayed.of_effect) {
            expect_none(lit & cells, "fuses", "a piece is lit twice");
            lit |= cells;
        }
        expect_none(lit - board.grid.specials(), "fuses", "only a special can be lit");
        expect_none(lit & board.covered(), "fuses", "a covered piece cannot be lit");
        expect_none((board.delayed.ripe | board.delayed.spared) - lit, "fuses", "the piece is not lit");
    }

    template <AnyBoardState Board> void check_obstacles(const Board& board) {
        const auto& obstacles = board.stage.obstacles;
        const Blueprint& level = board.stage.level();
        const auto open = board.cells();
        expect_none((obstacles.marks.worn | obstacles.marks.resting) - open, "turn", "the cell is not in play");
        for (std::size_t index = 0; index < level.obstacles.size(); ++index) {
            const auto type = static_cast<ObstacleId>(index);
            const Layer layer = level[type].layer;
            const auto cells = obstacles.of_type(type);
            const std::string field = place_of("obstacles", level[type].name);
            expect_none(cells - open, field, "it is in a gap or wall");
            if (layer == Layer::occupant) expect_none(cells & board.grid.occupied(), field, "a piece is there too");
            if (layer == Layer::rider) expect_none(cells - board.grid.coloured(), field, "it has no piece to ride on");

            const int most = most_hits(level, type);
            typename Board::Cells too_strong;
            for (const Position cell : cells)
                if (board.stage.obstacle(cell, layer).hits > most) too_strong |= Board::Cells::of(cell);
            expect_none(too_strong, field, "it has more hit points than the level gives any");
        }
    }
    static int most_hits(const Blueprint& level, ObstacleId type) {
        int most = 0;
        const auto include = [&](PlacedObstacle obstacle) {
            if (obstacle.type == type && obstacle.hits > most) most = obstacle.hits;
        };
        for (const Blueprint::Cell& cell : level.cells)
            for (const PlacedObstacle obstacle : {cell.floor, cell.occupant, cell.cover}) include(obstacle);
        for (const Blueprint::Supply& supply : level.supplies) include(supply.obstacle);
        return most;
    }

    void check_allowance(const MovesAndTime& used, const Limit& limit, Outcome outcome) {
        const bool has_moves = used.moves_left != MovesAndTime::unlimited_moves;
        const bool has_time = used.time_left != MovesAndTime::unlimited_time;
        expect(has_moves == limit.moves.has_value(), "allowance.moves_left", "it is null exactly when its limit is");
        expect(has_time == limit.time.has_value(), "allowance.time_left_ns", "it is null exactly when its limit is");
        expect(used.unsettled_moves <= used.moves_played, "allowance.unsettled_moves", "it is above the moves played");
        // Boosters only add, and only the end bonus spends moves without playing them.
        if (has_moves && limit.moves && outcome != Outcome::won)
            expect(used.moves_played + used.moves_left >= *limit.moves, "allowance.moves_left",
                   "more moves are gone than were played");
        if (has_time && limit.time)
            expect(used.elapsed + used.time_left >= *limit.time, "allowance.time_left_ns",
                   "more time is gone than has elapsed");
    }

    template <class G> void check_outcome(const G& game) {
        const Outcome outcome = game.outcome();
        const MovesAndTime& used = game.state().session.allowance;
        const bool lost = outcome != Outcome::undecided && outcome != Outcome::won;
        expect(!lost || !game.is_processing(), "outcome", "a game is not lost while its board moves");
        expect(outcome != Outcome::out_of_moves || used.is_out_of_moves(), "outcome", "moves are left");
        expect(outcome != Outcome::out_of_time || used.is_out_of_time(), "outcome", "time is left");
        if (!game.stage().is_level())
            expect(outcome != Outcome::won && outcome != Outcome::goal_impossible, "outcome",
                   "a game without goals cannot be won, or lost for a goal");
        expect(outcome == Outcome::won || game.state().cascade.closing_volleys == 0, "closing_volleys",
               "there is no end bonus without a win");
    }

    template <class G> void check_at_rest(const G& game) {
        const auto& board = game.state().board;
        constexpr std::string_view no_step = "progress.next_step";
        expect(!board.matches().any(), no_step, "no step is next, but the board has a match");
        expect(!board.is_in_motion(), no_step, "no step is next, but pieces have yet to fall or enter");
        expect(board.delayed.lit().empty(), no_step, "no step is next, but a piece is lit");
        expect(board.moved.empty() && game.state().session.allowance.unsettled_moves == 0, no_step,
               "no step is next, but a move is unfinished");
        if (game.outcome() != Outcome::undecided) return;
        expect(static_cast<bool>(game.state().admits()), "outcome", "it is undecided, but a limit has run out");
        expect(!game.settings().shuffle || !game.state().actions.empty(), "board",
               "it has no move, and would have been shuffled");
    }

    template <class G> void check_level(const G& game) {
        const auto& state = game.stage();
        const Step next = game.next_step();
        const bool popping = next == Step::specials || next == Step::matches || next == Step::gravity;
        expect(popping || (state.obstacles.marks.worn | state.obstacles.marks.resting).empty(), "turn",
               "cells are worn or resting outside the pops");
        expect(!state.opening.is_running || (game.is_processing() && game.moves_played() == 0), "opening.running",
               "the opening ends when the board rests or a move is played");
        expect(state.opening.is_running || state.opening.by_design.empty(), "opening.by_design", "the opening is over");
        expect_none(state.opening.by_design - state.flow.cells(), "opening.by_design", "the cell is not in play");
        expect(game.outcome() != Outcome::goal_impossible || game.state().board.is_hopeless(), "outcome",
               "every goal can still be met");
        expect(game.outcome() != Outcome::countdown_expired || state.obstacles.countdowns().any(), "outcome",
               "there is no countdown");
        if (game.outcome() == Outcome::undecided && !game.is_processing() && game.moves_played() > 0)
            expect(!state.standing(game.score()).are_met(), "outcome", "it is undecided, but the goals are met");
        // A score goal is left out: under a user's scoring the end bonus may cost points.
        if (game.outcome() == Outcome::won)
            expect(state.standing(largest_count).are_met(), "outcome", "it is won, but a goal is not met");
    }

    Report& report_;
};

} // namespace match3::detail
