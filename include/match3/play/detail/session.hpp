#pragma once

#include <match3/events/events.hpp>
#include <match3/play/detail/moves_and_time.hpp>
#include <match3/play/step.hpp>
#include <match3/rules/scoring.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// The parts of a game that do not depend on its size or rule set.
namespace match3::detail {

/// What a level does by itself after a move, once the board has settled. Saves hash these numbers, so a new one goes
/// last here, and into its place in turn_order.
enum class TurnStep : std::uint8_t { none, countdowns, obstacles };

inline constexpr auto turn_step_names = std::to_array<std::string_view>({"none", "countdowns", "obstacles"});

/// The win is checked before these, and again whenever one of them has started rounds.
inline constexpr std::array turn_order{TurnStep::countdowns, TurnStep::obstacles};

/// Where the loop of steps stands, and how it ended.
struct CascadeState {
    /// From 1; 0 when it is not running.
    int round = 0;
    Step next = Step::none;
    /// The step at the end of the turn that started these rounds, if one did. The turn goes on after it.
    TurnStep started_by = TurnStep::none;
    /// Whole rounds since the last action, counted only as far as last_cascade_round needs.
    std::uint8_t unattended_rounds = 0;
    bool paused = false;
    /// `won` from the start of the end bonus.
    Outcome outcome = Outcome::undecided;
    std::uint8_t closing_volleys = 0;

    friend constexpr bool operator==(const CascadeState&, const CascadeState&) = default;
};

/// A game's settings, and how much of them it has used.
struct Session {
    Settings settings{};
    MovesAndTime allowance{};
};

/// What can be read from those parts. `Self` has session(), cascade() and statistics().
template <class Self> class Readings {
public:
    [[nodiscard]] constexpr const Settings& settings() const { return self().session().settings; }
    [[nodiscard]] constexpr Score score() const { return self().statistics().score; }
    [[nodiscard]] constexpr int grade() const { return match3::grade(score(), elapsed()); }

    [[nodiscard]] constexpr std::int64_t moves_played() const { return self().session().allowance.moves_played; }
    [[nodiscard]] constexpr Duration elapsed() const { return self().session().allowance.elapsed; }
    /// Nothing if the game has no such limit.
    [[nodiscard]] constexpr std::optional<int> moves_left() const {
        return settings().limit.moves ? std::optional{self().session().allowance.moves_left} : std::nullopt;
    }
    [[nodiscard]] constexpr std::optional<Duration> time_left() const {
        return settings().limit.time ? std::optional{self().session().allowance.time_left} : std::nullopt;
    }

    [[nodiscard]] constexpr bool is_processing() const { return next_step() != Step::none; }
    [[nodiscard]] constexpr bool is_paused() const { return self().cascade().paused; }
    [[nodiscard]] constexpr Step next_step() const { return self().cascade().next; }
    /// The round that is running, from 1; or 0.
    [[nodiscard]] constexpr int round() const { return self().cascade().round; }

    /// A win shows here as soon as its end bonus starts.
    [[nodiscard]] constexpr Outcome outcome() const { return self().cascade().outcome; }
    [[nodiscard]] constexpr bool is_over() const { return outcome() != Outcome::undecided && !is_processing(); }

private:
    [[nodiscard]] constexpr const Self& self() const { return static_cast<const Self&>(*this); }
};

} // namespace match3::detail
