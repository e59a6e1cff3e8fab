#pragma once

#include <match3/levels.hpp>

#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>

// The levels that the benchmarks play.
namespace bench {

/// A benchmark has nothing to time without its input.
template <class T> T or_exit(match3::Result<T, match3::Problems> result, const std::string& source) {
    if (!result) {
        std::cerr << to_string(result.error(), source) << '\n';
        std::exit(2); // NOLINT(concurrency-mt-unsafe): there is one thread
    }
    return std::move(*result);
}

match3::Level sample_level(const std::string& name);

/// A saga level with jelly everywhere, and a wall, a gap or another obstacle in a third of its cells. Its goal
/// is out of reach, so that every game lasts all its moves.
match3::Level crowded_level(match3::Size size, match3::Colours colours = {});

// Checking a level is slow to compile, so it is done in one file.
match3::Level level_from(const std::string& text);
match3::Blueprint blueprint_of(const match3::Level& level);

/// The level without its end bonus.
template <int Rows, int Cols, class Rules> match3::LevelGame<Rows, Cols, Rules> game_of(const match3::Level& level) {
    const match3::Blueprint blueprint = blueprint_of(level);
    match3::Settings settings = settings_of(blueprint, match3::Seed{1});
    settings.end_bonus = false;
    return *match3::deal_level<Rows, Cols, Rules>(blueprint, settings);
}

} // namespace bench
