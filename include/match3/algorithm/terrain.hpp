#pragma once

#include <match3/algorithm/gravity.hpp>
#include <match3/board/areas.hpp>

#include <concepts>

namespace match3 {

/// How pieces fall on a shaped board: straight where they can, and else diagonally.
template <AnyCellSet Cells> class Terrain {
public:
    constexpr Terrain() = default;

    /// Pieces rest in `open` cells, fall through `gaps`, and enter at `spawners`. Any other cell is a wall.
    constexpr Terrain(const Cells& open, const Cells& gaps, const Cells& spawners)
        // A gap without an open cell on both sides carries nothing, so it may as well be a wall.
        : open_{open}, gaps_{gaps & flood<1, 0>(open, gaps) & flood<-1, 0>(open, gaps)}, spawners_{spawners & open} {
        block({});
    }

    /// Sets which open cells hold still and stop falling pieces.
    constexpr void block(const Cells& held) {
        free_ = open_ - held;
        fed_ = flood<1, 0>(spawners_ & free_, free_ | gaps_) & free_;
    }

    [[nodiscard]] constexpr Cells open() const { return open_; }
    [[nodiscard]] constexpr Cells spawners() const { return spawners_; }

    /// The empty cells that a new piece would reach, once nothing is left to fall.
    template <AnyGrid G> [[nodiscard]] MATCH3_INLINE constexpr Cells fillable(const G& grid, const Cells& loose) const {
        return fed_ - grid.occupied() - loose;
    }

    /// Whether any piece could fall, slide or enter.
    template <AnyGrid G> [[nodiscard]] MATCH3_INLINE constexpr bool can_move(const G& grid, const Cells& loose) const {
        const Cells full = (grid.occupied() | loose) & free_;
        const Cells holes = free_ - full;
        if (holes.empty()) return false;
        const Cells sources =
            holes.above(barriers()) | holes.template shifted<-1, -1>() | holes.template shifted<-1, 1>();
        return holes.intersects(fed_) || sources.intersects(full);
    }

    /// Moves pieces until none can fall or slide, and calls `moved(falls, wave)` after each move of the grid.
    /// `loose` is read again after each call, which must keep it up to date. Returns the next unused wave.
    template <AnyGrid G, std::invocable<const Falls<Cells>&, int> Moved>
    constexpr int fall(G& grid, const Cells& loose, int wave, Moved moved) const {
        for (;;) {
            if (const Cells resting = grid.occupied() | loose; (free_ - resting).above(barriers()).intersects(resting))
                moved(apply_gravity(grid, {barriers(), gaps_, loose}), wave++);

            // A hole that no spawner feeds takes the piece above and to its left, or failing that to its right.
            const Cells full = (grid.occupied() | loose) & free_;
            const Cells holes = free_ - fed_ - full;
            if (holes.empty()) return wave;
            const Cells rightwards = full & holes.template shifted<-1, -1>();
            const Cells filled = rightwards.template shifted_within<1, 1>();
            const Cells leftwards = (full - rightwards) & (holes - filled).template shifted<-1, 1>();
            if ((rightwards | leftwards).empty()) return wave;
            grid.template move<1, 1>(rightwards);
            moved({rightwards, filled}, wave);
            grid.template move<1, -1>(leftwards);
            moved({leftwards, leftwards.template shifted_within<1, -1>()}, wave++);
        }
    }

private:
    [[nodiscard]] MATCH3_INLINE constexpr Cells barriers() const { return ~(free_ | gaps_); }

    Cells open_{};
    Cells gaps_{};
    Cells spawners_{};
    Cells free_{};
    /// The free cells that have a spawner straight above, or on, them.
    Cells fed_{};
};

} // namespace match3
