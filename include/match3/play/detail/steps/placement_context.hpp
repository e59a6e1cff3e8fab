#pragma once

#include <match3/play/detail/steps/chain.hpp>

#include <optional>

namespace match3::detail {

/// What a placement policy can see and do while it turns matches into specials.
///
/// A policy has to choose between left and right, as with the third cell of four. So that neither side of a level is
/// favoured, the seed decides there whether the policy sees the board or its mirror image.
template <AnyBoardState Board> class PlacementContext {
public:
    using Cells = typename Board::Cells;

    /// Keeps `matches` up to date.
    constexpr PlacementContext(Board& board, typename Board::Found& matches, SinkRef sink)
        : board_{board}, matches_{matches}, chain_{board, sink}, in_mirror_{board.break_tie() == Side::left},
          moved_{turned(board.moved)} {}

    [[nodiscard]] constexpr const typename Board::Found& matches() const {
        if (!in_mirror()) return matches_;
        if (!image_) image_ = matches_.mirrored(columns());
        return *image_;
    }
    template <Special S> [[nodiscard]] constexpr const S& special() const { return board_.template policy<S>(); }

    /// The cells of the swap that led to these matches, if one did.
    [[nodiscard]] constexpr Cells moved() const { return moved_; }

    /// Plans a special for a matched cell. If that is covered it takes the nearest free cell of its group, and
    /// without one none is made.
    template <Special S> MATCH3_INLINE constexpr void plan(Position seen) {
        if constexpr (Board::has_parts || Cells::is_large)
            plan_apart(S::kind, seen);
        else
            plan_here(S::kind, seen);
    }

    /// Pops matched cells with their chains, and then puts the planned specials in place.
    MATCH3_NOINLINE constexpr void pop_and_place(const Cells& cells) {
        const Cells sites = planned_.occupied();
        const Cells matched = matches_.cells();
        chain_.pop_matched(cells == matches().cells() ? matched : (turned(cells) & matched) | sites);
        if constexpr (delayed_effect_count<typename Board::Rules> > 0) {
            // A lit piece gives way to the new special, which carries its delayed effect and survives it.
            if (const Cells lit = sites & board_.delayed.lit(); lit.any()) {
                remove_pieces(board_, lit, Cause::match, chain_.wave(), chain_.sink());
                board_.delayed.spared |= lit;
            }
        }
        board_.grid.overlay(planned_);
        if (wants<event::SpecialMade>(chain_.sink()))
            for (const Position site : sites) chain_.sink()(event::SpecialMade{site, planned_[site]});
        planned_ = {};
        matches_ = board_.matches();
        if (in_mirror()) image_.reset();
    }

private:
    static constexpr bool can_mirror = Board::has_parts;

    /// Where planning takes much code, the specials share one copy of it.
    MATCH3_NOINLINE constexpr void plan_apart(Kind kind, Position seen) { plan_here(kind, seen); }

    MATCH3_INLINE constexpr void plan_here(Kind kind, Position seen) {
        Position site = turned(seen);
        const Cells taken = board_.covered() | planned_.occupied();
        if (!(matches_.cells() - taken).contains(site)) [[unlikely]] {
            const Cells free = matches_.group_of(site) - taken;
            if (free.empty()) return;
            site = turned(nearest(turned(free), seen));
        }
        planned_.put(
            Cells::of(site),
            {triggers<typename Board::Rules>.coloured.contains(kind) ? board_.grid[site].colour : Colour::none, kind});
        board_.statistics.score += board_.scoring().special_made(kind);
    }

    [[nodiscard]] constexpr bool in_mirror() const { return can_mirror && in_mirror_; }
    [[nodiscard]] constexpr int columns() const { return board_.size().columns; }
    /// From the board to what the policy sees, or back.
    [[nodiscard]] constexpr Cells turned(const Cells& cells) const {
        return in_mirror() ? cells.mirrored(columns()) : cells;
    }
    [[nodiscard]] constexpr Position turned(Position cell) const {
        return {cell.row, in_mirror() ? columns() - 1 - cell.column : cell.column};
    }

    Board& board_;
    typename Board::Found& matches_;
    Chain<Board> chain_;
    typename Board::GridType planned_{};
    /// Of the matches, once the policy has asked for them.
    mutable std::optional<typename Board::Found> image_{};
    bool in_mirror_;
    Cells moved_;
};

} // namespace match3::detail
