#pragma once

#include <match3/play/detail/moves_and_time.hpp>
#include <match3/rules/shot.hpp>

#include <cstdint>

namespace match3::detail {

/// The bonus's cascades make more specials, so once the moves are used up it stops after this many volleys.
inline constexpr int max_closing_volleys = 8;
/// Unused moves beyond these earn their points without becoming specials.
inline constexpr int max_bonus_moves = 200;

/// Turns unused moves into line specials, as many as there are free pieces, and fires every special. The
/// processor stays at rest if the bonus is over.
template <class Processor, class Sink>
MATCH3_NOINLINE constexpr void fire_bonus_volley(Processor& processor, MovesAndTime& allowance,
                                                 std::uint8_t& closing_volleys, Sink& sink) {
    using Cells = typename Processor::Cells;
    auto& table = processor.table();
    if (allowance.moves_left > max_bonus_moves) {
        table.statistics.score += (allowance.moves_left - max_bonus_moves) * Processor::Rules::Scoring::unused_move();
        allowance.moves_left = max_bonus_moves;
    }
    processor.intervene(sink, [&]<class Chain>(Chain& chain) {
        const Shot<Chain> shot{chain, {}};
        Cells chosen;
        for (Cells free = shot.free_pieces(); allowance.moves_left > 0 && free.any(); free -= chosen) {
            const Cells cell = Cells::of(table.random.pick(free));
            shot.convert(cell, table.random.below(2) == 0 ? Kind::row : Kind::column);
            chosen |= cell;
            --allowance.moves_left;
            table.statistics.score += Processor::Rules::Scoring::unused_move();
        }
        if (chosen.empty()) {
            if (closing_volleys >= max_closing_volleys) return;
            ++closing_volleys;
        }
        if (const Cells firing = chosen | (table.grid.specials() - table.stage.covered()); firing.any())
            chain.set_off(firing);
    });
}

} // namespace match3::detail
