#pragma once

#include "plain_board.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace match3::test {

/// What a game says of itself, apart from its board.
struct Standing {
    Outcome outcome = Outcome::undecided;
    bool at_rest = true;
    bool out_of_moves = false;
    bool out_of_time = false;
    Score score = 0;
    std::vector<std::int64_t> remaining{};
    /// For each goal, how many of its obstacle the supplies have yet to bring.
    std::vector<std::int64_t> to_come{};
};

/// Whether the plain model holds that some goal is certain to fail.
enum class Hope : std::uint8_t { none, unknown, some };

/// Holds the end of each turn to its order: the win, countdowns, creepers, a hopeless goal, the limits, a shuffle.
class TurnLedger {
public:
    TurnLedger() = default;
    /// For a game that is joined in mid-turn. `destroyed_types` has a bit for each type.
    TurnLedger(int moves, std::uint32_t destroyed_types, bool won) : moves_{moves}, won_{won} {
        for (std::size_t type = 0; type < types_.size(); ++type)
            types_[type].destroyed = (destroyed_types >> type & 1U) != 0;
    }

    /// Call it with each event before the board has taken it.
    void hear(const Event& any, const PlainBoard& board, bool goals_met, Verdict& verdict) {
        std::visit(Overloaded{
                       [&](const event::Moved& moved) { count(moved, board.level, verdict); },
                       [&](const event::BoosterUsed& used) { check(used, board.level, verdict); },
                       [&](const event::ObstacleDestroyed& gone) { of(gone.type).destroyed = true; },
                       [&](const event::ProcessingFinished&) { settle(board, goals_met); },
                       [&](const event::CountdownTicked& tick) { check(tick, board, verdict); },
                       [&](const event::ObstacleSpread& spread) { check(spread, board, verdict); },
                       [&](const event::Shuffled& shuffle) { check(shuffle, verdict); },
                       [&](const event::Exchanged& pair) { check_shuffled({pair.a, pair.b}, board, verdict); },
                       [&](const event::Converted& piece) { check_shuffled({piece.at, piece.at}, board, verdict); },
                       [&](const event::BonusStarted&) { shuffling_ = false; },
                       [&](const event::ProcessingStarted&) { shuffling_ = false; },
                       [](const auto&) {},
                   },
                   any);
    }

    /// From its last round on, a cascade loses whatever matches.
    void set_overdue(bool overdue) { overdue_ = overdue; }

    /// After an input or step.
    void end(const PlainBoard& board, const Standing& standing, Hope hope, Verdict& verdict) {
        shuffling_ = false;
        if (!std::exchange(settled_, false)) return;
        verdict.expect(ticks_due_ == 0, "a countdown has not ticked");
        const Outcome due = outcome_due(standing, hope);
        verdict.expect(standing.outcome == due ||
                           (due == Outcome::undecided && standing.outcome == Outcome::no_move_possible),
                       "the turn has ended with the wrong outcome");
        if (!won_ && !expired_)
            for (const Position at : board.positions) check_sated(at, board, verdict);
        const bool won = won_;
        *this = {};
        won_ = won;
    }

private:
    struct OfType {
        bool destroyed = false;
        int spreads = 0;
    };
    OfType& of(ObstacleId type) { return types_[static_cast<std::size_t>(type)]; }

    static bool acts_by_itself(const Blueprint& level) {
        return !level.supplies.empty() ||
               std::any_of(level.obstacles.begin(), level.obstacles.end(),
                           [](const Obstacle& type) { return type.spreads || type.counts_down; });
    }
    void count(const event::Moved& moved, const Blueprint& level, Verdict& verdict) {
        if (moved.status)
            verdict.expect(++moves_ == 1 || !acts_by_itself(level),
                           "a move has come before the level acted on the last");
    }
    void check(const event::BoosterUsed& used, const Blueprint& level, Verdict& verdict) const {
        const bool extends =
            used.booster == booster_id<Classic, ExtraMoves> || used.booster == booster_id<Classic, ExtraTime>;
        verdict.expect(!used.status || extends || moves_ == 0 || !acts_by_itself(level),
                       "a booster has come before the level acted on the move");
    }

    void settle(const PlainBoard& board, bool goals_met) {
        settled_ = true;
        shuffling_ = false;
        won_ = won_ || goals_met;
        if (won_ || moves_ == 0) return;
        for (const Position at : board.positions)
            if (const Obstacle* rider = board.obstacle(at, Layer::rider)) ticks_due_ += rider->counts_down ? 1 : 0;
    }

    void check(const event::CountdownTicked& tick, const PlainBoard& board, Verdict& verdict) {
        verdict.expect(--ticks_due_ >= 0, "a countdown has ticked out of turn", tick.at);
        verdict.expect(tick.moves_left == std::max(board[tick.at].obstacle.hits - moves_, 0),
                       "a countdown has miscounted", tick.at);
        expired_ = expired_ || tick.moves_left == 0;
    }
    void check(const event::ObstacleSpread& spread, const PlainBoard& board, Verdict& verdict) {
        OfType& type = of(spread.obstacle.type);
        verdict.expect(settled_ && !won_ && !expired_ && ticks_due_ == 0 && !shuffling_ && !type.destroyed &&
                           ++type.spreads <= moves_,
                       "an obstacle has spread out of turn", spread.to);
        const Obstacle* parent = board.obstacle(spread.from, Layer::occupant);
        verdict.expect(parent == &board.level[spread.obstacle.type] && parent->spreads &&
                           are_neighbours(spread.from, spread.to) && board.is_free_piece(spread.to),
                       "an obstacle has taken what it cannot", spread.to);
    }
    void check(const event::Shuffled& shuffle, Verdict& verdict) {
        shuffling_ = true;
        if (shuffle.cause == ShuffleCause::dead_board)
            verdict.expect(!won_ && !expired_ && ticks_due_ == 0, "a dead board was shuffled out of turn");
    }
    void check_shuffled(const std::array<Position, 2>& cells, const PlainBoard& board, Verdict& verdict) const {
        for (const Position at : cells)
            verdict.expect(!shuffling_ || overdue_ || board.is_free_piece(at), "a shuffle has touched what is not free",
                           at);
    }

    /// An obstacle that could have spread once more must have had nothing to take. Its own exit is out of bounds.
    void check_sated(Position at, const PlainBoard& board, Verdict& verdict) {
        const Obstacle* occupant = board.obstacle(at, Layer::occupant);
        if (occupant == nullptr || !occupant->spreads) return;
        if (const OfType& type = of(board[at].obstacle.type); type.destroyed || type.spreads == moves_) return;
        for (const Position next : neighbours_of(at))
            verdict.expect(!board.is_free_piece(next) || (occupant->exits && board.level[next].exit),
                           "an obstacle has failed to take the piece", next);
    }

    [[nodiscard]] Outcome outcome_due(const Standing& standing, Hope hope) const {
        if (won_) return Outcome::won;
        if (expired_) return Outcome::countdown_expired;
        if (hope == Hope::none || (hope == Hope::unknown && standing.outcome == Outcome::goal_impossible))
            return Outcome::goal_impossible;
        if (standing.out_of_moves) return Outcome::out_of_moves;
        return standing.out_of_time ? Outcome::out_of_time : Outcome::undecided;
    }

    int moves_ = 0;
    bool won_ = false;
    std::array<OfType, max_obstacle_types> types_{};
    int ticks_due_ = 0;
    bool settled_ = false;
    bool expired_ = false;
    bool shuffling_ = false;
    bool overdue_ = false;
};

} // namespace match3::test
