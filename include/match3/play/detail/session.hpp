#pragma once

#include <match3/events/events.hpp>
#include <match3/play/detail/moves_and_time.hpp>
#include <match3/play/settings.hpp>
#include <match3/rules/rule_set.hpp>

#include <array>
#include <cstdint>
#include <tuple>

namespace match3 {

/// What a game holds besides its processor.
template <RuleSet Rules> struct Session {
    Settings settings{};
    MovesAndTime allowance{};
    /// Indexed by BoosterId.
    std::array<std::uint16_t, std::tuple_size_v<typename Rules::Boosters>> inventory{};
    /// `won` from the start of the end bonus.
    Outcome outcome = Outcome::undecided;
    std::uint8_t closing_volleys = 0;

    /// Whether a game with these limits takes input. `averted` is a loss that the input would undo.
    [[nodiscard]] MATCH3_INLINE constexpr Status admits(Outcome averted = Outcome::undecided) const {
        if (outcome != Outcome::undecided) return outcome == averted ? Reason::none : Reason::game_over;
        if (allowance.is_out_of_time() && averted != Outcome::out_of_time) return Reason::time_up;
        if (allowance.is_out_of_moves() && averted != Outcome::out_of_moves) return Reason::no_moves_left;
        return {};
    }
};

} // namespace match3
