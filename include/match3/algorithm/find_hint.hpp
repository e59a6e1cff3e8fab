#pragma once

#include <match3/algorithm/legal_actions.hpp>
#include <match3/algorithm/matches.hpp>

#include <optional>

namespace match3 {

/// The legal action that matches the most cells, or none on a dead board. hint() does more for a whole game.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] constexpr std::optional<Action> find_hint(const G& grid) {
    std::optional<Action> best;
    int most = -1;
    for (const Action action : legal_actions<Rules>(grid)) {
        G after = grid;
        after.exchange(action.from, action.to);
        if (const int matched = find_matches<Rules>(after).cells().size(); matched > most) {
            most = matched;
            best = action;
        }
    }
    return best;
}

} // namespace match3
