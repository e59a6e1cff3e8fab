#pragma once

#include "finding.hpp"

#include <match3/level/with_rules.hpp>
#include <match3/sim/batch.hpp>
#include <match3/sim/search_bot.hpp>

namespace simulator {

struct Job {
    const LevelFile& file;
    BotChoice bot;
    Trial trial;
    const StopFlag* stop;
};

/// The three bots as one type, so that a batch is compiled once for all of them.
struct ChosenBot {
    BotChoice choice;

    template <AnyGame G> Action choose(const G& game, Random& random) const {
        if (choice.kind == BotKind::random) return RandomBot{}.choose(game, random);
        if (choice.kind == BotKind::greedy) return GreedyBot{}.choose(game, random);
        return SearchBot{choice.budget}.choose(game, random);
    }
};

template <int Rows, int Cols> Result<Tally> play_on(const Job& job, GameRange games) {
    return *with_rules(job.file.level.rules, [&]<class Rules>() {
        return play_batch<Rows, Cols, Rules>(job.file.blueprint, ChosenBot{job.bot}, games, job.trial, job.stop);
    });
}

// Each capacity has a source file of its own, so that they build side by side. A set of cells takes 2, 4 and 16
// words in them, and 12×10 is as much as two words hold of the usual boards.
extern template Result<Tally> play_on<12, 10>(const Job&, GameRange);
extern template Result<Tally> play_on<16, 16>(const Job&, GameRange);
extern template Result<Tally> play_on<max_side, max_side>(const Job&, GameRange);

/// Plays on the smallest grid that the level fits.
inline Result<Tally> play(const Job& job, GameRange games) {
    const auto [rows, columns] = job.file.blueprint.size;
    if (rows <= 12 && columns <= 10) return play_on<12, 10>(job, games);
    if (rows <= 16 && columns <= 16) return play_on<16, 16>(job, games);
    return play_on<max_side, max_side>(job, games);
}

} // namespace simulator
