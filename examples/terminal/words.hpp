#pragma once

#include "../common/decimal.hpp"

#include <match3/dynamic.hpp>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Reads what the player types.
namespace terminal {

using Words = std::span<const std::string>;

/// What is wrong with some input, as a sentence for the player.
struct Complaint {
    std::string text;
};
template <class T> using Parsed = match3::Result<T, Complaint>;

/// In lower case, and safe to print: a byte that is not printable ASCII becomes '?'. A '#' starts a comment.
inline std::vector<std::string> split_words(std::string_view line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    std::vector<std::string> words(1);
    for (const char character : line.substr(0, line.find('#'))) {
        const auto byte = static_cast<unsigned char>(character);
        if (std::isspace(byte) == 0 && character != ',' && character != '=')
            words.back() += std::isgraph(byte) != 0 ? static_cast<char>(std::tolower(byte)) : '?';
        else if (!words.back().empty())
            words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

/// "a1" is the top left. Whether the cell is on the board is for the game to say.
inline std::optional<match3::Position> parse_cell(std::string_view word) {
    if (word.empty() || word[0] < 'a' || word[0] > 'z') return std::nullopt;
    const std::optional<std::uint16_t> row = common::parse_decimal<std::uint16_t>(word.substr(1));
    return row ? std::optional{match3::Position{*row - 1, word[0] - 'a'}} : std::nullopt;
}

inline std::string name_of(match3::Position cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}
inline std::string name_of(match3::Action action) {
    return action.is_tap() ? "tap " + name_of(action.from) : name_of(action.from) + " " + name_of(action.to);
}

/// One cell is a tap. Two cells, or a cell and a direction, are a swap.
inline Parsed<match3::Action> parse_action(Words words) {
    using match3::Action;
    if (words.empty() || words.size() > 2) return Complaint{"Name one cell or two, like c4 or c4 d4."};
    const std::optional<match3::Position> from = parse_cell(words[0]);
    if (!from) return Complaint{"'" + words[0] + "' is not a cell. A cell is a letter and a number, like c4."};
    if (words.size() == 1) return Action::tap(*from);
    const auto [row, column] = *from;
    if (words[1] == "up") return Action::swap(*from, {row - 1, column});
    if (words[1] == "down") return Action::swap(*from, {row + 1, column});
    if (words[1] == "left") return Action::swap(*from, {row, column - 1});
    if (words[1] == "right") return Action::swap(*from, {row, column + 1});
    if (const std::optional<match3::Position> to = parse_cell(words[1])) return Action::swap(*from, *to);
    return Complaint{"'" + words[1] + "' is not a cell, nor up, down, left or right."};
}

inline Parsed<match3::Action> parse_aim(const match3::BoosterInfo& booster, Words words) {
    const std::string name{booster.name};
    if (booster.aim == match3::Aim::nothing) {
        if (words.empty()) return match3::Action{};
        return Complaint{"'" + name + "' takes nothing after it."};
    }
    const bool one_cell = booster.aim == match3::Aim::cell;
    if (words.size() == (one_cell ? 1U : 2U)) return parse_action(words);
    return Complaint{"Aim it like this: " + name + (one_cell ? " c4" : " c4 d4")};
}

/// The choices that make a game.
struct Setup {
    std::string rules = "classic";
    match3::Settings settings{.limit = match3::Limit::of_moves(20)};
};

/// Changes a setup by words like "saga seed 7 --moves 30". Whether the numbers make a game is for the game to say.
inline Parsed<Setup> parse_setup(Words words, Setup setup) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string key = words[i].substr(words[i].starts_with("--") ? 2 : 0);
        if (key == "classic" || key == "arcade" || key == "saga") {
            setup.rules = key;
            continue;
        }
        if (key != "seed" && key != "moves" && key != "colours" && key != "colors")
            return Complaint{"'" + words[i] + "' is not classic, arcade, saga, seed, moves or colours."};
        const auto number = ++i < words.size() ? common::parse_decimal<std::uint64_t>(words[i]) : std::nullopt;
        if (!number) return Complaint{"'" + key + "' needs a whole number after it, from 0 and below 2^64."};
        const int count = static_cast<int>(std::min<std::uint64_t>(*number, std::numeric_limits<int>::max()));
        if (key == "seed")
            setup.settings.seed = {*number};
        else if (key == "moves")
            setup.settings.limit = match3::Limit::of_moves(count);
        else
            setup.settings.colours = match3::Colours{count};
    }
    return setup;
}

} // namespace terminal
