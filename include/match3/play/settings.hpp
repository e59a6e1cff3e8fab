#pragma once

#include <match3/algorithm/palette.hpp>
#include <match3/core/duration.hpp>

#include <chrono>
#include <cstddef>
#include <optional>

namespace match3 {

/// What ends a game: a number of moves, a time, both or neither.
struct Limit {
    static constexpr int most_moves = 1'000'000'000;
    static constexpr Duration longest_time = std::chrono::hours{24 * 365};

    std::optional<int> moves{};
    std::optional<Duration> time{};
    /// Nobody has chosen this limit, so a level's own takes its place. It does not count in comparisons.
    bool is_default = false;

    [[nodiscard]] static constexpr Limit none() { return {}; }
    [[nodiscard]] static constexpr Limit of_moves(int count) { return {count, std::nullopt}; }
    [[nodiscard]] static constexpr Limit of_time(Duration length) { return {std::nullopt, length}; }

    [[nodiscard]] constexpr Status check() const {
        if (moves && (*moves < 1 || *moves > most_moves)) return Reason::bad_move_limit;
        if (time && (*time <= Duration::zero() || *time > longest_time)) return Reason::bad_time;
        return {};
    }
    friend constexpr bool operator==(const Limit& a, const Limit& b) { return a.moves == b.moves && a.time == b.time; }
};

/// How many changes can be undone. Each costs one copy of the game.
struct UndoDepth {
    std::size_t changes = 100;
};

/// How a game is played. The defaults are the classic game's.
struct Settings {
    Seed seed{};
    Colours colours = Mode::normal;
    Limit limit{.time = std::chrono::seconds{60}, .is_default = true};
    /// Accept every swap of two neighbouring pieces.
    bool free_moves = false;
    /// Shuffle a board that has no legal action. Without it such a board stays as it is.
    bool shuffle = true;
    /// After a level is won, fire the specials that are left and a line special for each unused move.
    bool end_bonus = true;

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

} // namespace match3
