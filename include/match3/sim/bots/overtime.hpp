#pragma once

#include <match3/play/game.hpp>

namespace match3::detail {

/// A copy of a settled game with no limit and no end bonus. If it was lost for want of moves or time it goes on,
/// exactly as it would have under a longer limit.
template <AnyGame G> [[nodiscard]] MATCH3_NOINLINE constexpr G without_limit(const G& game) {
    auto state = game.state();
    state.session.settings.limit = Limit::none();
    state.session.settings.end_bonus = false;
    state.session.allowance.moves_left = MovesAndTime::unlimited_moves;
    state.session.allowance.time_left = MovesAndTime::unlimited_time;
    // Passing the checkpoint again finishes the turn that the limit cut short: a dead board is still to be shuffled.
    state.cascade = {1, Step::checkpoint};
    G copy{std::move(state)};
    copy.step();
    return copy;
}

} // namespace match3::detail
