#pragma once

#include <match3/algorithm/gravity.hpp>
#include <match3/board/areas.hpp>

namespace match3 {

/// The cells whose contents slide one row down and one column to the side.
template <AnyCellSet Cells> struct Slides {
    Cells rightwards{};
    Cells leftwards{};

    [[nodiscard]] MATCH3_INLINE constexpr Cells all() const { return rightwards | leftwards; }

    /// Whether one piece could go both ways, or two could fill one hole.
    [[nodiscard]] MATCH3_INLINE constexpr bool has_tie() const {
        return leftwards.intersects(rightwards | rightwards.template shifted<0, 2>());
    }
    /// Of each tie, only the slide towards that side.
    [[nodiscard]] MATCH3_INLINE constexpr Slides favouring(Side side) const {
        // Without a branch, since the side is a coin toss.
        return {rightwards - (leftwards | leftwards.template shifted<0, -2>()).only_if(side == Side::left),
                leftwards - (rightwards | rightwards.template shifted<0, 2>()).only_if(side == Side::right)};
    }
};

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
    [[nodiscard]] constexpr Cells gaps() const { return gaps_; }
    [[nodiscard]] constexpr Cells spawners() const { return spawners_; }
    [[nodiscard]] constexpr Cells fed() const { return fed_; }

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

    /// The contents that have a hole somewhere straight below them.
    template <AnyGrid G>
    [[nodiscard]] MATCH3_INLINE constexpr Cells unsupported(const G& grid, const Cells& loose) const {
        const Cells resting = grid.occupied() | loose;
        return (free_ - resting).above(barriers()) & resting;
    }

    /// Lets everything fall straight down as far as it can.
    template <AnyGrid G> MATCH3_INLINE constexpr Falls<Cells> drop(G& grid, const Cells& loose) const {
        return apply_gravity(grid, {barriers(), gaps_, loose});
    }

    /// The same, but all falling pauses as soon as one of the `watched` is about to fall out of one of the `stops`.
    template <AnyGrid G>
    constexpr Falls<Cells> drop_until(G& grid, Cells loose, Cells watched, const Cells& stops) const {
        using Ops = detail::PlaneOps<G::rows, G::columns>;
        const Cells moving = unsupported(grid, loose);
        const Cells still = (grid.occupied() | loose) - moving;
        for (Cells cells = moving; cells.any() && !cells.intersects(watched & stops); cells = unsupported(grid, loose))
            for (; cells.any(); cells = (grid.occupied() | loose) & gaps_) {
                grid.drop(cells);
                loose = Ops::dropped(loose, cells);
                watched = Ops::dropped(watched, cells);
            }
        return {moving, (grid.occupied() | loose) - still};
    }

    /// The empty cells that no new piece would reach.
    template <AnyGrid G>
    [[nodiscard]] MATCH3_INLINE constexpr Cells unfed_holes(const G& grid, const Cells& loose) const {
        return free_ - fed_ - grid.occupied() - loose;
    }
    /// What could slide into them, once nothing falls straight.
    template <AnyGrid G>
    [[nodiscard]] MATCH3_INLINE constexpr Slides<Cells> slides_into(const Cells& holes, const G& grid,
                                                                    const Cells& loose) const {
        const Cells full = (grid.occupied() | loose) & free_;
        return {full & holes.template shifted<-1, -1>(), full & holes.template shifted<-1, 1>()};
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
