#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/core/position.hpp>
#include <match3/core/random.hpp>

#include <cstdint>

namespace match3::detail {

/// How a tie between left and right is settled. A level draws them, so that it is as hard as its mirror image.
enum class Ties : std::uint8_t { go_right, are_drawn };

[[nodiscard]] MATCH3_INLINE constexpr Side break_tie(Ties ties, Random& random) {
    return ties == Ties::are_drawn && random.below(2) == 0 ? Side::left : Side::right;
}

/// Calls `accept(cell)` column by column `towards` a side, each from the bottom up, until it returns true.
template <AnyCellSet Cells, class Accept>
MATCH3_INLINE constexpr bool any_towards(Side towards, const Cells& cells, Accept accept) {
    for (Cells rest = cells; rest.any();) {
        // Without a branch, since the side is a coin toss.
        const Position cell = (rest - (~Cells::column(rest.last_column())).only_if(towards == Side::left)).front();
        if (accept(cell)) return true;
        rest.erase(cell);
    }
    return false;
}

} // namespace match3::detail
