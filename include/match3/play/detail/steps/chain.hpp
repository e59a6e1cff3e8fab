#pragma once

#include <match3/play/detail/steps/hits.hpp>

#include <cstddef>
#include <optional>
#include <type_traits>

namespace match3::detail {

/// One chain reaction. The specials among the cells that pop together form a wave and fire one by one, in the
/// order of the rule set's tuple; the specials that they pop form the next wave.
template <AnyBoardState Board> class Chain {
public:
    using Rules = typename Board::Rules;
    using Cells = typename Board::Cells;
    using Source = typename Shot<Chain>::Source;

    constexpr Chain(Board& board, SinkRef sink) : board_{board}, sink_{sink} {}

    [[nodiscard]] constexpr Board& board() const { return board_; }
    [[nodiscard]] constexpr SinkRef sink() const { return sink_; }
    [[nodiscard]] constexpr int wave() const { return wave_; }
    /// Whether anything has been hit or set off.
    [[nodiscard]] constexpr bool has_struck() const { return struck_; }
    /// The way that its ties go. It is drawn when the first comes up.
    [[nodiscard]] constexpr Side side() {
        if (!side_) side_ = board_.break_tie();
        return *side_;
    }

    /// Pops the cells of matches, and all that follows.
    constexpr void pop_matched(const Cells& cells) {
        take(hit_cells(board_, cells, HitKind::match, wave_, sink_), Cause::match);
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
        const Source source = source_of_combo(first, second, centre, keeps_partner<C>);
        Cells popping = source.spent;
        if constexpr (FiresAgain<C>) popping -= light<C>(popping & Cells::of(centre), Cause::action);
        remove_pieces(board_, popping, Cause::action, wave_++, sink_);
        sink_(event::ComboFired{centre, source.piece, source.partner, wave_, C::name});
        Shot<Chain> shot{*this, source};
        board_.template policy<C>().fire(shot);
        run();
    }

    /// Fires the effects that have waited for a fall, and all that follows.
    constexpr void fire_ripe() {
        auto& delayed = board_.delayed;
        const auto waited = delayed;
        const auto before = board_.grid;
        delayed.put_out(waited.ripe - waited.spared);
        remove_pieces(board_, waited.ripe - waited.spared, Cause::effect, wave_, sink_);
        ++wave_;
        for_each_delayed_effect<Rules>([&]<class Effect>(std::size_t index) {
            in_firing_order(waited.of_effect[index] & waited.ripe, [&](Position cell) {
                Piece piece = before[cell];
                if constexpr (Special<Effect>) piece.kind = Effect::kind;
                sink_(event::SpecialFired{cell, piece, wave_});
                Shot<Chain> shot{*this, {cell, piece, {}, Cells::of(cell)}};
                board_.template policy<Effect>().fire_again(shot);
            });
        });
        delayed.put_out(waited.ripe & waited.spared);
        run();
    }

    template <Special S> constexpr void fire(const Source& source) {
        sink_(event::SpecialFired{source.origin, source.piece, wave_});
        Shot<Chain> shot{*this, source};
        board_.template policy<S>().fire(shot);
    }

    /// An effect from `origin` hits the cells of `area` that are not `spent`.
    MATCH3_NOINLINE constexpr void strike(Cells area, Cells spent, Position origin, HitKind kind) {
        struck_ = true;
        area &= board_.cells();
        if (sink_.listens_to<event::CellHit>())
            for (const Position cell : area) sink_(event::CellHit{cell, origin, wave_});
        take(hit_cells(board_, area - spent - board_.delayed.lit(), kind, wave_, sink_), Cause::effect);
    }

    /// Fires wave after wave until none is left. `partner` is what the first wave was swapped with.
    MATCH3_INLINE constexpr void run(Piece partner = {}) {
        for (; waiting_.occupied().any(); partner = {}) fire_wave(partner);
    }

private:
    /// Counts and scores a combo.
    MATCH3_NOINLINE constexpr Source source_of_combo(Position first, Position second, Position centre,
                                                     bool partner_stays) {
        const Cells partner = Cells::of(second);
        const Cells spent = Cells::of(first) | partner.only_if(!partner_stays);
        board_.statistics.specials += spent.size();
        board_.statistics.score += board_.scoring().combo();
        return {centre, board_.grid[first], board_.grid[second], spent, partner};
    }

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
        if constexpr (!Board::has_parts) {
            for (const Position cell : cells) fire_one(cell);
        } else if (cells.any()) {
            const bool is_tie = board_.ties() == Ties::are_drawn && cells.size() > 1;
            const Side towards = is_tie ? side() : Side::right;
            for (Cells rest = cells; rest.any();) {
                const Position cell = first_towards(towards, rest);
                fire_one(cell);
                rest.take(cell);
            }
        }
    }

    /// Pops the pieces in `cells`, and keeps the specials among them for the next wave.
    MATCH3_INLINE constexpr void take_here(const Cells& cells, Cause cause) {
        Cells pieces = cells & board_.grid.occupied();
        const Cells specials = cells & board_.grid.specials();
        waiting_.overlay(board_.grid.only(specials));
        board_.statistics.specials += specials.size();
        for_each_type<typename Rules::Specials>([&]<class S>() MATCH3_INLINE {
            if constexpr (FiresAgain<S>) pieces -= light<S>(specials & board_.grid.of(S::kind), cause);
        });
        pop_pieces(board_, pieces, cause, wave_, sink_);
    }

    MATCH3_NOINLINE constexpr void take_apart(const Cells& cells, Cause cause) { take_here(cells, cause); }

    /// On a large board its callers share one copy of it.
    MATCH3_INLINE constexpr void take(const Cells& cells, Cause cause) {
        if constexpr (Cells::is_large)
            take_apart(cells, cause);
        else
            take_here(cells, cause);
    }

    /// Lights `cells` for an effect that fires again, and returns them.
    template <FiresAgain Effect> MATCH3_INLINE constexpr Cells light(const Cells& cells, Cause cause) {
        if (cells.empty()) return {};
        for_each_delayed_effect<Rules>([&]<class Other>(std::size_t index) {
            if constexpr (std::is_same_v<Other, Effect>) board_.delayed.of_effect[index] |= cells;
        });
        if (sink_.listens_to<event::Lit>())
            for (const Position cell : cells) sink_(event::Lit{cell, wave_});
        hit_under_pieces(board_, cells, cause, wave_, sink_);
        return cells;
    }

    Board& board_;
    SinkRef sink_;
    /// The specials of the next wave, where they were.
    typename Board::GridType waiting_{};
    int wave_ = 0;
    bool struck_ = false;
    std::optional<Side> side_{};
};

} // namespace match3::detail
