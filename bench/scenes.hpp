#pragma once

#include <match3/io/level_file.hpp>
#include <match3/match3.hpp>

#include <cstdlib>
#include <iostream>
#include <string>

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

inline match3::Level sample_level(const std::string& name) {
    const std::string path = MATCH3_SOURCE_DIR "/examples/levels/" + name + ".json";
    return or_exit(match3::load_level(path), path);
}

/// A saga level with jelly everywhere, and a wall, a gap or another obstacle in a third of its cells. Its goal
/// is out of reach, so that every game lasts all its moves.
inline match3::Level crowded_level(match3::Size size, int colours) {
    match3::Level level{.name = "Crowded",
                        .rules = "saga",
                        .colours = colours,
                        .moves = 30,
                        .legend = {{'j', "jelly", 3},
                                   {'c', "crate", 2},
                                   {'s', "stone"},
                                   {'w', "swirl"},
                                   {'i', "ingredient"},
                                   {'v', "creeper"},
                                   {'l', "lock", 2},
                                   {'g', "cage"}},
                        .goals = {match3::Level::Goal::clear("jelly"), match3::Level::Goal::score(1'000'000'000'000)}};
    match3::Random random{match3::Seed{7}};
    const std::string contents = "#_ccswwiv" + std::string(27, '?');
    const std::string covers = "lg" + std::string(14, '.');
    for (int row = 0; row < size.rows; ++row) {
        std::string& board = level.board.emplace_back();
        std::string& floor = level.floor.emplace_back();
        std::string& cover = level.cover.emplace_back();
        for (int column = 0; column < size.columns; ++column) {
            board += row < 2 ? '?' : random.pick(contents);
            floor += board.back() == '#' || board.back() == '_' ? '.' : 'j';
            cover += row >= 2 && board.back() == '?' ? random.pick(covers) : '.';
        }
    }
    return level;
}

/// The level without its end bonus.
template <int Rows, int Cols, class Rules> match3::LevelGame<Rows, Cols, Rules> game_of(const match3::Level& level) {
    const match3::Blueprint blueprint = or_exit(compile(level), level.name);
    match3::Settings settings = settings_of(blueprint, match3::Seed{1});
    settings.end_bonus = false;
    return *match3::deal_level<Rows, Cols, Rules>(blueprint, settings);
}

} // namespace bench
