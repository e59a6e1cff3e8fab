#pragma once

#include <match3/play/step.hpp>
#include <match3/rules/booster_info.hpp>

#include <concepts>
#include <span>

namespace match3 {

/// What undo, recording and verifying need of a game: a Game, or the engine behind a DynamicGame. They also call
/// state_hash() and identity_of() on it.
template <class T>
concept Playable = std::copyable<T> && requires(T game, Action action, BoosterId booster) {
    { game.play(action) } -> std::same_as<Status>;
    { game.use(booster, action) } -> std::same_as<Status>;
    { game.give(booster, 1) } -> std::same_as<Status>;
    { game.step() } -> std::same_as<Step>;
    { game.boosters() } -> std::same_as<std::span<const BoosterInfo>>;
};

} // namespace match3
