#pragma once

#include <match3/level/level_game.hpp>
#include <match3/sim/bots/bot.hpp>
#include <match3/sim/bots/overtime.hpp>
#include <match3/sim/observation.hpp>
#include <match3/sim/tally.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace match3 {

namespace detail {

/// Only the library's own bots can be known not to.
template <class B> constexpr bool looks_ahead(const B& /*bot*/) { return !std::same_as<B, RandomBot>; }

/// Plays single games into a tally.
template <AnyLevelGame G, Bot<G> B> class Referee {
public:
    Referee(const G& start, const B& bot, const StopFlag* stop, Tally& tally)
        : start_{start}, bot_{bot}, stop_{stop}, tally_{tally} {}

    /// False if it was stopped, which leaves the tally as it was.
    Result<bool> play(GameCount number) {
        const GameSeeds seeds = GameSeeds::of(tally_.terms.seed, number);
        G game = start_;
        if (!game.restart(seeds.game)) {
            count_end(start_, Outcome::no_move_possible, 0);
            return true;
        }
        game.settle();
        B bot = bot_;
        Random random{seeds.bot};
        if (const Status status = play_to(tally_.terms.limit, game, bot, random); !status)
            return Error{status.reason()};

        const bool cut_short = game.outcome() == Outcome::out_of_moves || game.outcome() == Outcome::out_of_time;
        G longer = cut_short ? without_limit(game) : game;
        if (const Status status = play_to(tally_.terms.horizon, longer, bot, random); !status)
            return Error{status.reason()};
        if (is_stopped()) return false;

        count_end(game, game.outcome(), game.score());
        tally_.shuffles += game.statistics().shuffles;
        tally_.turns += longer.moves_played();
        if (longer.outcome() == Outcome::won) tally_.wins_by_move.add(static_cast<std::size_t>(longer.moves_played()));
        return true;
    }

private:
    [[nodiscard]] bool is_stopped() const { return stop_ != nullptr && stop_->load(std::memory_order_relaxed); }

    MATCH3_NOINLINE Status play_to(int moves, G& game, B& bot, Random& random) const {
        while (game.moves_played() < moves && !game.legal_actions().empty() && !is_stopped()) {
            // No bot that looks ahead is trusted with the real future.
            const Seed future{random.next()};
            const Action action =
                looks_ahead(bot) ? bot.choose(game.reseeded(future), random) : bot.choose(game, random);
            if (const Status status = game.play(action); !status) return status;
            game.settle();
            if (game.time_left()) game.advance(tally_.terms.move_time);
        }
        return {};
    }

    void count_end(const G& game, Outcome outcome, Score score) {
        tally_.outcomes.add(static_cast<std::size_t>(outcome));
        tally_.stars.add(static_cast<std::size_t>(stars(game)));
        (outcome == Outcome::won ? tally_.winning_scores : tally_.losing_scores).add(score);
        if (outcome == Outcome::won) return;

        tally_.nearness.add((std::min)(game.state().board.goals().percent_done(), 99));
        for (int goal = 0; goal < max_goals; ++goal) {
            const std::int64_t left = remaining(game, goal);
            if (left == 0) continue;
            Tally::Shortfall& shortfall = tally_.goals[static_cast<std::size_t>(goal)];
            shortfall.remaining.add(left);
            for (const Position cell : goal_cells(game, goal)) shortfall.cells.add(game.size().index_of(cell));
        }
    }

    const G& start_;
    const B& bot_;
    const StopFlag* stop_;
    Tally& tally_;
};

} // namespace detail

/// Has a bot play a range of a level's games, on the calling thread. A game depends only on its number, so ranges
/// can be played anywhere and their tallies merged. Any number of threads may call this at once.
///
/// If it is stopped, the tally holds the games that were finished. It fails if the level does not fit the grid
/// or the rules, if the trial or range is invalid, or with the reason why an action of the bot's was refused.
template <int Rows, int Cols, RuleSet Rules, Bot<LevelGame<Rows, Cols, Rules>> B>
Result<Tally> play_batch(const Blueprint& level, const B& bot, GameRange games, const Trial& trial = {},
                         const StopFlag* stop = nullptr) {
    if (const Status status = trial.check(); !status) return Error{status.reason()};
    if (!games.is_valid()) return Error{Reason::bad_game_range};
    // Dealt for each call, since threads that copied one game would contend for the count of its shared level.
    const auto start = deal_level<Rows, Cols, Rules>(level, settings_of(level, GameSeeds::of(trial.seed, 0).game));
    if (!start) return start.error();

    Tally tally{.terms = Tally::Terms::of(trial, level.limit)};
    detail::Referee<LevelGame<Rows, Cols, Rules>, B> referee{*start, bot, stop, tally};
    GameRange played{games.first, 0};
    for (; played.count < games.count; ++played.count) {
        const Result<bool> finished = referee.play(played.end());
        if (!finished) return finished.error();
        if (!*finished) break;
    }
    tally.numbers = GameNumbers{played};
    return tally;
}

} // namespace match3
