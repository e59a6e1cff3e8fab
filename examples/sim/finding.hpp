#pragma once

#include <match3/level/level.hpp>
#include <match3/sim/tally.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace simulator {

using namespace match3;

/// A level that has passed its checks.
struct LevelFile {
    std::string path{};
    Level level{};
    Blueprint blueprint{};
    Problems notices{};
    /// How many earlier levels of the run have the same contents and file name, in other folders.
    int copy = 0;
    /// See give_titles().
    std::string title{};
};

enum class BotKind : std::uint8_t { random, greedy, search };
/// Indexed by BotKind.
inline constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "search"};
inline constexpr int max_budget = 1'000'000;

struct BotChoice {
    BotKind kind = BotKind::greedy;
    /// 0 for the bots that have none.
    int budget = 0;

    [[nodiscard]] std::string_view name() const { return bot_names[static_cast<std::size_t>(kind)]; }
    friend bool operator==(BotChoice, BotChoice) = default;
};

/// What a run found out about one level.
struct Finding {
    LevelFile file{};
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
