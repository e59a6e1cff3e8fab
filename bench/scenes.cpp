#include "scenes.hpp"

#include <match3/io/level_file.hpp>

namespace bench {

match3::Level sample_level(const std::string& name) {
    const std::string path = MATCH3_SOURCE_DIR "/examples/levels/" + name + ".json";
    return or_exit(match3::load_level(path), path);
}

match3::Level crowded_level(match3::Size size, match3::Colours colours) {
    match3::Level level{.name = "Crowded",
                        .rules = "saga",
                        .colours = colours.count,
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

match3::Level level_from(const std::string& text) { return or_exit(match3::read_level(text), "level"); }

match3::Blueprint blueprint_of(const match3::Level& level) { return or_exit(compile(level), level.name); }

} // namespace bench
