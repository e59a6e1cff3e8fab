#pragma once

#include <match3/dynamic.hpp>

#include <string>

namespace simulator {

using namespace match3;

/// A level that has passed its checks.
struct LevelFile {
    std::string path{};
    DynamicGame game;
    /// How many earlier levels of the run have the same contents and file name, in other folders.
    int copy = 0;
    /// See give_titles().
    std::string title{};

    [[nodiscard]] const Level& level() const { return *game.level(); }
    [[nodiscard]] const Blueprint& blueprint() const { return game.blueprint(); }
};

inline constexpr int max_budget = 1'000'000;

/// What a run found out about one level.
struct Finding {
    LevelFile file;
    BotChoice bot{};
    /// The games of the whole run. The tally has fewer if it is one part of it, or was interrupted.
    GameRange wanted{};
    Tally tally{};
};

/// A win rate that the designer aims at, from 0 to 1.
struct Target {
    double share = 0.5;
};

} // namespace simulator
