#pragma once

#include <match3/play/detail/steps/chain.hpp>

// Which specials an action sets off.
namespace match3::detail {

/// Calls `visit.operator()<Combo>(first, second)` for the rule set's first combo that fits the pieces of a swap,
/// with their cells. False if none fits.
template <class Rules, class G, class Visit> constexpr bool with_combo(const G& grid, Action swap, Visit visit) {
    const Kind dragged = grid[swap.to].kind;
    const Kind met = grid[swap.from].kind;
    bool found = false;
    for_each_type<typename Rules::Combos>([&]<class C>() {
        const bool in_order = C::first.contains(dragged) && C::second.contains(met);
        if (found || !(in_order || (C::first.contains(met) && C::second.contains(dragged)))) return;
        found = true;
        visit.template operator()<C>(in_order ? swap.to : swap.from, in_order ? swap.from : swap.to);
    });
    return found;
}

/// The specials among the action's cells that fire on their own.
template <class Rules, class G> constexpr auto triggered(const G& grid, Action action) {
    const auto cells = G::Cells::of(action.from) | G::Cells::of(action.to);
    return cells & (action.is_tap() ? specials_of<Rules>(grid, &Triggers::on_tap)
                                    : specials_of<Rules>(grid, &Triggers::on_swap));
}

template <class Rules, class G> MATCH3_NOINLINE constexpr bool sets_off_specials(const G& grid, Action action) {
    return triggered<Rules>(grid, action).any() ||
           (!action.is_tap() && with_combo<Rules>(grid, action, []<class>(Position, Position) {}));
}

/// Fires what an action sets off, once its pieces have changed places.
template <AnyBoardState Board>
MATCH3_NOINLINE constexpr void set_off_specials(Board& board, Action action, SinkRef sink) {
    using Rules = typename Board::Rules;
    Chain<Board> chain{board, sink};
    const auto combine = [&]<class C>(Position first, Position second) {
        chain.template combine<C>(first, second, action.to);
    };
    if (!action.is_tap() && with_combo<Rules>(board.grid, action, combine)) return;
    const auto specials = triggered<Rules>(board.grid, action);
    const Position other = specials.contains(action.to) ? action.from : action.to;
    chain.set_off(specials, specials.contains(other) ? Piece{} : board.grid[other]);
}

} // namespace match3::detail
