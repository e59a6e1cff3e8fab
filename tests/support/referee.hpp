#pragma once

#include "goal_ledger.hpp"
#include "hit_ledger.hpp"
#include "opening_ledger.hpp"
#include "plain_falling.hpp"
#include "plain_hope.hpp"
#include "turn_ledger.hpp"

#include <match3/level/level_game.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace match3::test {

/// Follows a level game by its events and checks the rules of levels, which check_rules() does not know.
/// Give the game events() as its sink, and call review() after every input and every step.
class Referee {
public:
    /// Since the last input, or the last obstacle to leave by an exit.
    static constexpr int most_rounds = last_cascade_round + 2;

    template <AnyLevelGame G>
    explicit Referee(const G& game)
        : board_{game.stage().level()}, hope_{board_.level}, goals_{standing_of(game).remaining},
          turn_{game.state().session.allowance.unsettled_moves, destroyed_types(game), game.outcome() == Outcome::won},
          over_{game.is_over()}, saw_it_decided_{game.outcome() != Outcome::won && !goals_.all_met()},
          free_moves_{game.settings().free_moves}, unattended_{game.state().cascade.unattended_rounds},
          score_{game.score()} {
        game.announce(events_);
        for (const Event& event : events_) board_.mirror(event);
        events_.clear();
        opening_ = {game, board_};
        review(game);
    }

    [[nodiscard]] EventQueue& events() { return events_; }
    [[nodiscard]] const PlainBoard& board() const { return board_; }
    /// The events that the last review went through.
    [[nodiscard]] const EventQueue& reviewed() const { return reviewed_; }
    [[nodiscard]] PlainFalling::TieCount ties() const { return ties_; }
    [[nodiscard]] const std::optional<std::string>& problem() const { return verdict_.problem(); }

    /// `step` is the one that was done, or none after input. False once anything has gone wrong.
    template <AnyLevelGame G> bool review(const G& game, Step step = Step::none) {
        if (problem()) return false;
        follow(step, standing_of(game));
        if (auto wrong = difference(board_.mirror, game)) verdict_.fail(std::move(*wrong));
        for (const Position at : game.grid().occupied() - game.stage().flow.cells())
            verdict_.expect(false, "a piece lies outside the level's cells", at);
        verdict_.expect(game.is_over() == over_, "the events are wrong on whether the game is over");
        if (!game.is_processing() && !game.is_over() && !game.is_paused() && game.settings().shuffle)
            verdict_.expect(!game.legal_actions().empty(), "a dead board was not shuffled");
        return !problem();
    }

private:
    template <AnyLevelGame G> static std::uint32_t destroyed_types(const G& game) {
        std::uint32_t bits = 0;
        for (const ObstacleId type : game.stage().obstacles.marks.destroyed) bits |= 1U << static_cast<unsigned>(type);
        return bits;
    }

    template <AnyLevelGame G> static Standing standing_of(const G& game) {
        Standing standing{game.outcome(), !game.is_processing(), game.moves_left() == 0,
                          game.time_left() == Duration::zero(), game.score()};
        const Blueprint& level = game.stage().level();
        for (const Blueprint::Goal& goal : level.goals) {
            standing.remaining.push_back(remaining(game, static_cast<int>(standing.remaining.size())));
            standing.to_come.push_back(game.stage().supplies.still_to_enter(goal.obstacle));
        }
        return standing;
    }

    void follow(Step step, const Standing& standing) {
        std::swap(events_, reviewed_);
        events_.clear();
        check_paths(step);
        hits_.begin(step);
        const int round = step == Step::checkpoint ? ++unattended_ : 0;
        turn_.set_overdue(round >= last_cascade_round);
        if (round >= last_cascade_round) opening_.close();
        for (const Event& event : reviewed_) {
            hits_.hear(event, board_, verdict_);
            turn_.hear(event, board_, goals_.all_met(), verdict_);
            goals_.hear(event, board_.level, verdict_);
            hear(event, standing);
            board_.mirror(event);
            opening_.hear(event, board_, verdict_);
        }
        hits_.end(step, verdict_);
        turn_.end(board_, standing, standing.at_rest ? hope_of(standing) : Hope::unknown, verdict_);
        if (std::exchange(revived_, false))
            verdict_.expect(!over_ || standing.outcome == Outcome::won, "a booster was spent on a game that is lost");
        goals_.compare(board_, standing.remaining, standing.score, verdict_);

        rounds_ = standing.at_rest ? 0 : rounds_ + (step == Step::checkpoint ? 1 : 0);
        verdict_.expect(rounds_ < most_rounds, "the turn does not end");
        verdict_.expect(standing.score >= std::exchange(score_, standing.score), "the score has fallen");
        for (const Position at : board_.positions) check_cell(at);
        if (standing.at_rest) check_settled();
    }

