#pragma once

#include <match3/level/blueprint.hpp>
#include <match3/sim/game_numbers.hpp>
#include <match3/sim/histogram.hpp>
#include <match3/sim/trial.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3 {

/// What some games of one level came to. It holds only whole counts, so tallies merge exactly and in any order,
/// and its size is bounded however many games it counts.
///
/// Only `turns` and `wins_by_move` look past the level's own limit.
struct Tally {
    /// What makes two tallies of a level comparable, apart from the bot.
    struct Terms {
        Seed seed{};
        Duration move_time{};
        /// The moves that the level's limits allow, and those to which games went on.
        int limit = 0;
        int horizon = 0;

        [[nodiscard]] static constexpr Terms of(const Trial& trial, const Limit& level) {
            return {trial.seed, trial.move_time, trial.moves_allowed(level), trial.horizon_for(level)};
        }
        friend constexpr bool operator==(const Terms&, const Terms&) = default;
    };

    /// How one goal stood in the games that were lost with it unmet.
    struct Shortfall {
        /// The points, pieces or obstacles still needed.
        Histogram remaining{};
        /// For each cell in reading order, the games that left something wanted in it.
        Counts cells{};

        friend bool operator==(const Shortfall&, const Shortfall&) = default;
    };

    Terms terms{};
    GameNumbers numbers{};
    /// Actions played in all.
    std::int64_t turns = 0;
    std::int64_t shuffles = 0;
    /// Indexed by Outcome. `undecided` counts the games stopped at max_horizon.
    Counts outcomes{};
    /// Indexed by the moves that a win took, up to the horizon.
    Counts wins_by_move{};
    /// Indexed by the stars earned, from 0 to 3.
    Counts stars{};
    /// With the end bonus.
    Histogram winning_scores{};
    Histogram losing_scores{};
    /// How much of the goals a lost game had done, in per cent.
    Histogram nearness{};
    std::array<Shortfall, max_goals> goals{};

    [[nodiscard]] GameCount games() const { return numbers.size(); }
    [[nodiscard]] GameCount count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    [[nodiscard]] GameCount wins() const { return count(Outcome::won); }
    [[nodiscard]] GameCount losses() const { return games() - wins(); }
    /// The games that were stopped at max_horizon. They are among the losses.
    [[nodiscard]] GameCount cut_off() const { return count(Outcome::undecided); }

    /// Adds other games of the same level and bot. False, with nothing changed, if the terms differ or both
    /// count the same game.
    [[nodiscard]] bool merge(const Tally& other) {
        if (terms != other.terms || !numbers.merge(other.numbers)) return false;
        turns += other.turns;
        shuffles += other.shuffles;
        outcomes.merge(other.outcomes);
        wins_by_move.merge(other.wins_by_move);
        stars.merge(other.stars);
        winning_scores.merge(other.winning_scores);
        losing_scores.merge(other.losing_scores);
        nearness.merge(other.nearness);
        for (std::size_t i = 0; i < goals.size(); ++i) {
            goals[i].remaining.merge(other.goals[i].remaining);
            goals[i].cells.merge(other.goals[i].cells);
        }
        return true;
    }

    friend bool operator==(const Tally&, const Tally&) = default;
};

} // namespace match3
