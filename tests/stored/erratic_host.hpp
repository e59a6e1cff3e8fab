#pragma once

#include <match3/play/game.hpp>

#include <chrono>

/// Makes one random call of those that a host can: a step, a move at any moment, a booster, a gift, time or a
/// pause. Some are refused. Each draw is a statement of its own, since compilers order arguments differently.
template <match3::AnyGame G> void act_erratically(G& game, match3::Random& random) {
    using namespace match3;
    const int roll = random.below(100);
    const int row = random.below(game.size().rows);
    const int column = random.below(game.size().columns);
    const int booster_count = static_cast<int>(boosters_of<typename G::Rules>.size());
    const auto booster = static_cast<BoosterId>(random.below(booster_count));
    const auto actions = game.legal_actions();

    if (game.is_paused() && roll < 50) {
        game.resume();
    } else if (roll < 2) {
        game.pause();
    } else if (roll < 4) {
        game.give(booster, 1);
    } else if (roll < 12) {
        game.use(booster, Action::swap({row, column}, {row, column + 1}));
    } else if (roll < 22) {
        game.advance(std::chrono::microseconds{random.below(900'000)});
    } else if (roll < 24) {
        game.tap({row, column});
    } else if (!actions.empty() && (roll < 31 || !game.is_processing())) {
        game.play(random.pick(actions));
    } else {
        game.step();
    }
}
