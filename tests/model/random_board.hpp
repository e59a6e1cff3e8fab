#pragma once

#include "rules.hpp"

#include <match3/algorithm/palette.hpp>

namespace model {

/// Any pieces of the rule set, matches included. Boards vary from full and plain to sparse or all specials.
inline Board random_board(Rules rules, Size size, match3::Colours colours, match3::Random& random) {
    const int specials_in_100 = random.pick(std::array{0, 5, 15, 40, 100});
    const int holes_in_100 = random.pick(std::array{0, 0, 10, 60});
    const std::vector<Kind> kinds = specials_of(rules);
    Board board{size};
    for (const Position cell : all_cells(size)) {
        const Colour colour = match3::nth_colour(1 + random.below(colours.count));
        if (random.below(100) < holes_in_100) continue;
        board[cell] =
            random.below(100) < specials_in_100 ? special(rules, random.pick(kinds), colour) : Piece::of(colour);
    }
    return board;
}

} // namespace model
