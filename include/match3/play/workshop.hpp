#pragma once

#include <match3/board/areas.hpp>
#include <match3/play/chain.hpp>

namespace match3 {

/// What a placement policy can see and do while it turns matches into specials.
template <class Table, class Sink> class Workshop {
public:
    using Cells = typename Table::Cells;

    /// Keeps `matches` up to date.
    constexpr Workshop(Table& table, typename Table::Found& matches, Sink& sink)
        : table_{table}, matches_{matches}, chain_{table, sink} {}

    [[nodiscard]] constexpr const typename Table::Found& matches() const { return matches_; }
    /// The cells of the swap that led to these matches, if one did.
    [[nodiscard]] constexpr Cells moved() const { return table_.moved; }

    /// Plans a special for a matched cell. If that is covered it takes the nearest free cell of its group, and
    /// without one none is made.
    template <Special S> constexpr void plan(Position site) {
        const Cells taken = table_.stage.covered() | planned_.occupied();
        if (!(matches_.cells() - taken).contains(site)) [[unlikely]] {
            const Cells free = matches_.group_of(site) - taken;
            if (free.empty()) return;
            site = nearest(free, site);
        }
        planned_.put(Cells::of(site), {detail::keeps_colour<S> ? table_.grid[site].colour : Colour::none, S::kind});
        table_.statistics.score += Table::Rules::Scoring::special_made(S::kind);
    }

    /// Pops matched cells with their chains, and then puts the planned specials in place.
    MATCH3_NOINLINE constexpr void pop_and_place(const Cells& cells) {
        const Cells sites = planned_.occupied();
        chain_.pop_matched((cells & matches_.cells()) | sites);
        if constexpr (detail::fuse_count<typename Table::Rules> > 0) {
            // A lit piece gives way to the new special, which carries its fuse and survives it.
            if (const Cells lit = sites & table_.fuses.lit(); lit.any()) {
                table_.remove(lit, Cause::match, chain_.wave(), chain_.sink());
                table_.fuses.spared |= lit;
            }
        }
        table_.grid.overlay(planned_);
        if constexpr (ListensTo<Sink, event::SpecialMade>)
            for (const Position site : sites) chain_.sink()(event::SpecialMade{site, planned_[site]});
        planned_ = {};
        matches_ = table_.matches();
    }

private:
    Table& table_;
    typename Table::Found& matches_;
    detail::Chain<Table, Sink> chain_;
    typename Table::Board planned_{};
};

} // namespace match3
