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
        const Cells next = towards == Side::right ? rest : rest & Cells::column(rest.last_column());
        for (const Position cell : next)
            if (accept(cell)) return true;
        rest -= next;
    }
    return false;
}

/// The first cell in that order of a set that is not empty. It has no branch, for when the side is a coin toss.
template <AnyCellSet Cells>
[[nodiscard]] MATCH3_INLINE constexpr Position first_towards(Side towards, const Cells& cells) {
    return (cells - (~Cells::column(cells.last_column())).only_if(towards == Side::left)).front();
}

} // namespace match3::detail
