#pragma once

#include <match3/board/position.hpp>
#include <match3/board/random.hpp>

#include <cstdint>

namespace match3 {

/// How a tie between left and right is settled. A level draws them, so that it is as hard as its mirror image.
enum class Ties : std::uint8_t { go_right, are_drawn };

[[nodiscard]] MATCH3_INLINE constexpr Side break_tie(Ties ties, Random& random) {
    return ties == Ties::are_drawn && random.below(2) == 0 ? Side::left : Side::right;
}

} // namespace match3
