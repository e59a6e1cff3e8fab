#pragma once

#include <match3/board/areas.hpp>
#include <match3/play/detail/chain.hpp>

#include <optional>

namespace match3 {

/// What a placement policy can see and do while it turns matches into specials.
///
/// A policy has to choose between left and right, as with the third cell of four. So that neither side of a level is
/// favoured, the seed decides there whether the policy sees the board or its mirror image.
template <class BoardState, class Sink> class PlacementContext {
public:
    using Cells = typename BoardState::Cells;

    /// Keeps `matches` up to date.
    constexpr PlacementContext(BoardState& table, typename BoardState::Found& matches, Sink& sink)
        : table_{table}, matches_{matches}, chain_{table, sink}, in_mirror_{table.break_tie() == Side::left},
          moved_{turned(table.moved)} {}

    [[nodiscard]] constexpr const typename BoardState::Found& matches() const {
        if (!in_mirror()) return matches_;
        if (!image_) image_ = matches_.mirrored(columns());
        return *image_;
    }
    /// The cells of the swap that led to these matches, if one did.
    [[nodiscard]] constexpr Cells moved() const { return moved_; }

    /// Plans a special for a matched cell. If that is covered it takes the nearest free cell of its group, and
    /// without one none is made.
    template <Special S> constexpr void plan(Position seen) {
        Position site = turned(seen);
        const Cells taken = table_.stage.covered() | planned_.occupied();
        if (!(matches_.cells() - taken).contains(site)) [[unlikely]] {
            const Cells free = matches_.group_of(site) - taken;
            if (free.empty()) return;
            site = turned(nearest(turned(free), seen));
        }
        planned_.put(Cells::of(site), {detail::keeps_colour<S> ? table_.grid[site].colour : Colour::none, S::kind});
        table_.statistics.score += BoardState::Rules::Scoring::special_made(S::kind);
    }

    /// Pops matched cells with their chains, and then puts the planned specials in place.
    MATCH3_NOINLINE constexpr void pop_and_place(const Cells& cells) {
        const Cells sites = planned_.occupied();
        const Cells matched = matches_.cells();
        chain_.pop_matched(cells == matches().cells() ? matched : (turned(cells) & matched) | sites);
        if constexpr (detail::delayed_effect_count<typename BoardState::Rules> > 0) {
            // A lit piece gives way to the new special, which carries its fuse and survives it.
            if (const Cells lit = sites & table_.delayed.lit(); lit.any()) {
                table_.remove(lit, Cause::match, chain_.wave(), chain_.sink());
                table_.delayed.spared |= lit;
            }
        }
        table_.grid.overlay(planned_);
        if constexpr (ListensTo<Sink, event::SpecialMade>)
            for (const Position site : sites) detail::emit(chain_.sink(), event::SpecialMade{site, planned_[site]});
        planned_ = {};
        matches_ = table_.matches();
        if (in_mirror()) image_.reset();
    }

private:
    static constexpr bool can_mirror = decltype(BoardState::stage)::ties == Ties::are_drawn;

    [[nodiscard]] constexpr bool in_mirror() const { return can_mirror && in_mirror_; }
    [[nodiscard]] constexpr int columns() const { return table_.stage.size().columns; }
    /// From the board to what the policy sees, or back.
    [[nodiscard]] constexpr Cells turned(const Cells& cells) const {
        return in_mirror() ? cells.mirrored(columns()) : cells;
    }
    [[nodiscard]] constexpr Position turned(Position cell) const {
        return {cell.row, in_mirror() ? columns() - 1 - cell.column : cell.column};
    }

    BoardState& table_;
    typename BoardState::Found& matches_;
    detail::Chain<BoardState, Sink> chain_;
    typename BoardState::Board planned_{};
    /// Of the matches, once the policy has asked for them.
    mutable std::optional<typename BoardState::Found> image_{};
    bool in_mirror_;
    Cells moved_;
};

} // namespace match3
