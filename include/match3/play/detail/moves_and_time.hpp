#pragma once

#include <match3/play/settings.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <ratio>
#include <type_traits>

namespace match3::detail {

/// The moves and time that a game has used and has left.
struct MovesAndTime {
    static constexpr int unlimited_moves = -1;
    static constexpr Duration unlimited_time{-1};
    /// Times stop growing here, long before they could overflow.
    static constexpr Duration longest = 100 * Limit::longest_time;

    Duration elapsed{};
    Duration time_left = unlimited_time;
    std::int64_t moves_played = 0;
    int moves_left = unlimited_moves;
    /// The moves played since the board last settled.
    int unsettled_moves = 0;

    [[nodiscard]] static constexpr MovesAndTime of(const Limit& limit) {
        return {.time_left = limit.time.value_or(unlimited_time), .moves_left = limit.moves.value_or(unlimited_moves)};
    }

    /// A time in whole nanoseconds and at most `longest`; nothing if it is negative or not a number.
    template <class Rep, class Period>
    static constexpr std::optional<Duration> checked(std::chrono::duration<Rep, Period> time) {
        const std::chrono::duration<double, std::nano> roughly = time;
        if (!(roughly.count() >= 0)) return std::nullopt;
        if (roughly >= longest) return longest;
        if constexpr (std::is_convertible_v<decltype(time), Duration>)
            return Duration{time};
        else
            return std::chrono::round<Duration>(roughly);
    }

    constexpr void spend_move() {
        ++moves_played;
        unsettled_moves += unsettled_moves < Limit::most_moves ? 1 : 0;
        moves_left -= moves_left > 0 ? 1 : 0;
    }
    /// `time` is from zero to `longest`. The clock stops when none is left.
    constexpr void spend_time(Duration time) {
        if (time_left != unlimited_time) {
            time = time < time_left ? time : time_left;
            time_left -= time;
        }
        elapsed = capped(elapsed + time);
    }

    /// These do nothing to a game without such a limit.
    constexpr void add_moves(int count) {
        if (moves_left == unlimited_moves || count <= 0) return;
        moves_left = count < Limit::most_moves - moves_left ? moves_left + count : Limit::most_moves;
    }
    constexpr void add_time(Duration time) {
        if (time_left != unlimited_time && time > Duration::zero()) time_left = capped(time_left + capped(time));
    }

    [[nodiscard]] constexpr bool is_out_of_moves() const { return moves_left == 0; }
    [[nodiscard]] constexpr bool is_out_of_time() const { return time_left == Duration::zero(); }

    friend constexpr bool operator==(const MovesAndTime&, const MovesAndTime&) = default;

private:
    static constexpr Duration capped(Duration time) { return time < longest ? time : longest; }
};

} // namespace match3::detail