    void hear(const Event& any, const Standing& standing) {
        if (const auto* end = std::get_if<event::GameOver>(&any)) {
            verdict_.expect(!std::exchange(over_, true), "the game has ended twice");
            verdict_.expect(end->outcome == standing.outcome && end->score == standing.score, "GameOver is wrong");
            verdict_.expect(!saw_it_decided_ || (end->outcome == Outcome::won) == goals_.all_met(),
                            "the outcome belies the goals");
        } else if (const auto* booster = std::get_if<event::BoosterUsed>(&any); booster != nullptr && booster->status) {
            revived_ = std::exchange(over_, false);
            rounds_ = unattended_ = 0;
        } else if (const auto* moved = std::get_if<event::Moved>(&any); moved != nullptr && moved->status) {
            check_swap(moved->action);
            rounds_ = unattended_ = 0;
        } else if (const auto* added = std::get_if<event::ObstacleAdded>(&any)) {
            verdict_.expect(!hope_.is_stranded(board_.level, board_.level[added->obstacle.type], added->at),
                            "something has entered where it can reach no exit", added->at);
        } else if (const auto* made = std::get_if<event::SpecialMade>(&any)) {
            verdict_.expect(!board_[made->at].cover, "a special has appeared under a cover", made->at);
        } else if (const auto* collected = std::get_if<event::ObstacleCollected>(&any)) {
            verdict_.expect(board_.is_at_its_exit(collected->at), "something has left without an exit", collected->at);
            rounds_ = 0;
        } else if (std::holds_alternative<event::ProcessingFinished>(any)) {
            rounds_ = unattended_ = 0;
        }
    }

    void check_swap(Action action) {
        const Piece piece = board_[action.from].piece;
        verdict_.expect(free_moves_ || piece.is_special() || piece.is_empty() || piece != board_[action.to].piece,
                        "two like pieces were swapped", action.from);
        for (const Position at : {action.from, action.to})
            verdict_.expect(!board_.is_at_its_exit(at), "something was swapped out of its exit", at);
    }

    /// A colour that a spawner brings never runs out. Of any other, the model is sure only when none is left.
    [[nodiscard]] Hope hope_of(const Standing& standing) const {
        using Type = Blueprint::Goal::Type;
        const Blueprint& level = board_.level;
        const auto anywhere = [&](auto test) {
            return std::any_of(board_.positions.begin(), board_.positions.end(), test);
        };
        Hope hope = Hope::some;
        for (std::size_t i = 0; i < level.goals.size(); ++i) {
            const Blueprint::Goal& goal = level.goals[i];
            if (standing.remaining[i] == 0 || goal.type == Type::score) continue;
            if (goal.type != Type::collect_colour) {
                if (hope_.lacks_obstacles(board_, goal, standing.remaining[i], standing.to_come[i])) return Hope::none;
            } else if (!level.palette.offers(goal.colour)) {
                if (level.script.empty() &&
                    !anywhere([&](Position at) { return board_[at].piece.colour == goal.colour; }))
                    return Hope::none;
                hope = Hope::unknown;
            } else if (!anywhere([&](Position at) { return level[at].spawner; })) {
                hope = Hope::unknown;
            }
        }
        return hope;
    }

