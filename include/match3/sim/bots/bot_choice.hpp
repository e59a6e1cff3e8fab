#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace match3 {

enum class BotKind : std::uint8_t { random, greedy, search };

/// Indexed by BotKind.
inline constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "search"};

/// About how many playouts the search bot spends on a move, unless it is told otherwise.
inline constexpr int default_budget = 64;

/// One of the ready bots, chosen at run time.
struct BotChoice {
    BotKind kind = BotKind::greedy;
    /// Only the search bot has one. 0 stands for default_budget.
    int budget = 0;

    [[nodiscard]] constexpr bool is_valid() const {
        return static_cast<std::size_t>(kind) < bot_names.size() && budget >= 0;
    }

    [[nodiscard]] constexpr std::string_view name() const {
        return is_valid() ? bot_names[static_cast<std::size_t>(kind)] : "unknown";
    }

    friend constexpr bool operator==(BotChoice, BotChoice) = default;
};

} // namespace match3
