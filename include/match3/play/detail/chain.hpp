#pragma once

#include <match3/events/sinks.hpp>
#include <match3/play/detail/delayed_effects.hpp>
#include <match3/rules/shot.hpp>

#include <cstddef>
#include <optional>
#include <type_traits>

namespace match3::detail {

/// One chain reaction. The specials among the cells that pop together form a wave and fire one by one, in the
/// order of the rule set's tuple; the specials that they pop form the next wave.
template <class BoardState, class Sink> class Chain {
public:
    using Rules = typename BoardState::Rules;
    using Cells = typename BoardState::Cells;
    using Source = typename Shot<Chain>::Source;

    constexpr Chain(BoardState& table, Sink& sink) : table_{table}, sink_{sink} {}

    [[nodiscard]] constexpr BoardState& table() const { return table_; }
    [[nodiscard]] constexpr Sink& sink() const { return sink_; }
    [[nodiscard]] constexpr int wave() const { return wave_; }
    /// Whether anything has been hit or set off.
    [[nodiscard]] constexpr bool has_struck() const { return struck_; }
    /// The way that its ties go. It is drawn when the first comes up.
    [[nodiscard]] constexpr Side side() {
        if (!side_) side_ = table_.break_tie();
        return *side_;
    }

    /// Pops the cells of matches, and all that follows.
    constexpr void pop_matched(const Cells& cells) {
        take(table_.stage.absorb(table_, cells, HitKind::match, wave_, sink_), Cause::match);
        run();
    }

    /// Pops uncovered specials as a tap or swap does, and all that follows.
    constexpr void set_off(const Cells& specials, Piece partner = {}) {
        struck_ = true;
        take(specials, Cause::action);
        run(partner);
    }

    /// Fires a combo of the specials in two cells, centred on one of them, and all that follows.
    template <Combo C> constexpr void combine(Position first, Position second, Position centre) {
        Source source{centre, table_.grid[first], table_.grid[second], Cells::of(first), Cells::of(second)};
        if constexpr (!keeps_partner<C>) source.spent |= source.partner_cell;
        table_.statistics.specials += source.spent.size();
        table_.statistics.score += Rules::Scoring::combo();
        table_.remove(source.spent - light<C>(source.spent & Cells::of(centre), Cause::action), Cause::action, wave_,
                      sink_);
        ++wave_;
        emit(sink_, event::ComboFired{centre, source.piece, source.partner, wave_, C::name});
        Shot<Chain> shot{*this, source};
        C::fire(shot);
        run();
    }

    /// Fires the effects that have waited for a fall, and all that follows.
    constexpr void fire_ripe() {
        auto& delayed = table_.delayed;
        const auto waited = delayed;
        const auto before = table_.grid;
        delayed.put_out(waited.ripe - waited.spared);
        table_.remove(waited.ripe - waited.spared, Cause::effect, wave_, sink_);
        ++wave_;
        for_each_delayed_effect<Rules>([&]<class Effect>(std::size_t index) {
            in_firing_order(waited.of_effect[index] & waited.ripe, [&](Position cell) {
                Piece piece = before[cell];
                if constexpr (Special<Effect>) piece.kind = Effect::kind;
                emit(sink_, event::SpecialFired{cell, piece, wave_});
                Shot<Chain> shot{*this, {cell, piece, {}, Cells::of(cell)}};
                Effect::fire_again(shot);
            });
        });
        delayed.put_out(waited.ripe & waited.spared);
        run();
    }

    template <Special S> constexpr void fire(const Source& source) {
        emit(sink_, event::SpecialFired{source.origin, source.piece, wave_});
        Shot<Chain> shot{*this, source};
        S::fire(shot);
    }

    /// An effect from `origin` hits the cells of `area` that are not `spent`.
    MATCH3_NOINLINE constexpr void strike(Cells area, Cells spent, [[maybe_unused]] Position origin, HitKind hit) {
        struck_ = true;
        area &= table_.stage.cells();
        if constexpr (ListensTo<Sink, event::CellHit>)
            for (const Position cell : area) emit(sink_, event::CellHit{cell, origin, wave_});
        take(table_.stage.absorb(table_, area - spent - table_.delayed.lit(), hit, wave_, sink_), Cause::effect);
    }

    /// Fires wave after wave until none is left. `partner` is what the first wave was swapped with.
    MATCH3_INLINE constexpr void run(Piece partner = {}) {
        for (; waiting_.occupied().any(); partner = {}) fire_wave(partner);
    }

private:
    MATCH3_NOINLINE constexpr void fire_wave(Piece partner) {
        const auto firing = waiting_;
        waiting_ = {};
        ++wave_;
        for_each_type<typename Rules::Specials>([&]<class S>() MATCH3_INLINE {
            in_firing_order(firing.of(S::kind), [&](Position cell) MATCH3_INLINE {
                fire<S>({cell, firing[cell], partner, Cells::of(cell)});
            });
        });
    }
    template <class Fire> MATCH3_INLINE constexpr void in_firing_order(const Cells& cells, Fire fire_one) {
        if (cells.empty()) return;
        const bool is_tie = table_.ties() == Ties::are_drawn && cells.size() > 1;
        any_towards(is_tie ? side() : Side::right, cells, [&](Position cell) MATCH3_INLINE {
            fire_one(cell);
            return false;
        });
    }

    /// Pops the pieces in `cells`, and keeps the specials among them for the next wave.
    MATCH3_INLINE constexpr void take(const Cells& cells, Cause cause) {
        Cells pieces = cells & table_.grid.occupied();
        const Cells specials = cells & table_.grid.specials();
        waiting_.overlay(table_.grid.only(specials));
        table_.statistics.specials += specials.size();
        for_each_type<typename Rules::Specials>([&]<class S>() MATCH3_INLINE {
            if constexpr (FiresAgain<S>) pieces -= light<S>(specials & table_.grid.of(S::kind), cause);
        });
        table_.remove(pieces, cause, wave_, sink_);
    }

    /// Lights `cells` if the effect fires again, and returns those that it lit.
    template <class Effect>
    MATCH3_INLINE constexpr Cells light([[maybe_unused]] const Cells& cells, [[maybe_unused]] Cause cause) {
        if constexpr (FiresAgain<Effect>) {
            if (cells.empty()) return {};
            for_each_delayed_effect<Rules>([&]<class Other>(std::size_t index) {
                if constexpr (std::is_same_v<Other, Effect>) table_.delayed.of_effect[index] |= cells;
            });
            if constexpr (ListensTo<Sink, event::Lit>)
                for (const Position cell : cells) emit(sink_, event::Lit{cell, wave_});
            table_.stage.popping(table_, cells, cause, wave_, sink_);
            return cells;
        } else {
            return {};
        }
    }

    BoardState& table_;
    Sink& sink_;
    /// The specials of the next wave, where they were.
    typename BoardState::Board waiting_{};
    int wave_ = 0;
    bool struck_ = false;
    std::optional<Side> side_{};
};

} // namespace match3::detail