    /// The paths in the events, and which of them bring in what leaves by an exit.
    PlainFalling::Chance reported_paths(Step step) {
        PlainFalling::Chance paths;
        for (const Event& any : reviewed_) {
            if (const auto* fell = std::get_if<event::Fell>(&any))
                paths.legs.push_back({fell->wave, fell->from, fell->to});
            if (const auto* piece = std::get_if<event::Spawned>(&any))
                paths.legs.push_back(
                    {piece->wave, {piece->entry_row - piece->height, piece->at.column}, piece->at, true});
            if (const auto* gone = std::get_if<event::ObstacleCollected>(&any);
                gone != nullptr && step != Step::matches)
                paths.legs.push_back({gone->wave, gone->at, gone->at});
            const auto* added = std::get_if<event::ObstacleAdded>(&any);
            if (added == nullptr || !board_.level[added->obstacle.type].exits) continue;
            const Leg entry = *std::find_if(paths.legs.rbegin(), paths.legs.rend(),
                                            [&](const Leg& leg) { return leg.to == added->at; });
            paths.leavers.push_back(entry);
            check_passes_no_exit(entry);
        }
        return paths;
    }
    void check_passes_no_exit(const Leg& entry) {
        for (Position at = entry.to; !board_.level[at].spawner;) {
            --at.row;
            verdict_.expect(!board_.level[at].exit, "something has entered past its exit", at);
        }
    }

    void check_paths(Step step) {
        const PlainFalling::Chance chance = reported_paths(step);
        std::vector<Leg> reported = chance.legs;
        std::vector<Leg> expected;
        if (step == Step::gravity) expected = PlainFalling{board_, chance, ties_}.gravity();
        if (step == Step::refill) expected = PlainFalling{board_, chance, ties_}.refill();
        const auto by_wave = [](const Leg& a, const Leg& b) { return a.wave < b.wave; };
        verdict_.expect(std::is_sorted(reported.begin(), reported.end(), by_wave), "paths come out of order");
        for (std::vector<Leg>* legs : {&expected, &reported})
            std::sort(legs->begin(), legs->end(), [](const Leg& a, const Leg& b) {
                return std::tie(a.wave, a.to.row, a.to.column, a.from.row) <
                       std::tie(b.wave, b.to.row, b.to.column, b.from.row);
            });
        const auto [model, engine] = std::mismatch(expected.begin(), expected.end(), reported.begin(), reported.end());
        if (model != expected.end() || engine != reported.end())
            verdict_.fail("on " + board_.text() + " the paths differ from the plain model's, first at " +
                          name_of((model != expected.end() ? model : engine)->to));
    }

    void check_cell(Position at) {
        const Mirror::Cell cell = board_[at];
        if (board_.tile(at) != Tile::open)
            verdict_.expect(cell.id == PieceId::none && !cell.floor && !cell.cover, "something rests in a gap or wall",
                            at);
        if (!cell.obstacle)
            verdict_.expect((cell.id == PieceId::none) == cell.piece.is_empty(), "something has half left", at);
        else if (board_.level[cell.obstacle.type].layer == Layer::rider)
            verdict_.expect(cell.piece.has_colour(), "a rider has no coloured piece", at);
        else
            verdict_.expect(cell.piece.is_empty(), "an occupant shares its cell with a piece", at);
    }

    void check_settled() {
        for (const Leg& leg : PlainFalling{board_, {}, ties_}.refill())
            verdict_.expect(false, "the board is at rest with a cell that could be filled", leg.to);
        for (const Position at : board_.positions) {
            verdict_.expect(!board_.starts_run(at), "the board is at rest with a match", at);
            verdict_.expect(!board_.is_at_its_exit(at), "the board is at rest with something on its exit", at);
            verdict_.expect(!board_[at].lit, "the board is at rest with a lit piece", at);
        }
    }

    PlainBoard board_;
    PlainHope hope_;
    EventQueue events_;
    EventQueue reviewed_;
    Verdict verdict_;
    HitLedger hits_;
    GoalLedger goals_;
    TurnLedger turn_;
    OpeningLedger opening_;
    PlainFalling::TieCount ties_;
    bool over_;
    bool revived_ = false;
    /// False for a game that was won, or met its goals, before the referee joined it.
    bool saw_it_decided_;
    bool free_moves_;
    int rounds_ = 0;
    int unattended_;
    Score score_;
};

} // namespace match3::test
