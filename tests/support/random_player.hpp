#pragma once

#include "referee.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <utility>

namespace match3::test {

/// Plays a legal action in either direction, or now and then hands out a booster and tries it anywhere, or lets
/// time pass. What it does depends on the seed and the game, and not on the grid's capacity.
template <AnyGame G, EventSink Sink> Status give_random_input(G& game, Random& random, Sink& sink) {
    const int roll = random.below(16);
    if (roll == 0) return game.advance(std::chrono::milliseconds{random.below(20'000)}, sink);
    const auto actions = game.legal_actions();
    if (roll > 2 && !actions.empty()) {
        const Action action = random.pick(actions);
        return game.play(roll % 2 == 0 ? action : Action{action.to, action.from, action.type}, sink);
    }
    // Else a small board, which seldom has a move in mid-cascade, would get extra time faster than it passes.
    if (roll > 2 && game.is_processing()) return Reason::board_moving;
    const BoosterId booster = random.pick(boosters_of<typename G::Rules>).id;
    const Position cell{random.below(game.size().rows), random.below(game.size().columns)};
    game.give(booster, 1);
    return game.use(booster, Action::swap(cell, random.pick(neighbours_of(cell))), sink);
}

struct PlayOptions {
    Seed seed{};
    /// A turn is one accepted input on a board at rest, and all that follows until it rests again.
    int most_turns = 1000;
};

/// Plays at random, in mid-cascade too, until the game is over, with a Referee's review after every input and step.
/// `watch(referee)` is called after each. Returns the number of turns played, or what went wrong.
template <AnyLevelGame G, class Watch>
Result<int, std::string> play_refereed(G& game, const PlayOptions& options, Watch watch) {
    Random random{options.seed};
    game.resume();
    Referee referee{game};
    int turns = 0;
    int interruptions = 0;
    for (int inputs = 0; !referee.problem();) {
        Step step = Step::none;
        if (!game.is_processing()) {
            if (turns == options.most_turns || ++inputs > 10 * options.most_turns) break;
            // A lost game gets a few tries at a booster that lets it go on.
            if (game.is_over() && random.below(4) == 0) break;
            turns += give_random_input(game, random, referee.events()) ? 1 : 0;
            interruptions = random.below(3) == 0 ? 4 : 0;
        } else if (interruptions > 0 && random.below(3) == 0) {
            --interruptions;
            give_random_input(game, random, referee.events());
        } else {
            step = game.step(referee.events());
        }
        referee.review(game, step);
        watch(std::as_const(referee));
    }
    if (!referee.problem()) return turns;
    return "turn " + std::to_string(turns) + ": " + *referee.problem() + "\n  board: " + referee.board().text();
}

template <AnyLevelGame G> Result<int, std::string> play_refereed(G& game, const PlayOptions& options) {
    return play_refereed(game, options, [](const Referee&) {});
}

} // namespace match3::test
