#pragma once

#include <match3/io/json_fields.hpp>
#include <match3/level/level.hpp>

#include <doctest/doctest.h>

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace match3::test {

// read_level() and compile(), which only support.cpp instantiates.
Result<Level, Problems> parsed(std::string_view text);
Result<Blueprint, Problems> compiled(const Level& level);

/// A sound 4×4 arcade level with five colours, 10 moves and a score goal, whose keys `changes` replaces. Null
/// removes one.
Json level_with(std::string_view changes);

/// A file of the repository.
std::string text_of(const std::filesystem::path& path);
std::vector<std::filesystem::path> example_levels();

/// Checks that these are exactly the problems: each is a place and a part of its message.
void check_problems(const Problems& found, std::initializer_list<Problem> expected);

inline void check_level(std::string_view changes, std::initializer_list<Problem> expected) {
    CAPTURE(std::string{changes});
    check_problems(parsed(level_with(changes).dump()).error(), expected);
}

/// An empty folder that lasts as long as the object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(path_); }

    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    [[nodiscard]] auto count_files() const { return std::distance(std::filesystem::directory_iterator{path_}, {}); }

private:
    std::filesystem::path path_;
};

} // namespace match3::test
