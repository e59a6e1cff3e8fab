#pragma once

#include <match3/algorithm/palette.hpp>
#include <match3/algorithm/shuffle.hpp>
#include <match3/events/sinks.hpp>
#include <match3/play/detail/delayed_effects.hpp>
#include <match3/play/detail/old_rules.hpp>
#include <match3/play/piece_source.hpp>
#include <match3/play/stage.hpp>
#include <match3/rules/rule_set.hpp>

namespace match3 {

/// Everything that a round acts on, and the changes to it that more than one step needs.
template <int Rows, int Cols, RuleSet RulesType, PieceSource Source = RandomPieces,
          Stage StageType = OpenStage<Rows, Cols>>
struct BoardState {
    static_assert(detail::policies_fit<RulesType>);
    using Rules = RulesType;
    using Board = GridFor<Rows, Cols, Rules>;
    using Cells = CellSet<Rows, Cols>;
    using Found = MatchesOf<Rules, Board>;

    Board grid{};
    /// The cells swapped since pieces last fell: where a new special prefers to appear.
    Cells moved{};
    Random random{};
    Statistics statistics{};
    Palette palette{};
    detail::OldRules old_rules{};
    MATCH3_NO_UNIQUE_ADDRESS detail::DelayedEffects<Cells, detail::delayed_effect_count<Rules>> delayed{};
    MATCH3_NO_UNIQUE_ADDRESS Source source{};
    MATCH3_NO_UNIQUE_ADDRESS StageType stage{};

    [[nodiscard]] MATCH3_INLINE constexpr CellLocks<Cells> locks() const {
        const CellLocks<Cells> level = stage.locks();
        return {level.held | delayed.lit(), level.unmatchable | delayed.lit(), level.loose};
    }
    [[nodiscard]] MATCH3_NOINLINE constexpr Found matches() const { return find_matches<Rules>(grid, locks()); }
    /// The common pieces that nothing holds or rides on.
    [[nodiscard]] constexpr Cells free_pieces() const { return detail::shuffled_cells(grid, locks()); }
    [[nodiscard]] constexpr detail::Arranger<Rules, Board> arranger(const Cells& cells, Ties sides = Ties::go_right) {
        return {grid, cells, locks(), palette, random, sides};
    }

    [[nodiscard]] MATCH3_INLINE constexpr Ties ties() const {
        return StageType::ties == Ties::are_drawn && !old_rules.ties_go_one_way ? Ties::are_drawn : Ties::go_right;
    }
    [[nodiscard]] MATCH3_INLINE constexpr Side break_tie() { return match3::break_tie(ties(), random); }

    /// Takes pieces off the board and scores them. Firing the specials among them is the caller's job.
    template <class Sink> MATCH3_INLINE constexpr void remove(Cells pieces, Cause cause, int wave, Sink& sink) {
        if constexpr (ListensTo<Sink, event::Popped>)
            for (const Position cell : pieces) detail::emit(sink, event::Popped{cell, grid[cell], cause, wave});
        stage.leaving(grid, pieces);
        grid.clear(pieces);
        const int count = pieces.size();
        statistics.pops += count;
        statistics.score += count * Rules::Scoring::pop(cause);
        stage.popping(*this, pieces, cause, wave, sink);
    }

    /// Exchanges the contents of two movable cells.
    constexpr void exchange(Position a, Position b) {
        grid.exchange(a, b);
        stage.exchange(a, b);
        moved |= Cells::of(a) | Cells::of(b);
    }

    template <class Sink> constexpr Status shuffle(ShuffleCause cause, Sink& sink) {
        const Board before = grid;
        const Status status = match3::shuffle<Rules>(grid, random, palette, locks(), ties());
        if (status) report_shuffle(before, cause, sink);
        return status;
    }

    /// Gives the free pieces new colours without a match, to end a cascade that would not end by itself.
    template <class Sink> MATCH3_NOINLINE constexpr void redeal(Sink& sink) {
        const Board before = grid;
        arranger(free_pieces(), ties()).recolour();
        report_shuffle(before, ShuffleCause::endless_cascade, sink);
    }

    /// Recolours as few of `cells` as it takes for none of them to be in a match, and returns how many that was.
    template <class Sink> MATCH3_NOINLINE constexpr int unmatch(const Cells& cells, int wave, Sink& sink) {
        const Board before = grid;
        arranger(cells).mend();
        const Cells changed = before.differences(grid);
        for (const Position cell : changed) detail::emit(sink, event::Converted{cell, grid[cell], wave});
        return changed.size();
    }

private:
    /// Spells the change as exchanges, so that a host's sprites keep their colours wherever they can.
    template <class Sink> constexpr void report_shuffle([[maybe_unused]] Board shown, ShuffleCause cause, Sink& sink) {
        ++statistics.shuffles;
        detail::emit(sink, event::Shuffled{cause});
        if constexpr (ListensTo<Sink, event::Exchanged> || ListensTo<Sink, event::Converted>) {
            for (Cells wrong = shown.differences(grid); wrong.any(); wrong = shown.differences(grid)) {
                const Position cell = wrong.front();
                if (const Cells donors = wrong & shown.of(grid[cell].colour); donors.any()) {
                    const Position donor = donors[donors.size() / 2];
                    shown.exchange(cell, donor);
                    detail::emit(sink, event::Exchanged{cell, donor});
                } else {
                    shown.put(Cells::of(cell), grid[cell]);
                    detail::emit(sink, event::Converted{cell, grid[cell], 0});
                }
            }
        }
    }
};

} // namespace match3
