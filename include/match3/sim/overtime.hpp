#pragma once

#include <match3/play/game.hpp>

namespace match3::detail {

/// A copy of a settled game with no limit and no end bonus. If it was lost for want of moves or time it goes on,
/// exactly as it would have under a longer limit.
template <AnyGame G> [[nodiscard]] MATCH3_NOINLINE constexpr G without_limit(const G& game) {
    auto session = game.session();
    session.settings.limit = Limit::none();
    session.settings.end_bonus = false;
    session.allowance.moves_left = MovesAndTime::unlimited_moves;
    session.allowance.time_left = MovesAndTime::unlimited_time;
    session.outcome = Outcome::undecided;
    // Passing the checkpoint again finishes the turn that the limit cut short: a dead board is still to be shuffled.
    G copy{game.table(), Progress{1, Step::checkpoint}, session};
    copy.step();
    return copy;
}

} // namespace match3::detail
