#pragma once

#include "finding.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Findings in words, as both the terminal and the report give them.
namespace simulator {

/// Text from a file or an argument, with a mark in place of each character that a terminal would act on or that
/// is not UTF-8. It is cut to `longest` characters.
std::string plain_text(std::string_view text, std::size_t longest = 1000);
/// Writes a line to standard error.
void complain(std::string_view place, std::string_view message);

/// "12,500"
std::string grouped(std::int64_t number);
/// "12.5%". Only 0 and 1 themselves show as 0.0% and 100.0%.
std::string percent(double share, int decimals = 1);
/// 0 if the whole is.
double ratio(std::int64_t part, std::int64_t whole);
double in_seconds(Duration time);

struct LossCause {
    Outcome outcome;
    /// In JSON, and for people.
    const char* key;
    std::string_view words;
};
inline constexpr std::array<LossCause, 6> loss_causes{{
    {Outcome::out_of_moves, "out_of_moves", "out of moves"},
    {Outcome::out_of_time, "out_of_time", "out of time"},
    {Outcome::countdown_expired, "countdown_expired", "to a countdown"},
    {Outcome::no_move_possible, "no_move_possible", "with no move possible"},
    {Outcome::goal_impossible, "goal_impossible", "when a goal could no longer be met"},
    {Outcome::undecided, "unfinished", "cut off"},
}};

/// The level's title, safe to print.
std::string title_of(const LevelFile& file, std::size_t longest = 120);
/// "saga, 9×9, 5 colours, 28 moves"
std::string outline_of(const LevelFile& file);
/// "greedy bot, seed 0"
std::string method_of(const Finding& finding);
/// "clear jelly"
std::string goal_of(const Blueprint& level, std::size_t goal);
/// "never won", "always won", "cut off" or nothing.
std::string_view flag_of(const Tally& tally);

struct Fact {
    std::string label;
    std::string text;
};
std::vector<Fact> facts_of(const Finding& finding, Target target);

/// A heading, then a row for each level.
using Rows = std::vector<std::vector<std::string>>;
Rows overview_of(const std::vector<Finding>& findings, Target target);

} // namespace simulator
