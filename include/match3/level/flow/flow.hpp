#pragma once

#include <match3/algorithm/gravity.hpp>
#include <match3/board/areas.hpp>
#include <match3/level/blueprint.hpp>
#include <match3/level/flow/shape.hpp>

namespace match3::detail {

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

/// How things move on a level: straight down where they can, by apply_gravity(), and else diagonally. The steps, goals
/// and checks ask it, and do not assume that way themselves. `contents` are the cells that hold a piece or something
/// that falls like one, and `loose` those that hold the latter.
template <AnyCellSet Cells> class Flow {
public:
    /// The shape must outlive it. Nothing is held until block() says so.
    explicit Flow(const FlowShape<Cells>& shape) : shape_{&shape} { block({}); }

    /// Sets which open cells hold still and stop falling pieces.
    MATCH3_NOINLINE void block(const Cells& held) {
        free_ = shape_->open - held;
        fed_ = flood<1, 0>(shape_->spawners & free_, free_ | shape_->gaps) & free_;
    }

    // The board

    [[nodiscard]] MATCH3_INLINE Size size() const { return shape_->size; }
    [[nodiscard]] MATCH3_INLINE const Cells& cells() const { return shape_->open; }
    [[nodiscard]] MATCH3_INLINE const Cells& spawners() const { return shape_->spawners; }
    [[nodiscard]] MATCH3_INLINE const Cells& exits() const { return shape_->exits; }
    /// The open cells that are not held, and those among them that a new piece reaches by a straight fall.
    [[nodiscard]] const Cells& free() const { return free_; }
    [[nodiscard]] const Cells& fed() const { return fed_; }

    // What enters

    /// The empty cells that a new piece would reach, once nothing is left to fall.
    [[nodiscard]] MATCH3_INLINE Cells fillable(const Cells& contents) const { return fed_ - contents; }

    /// Whether a cell is empty that no new piece would reach.
    [[nodiscard]] MATCH3_INLINE bool has_unfed_hole(const Cells& contents) const {
        return (free_ - fed_ - contents).any();
    }

    /// Where the new piece for a fillable cell enters the board.
    [[nodiscard]] Position spawner_of(Position cell) const {
        MATCH3_ASSERT(fed_.contains(cell));
        while (!shape_->spawners.contains(cell)) --cell.row;
        return cell;
    }

    /// Those of the cells being filled whose new piece passes an exit on its way.
    [[nodiscard]] Cells past_an_exit(const Cells& fresh) const {
        return flood<1, 0>(shape_->exits & fresh, fresh | shape_->gaps).template shifted<1, 0>();
    }

    // What moves

    /// Whether any piece could fall, slide or enter.
    [[nodiscard]] MATCH3_INLINE bool can_move(const Cells& contents) const {
        const Cells holes = free_ - contents;
        return holes.any() && can_fill(holes);
    }

    /// The contents that have a hole somewhere straight ahead.
    [[nodiscard]] MATCH3_INLINE Cells unsupported(const Cells& contents) const {
        return (free_ - contents).above(barriers()) & contents;
    }

    /// Lets everything fall straight as far as it can.
    template <AnyGrid G> MATCH3_INLINE Falls<Cells> drop(G& grid, const Cells& loose) const {
        return apply_gravity(grid, {barriers(), shape_->gaps, loose});
    }

    /// The same, but all falling pauses as soon as one of the `watched` is about to fall out of an exit.
    template <AnyGrid G> MATCH3_NOINLINE Falls<Cells> drop_to_exit(G& grid, Cells loose, Cells watched) const {
        using Ops = PlaneOps<G::rows, G::columns>;
        Cells contents = grid.occupied() | loose;
        const Cells moving = unsupported(contents);
        const Cells still = contents - moving;
        for (Cells cells = moving; cells.any() && !cells.intersects(watched & shape_->exits);
             cells = unsupported(contents))
            for (; cells.any(); cells = contents & shape_->gaps) {
                grid.drop(cells);
                contents = Ops::dropped(contents, cells);
                watched = Ops::dropped(watched, cells);
            }
        return {moving, contents - still};
    }

    /// What could slide into the holes that no new piece reaches, once nothing falls straight.
    [[nodiscard]] MATCH3_INLINE Slides<Cells> slides(const Cells& contents) const {
        const Cells holes = free_ - fed_ - contents;
        const Cells full = contents & free_;
        return {full & holes.template shifted<-1, -1>(), full & holes.template shifted<-1, 1>()};
    }

    /// Makes the slides towards one side.
    template <Side Towards, AnyGrid G> MATCH3_INLINE static Falls<Cells> slide(G& grid, const Slides<Cells>& slides) {
        constexpr int right = Towards == Side::right ? 1 : -1;
        const Cells& moving = Towards == Side::right ? slides.rightwards : slides.leftwards;
        grid.template move<1, right>(moving);
        return {moving, moving.template shifted_within<1, right>()};
    }

    // Where things could go, for goals and checks

    /// Where one fall, or one slide, leads from `cells`; and from where it leads to them. Some may not be free.
    [[nodiscard]] Cells after_a_fall(const Cells& cells) const {
        return flood<1, 0>(cells, shape_->gaps).template shifted<1, 0>();
    }
    [[nodiscard]] Cells before_a_fall(const Cells& cells) const {
        return flood<-1, 0>(cells, shape_->gaps).template shifted<-1, 0>();
    }
    [[nodiscard]] static Cells after_a_slide(const Cells& cells) {
        return cells.template shifted<1, -1>() | cells.template shifted<1, 1>();
    }
    [[nodiscard]] static Cells before_a_slide(const Cells& cells) {
        return cells.template shifted<-1, -1>() | cells.template shifted<-1, 1>();
    }

    /// `cells`, and all that lies in the way of their straight fall.
    [[nodiscard]] static Cells ahead_of(const Cells& cells) { return flood<1, 0>(cells, Cells::all()); }

    /// How many cells something has to pass to leave the board: from a cell, and if it has yet to enter.
    [[nodiscard]] int way_out(Position cell) const { return shape_->size.rows - cell.row; }
    [[nodiscard]] int longest_way_out() const { return shape_->size.rows + 1; }

private:
    [[nodiscard]] MATCH3_INLINE Cells barriers() const { return ~(free_ | shape_->gaps); }

    [[nodiscard]] MATCH3_NOINLINE bool can_fill(const Cells& holes) const {
        return holes.intersects(fed_) || (holes.above(barriers()) | before_a_slide(holes)).intersects(free_ - holes);
    }

    Cells free_{};
    Cells fed_{};
    const FlowShape<Cells>* shape_;
};

} // namespace match3::detail
