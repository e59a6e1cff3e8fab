#pragma once

#include <match3/algorithm/action_set.hpp>
#include <match3/algorithm/match_rules.hpp>
#include <match3/board/grid.hpp>

#include <cstdint>
#include <span>

namespace match3 {

namespace detail {

/// Whether two like pieces that are in a match already can be swapped, which changes nothing.
enum class LikePieces : std::uint8_t { swap, stay };

/// Swaps, each named by its upper or left cell.
template <class Cells> struct Swaps {
    Cells down{};
    Cells right{};

    MATCH3_INLINE constexpr Swaps operator|(const Swaps& other) const {
        return {down | other.down, right | other.right};
    }

    /// Those that move any of `cells`, and some that would leave the board.
    MATCH3_INLINE static constexpr Swaps with(const Cells& cells) {
        return {cells | cells.template shifted<-1, 0>(), cells | cells.template shifted<0, -1>()};
    }
    /// Those with one cell in `a` and the other in `b`.
    MATCH3_INLINE static constexpr Swaps between(const Cells& a, const Cells& b) {
        return {(a & b.template shifted<-1, 0>()) | (b & a.template shifted<-1, 0>()),
                (a & b.template shifted<0, -1>()) | (b & a.template shifted<0, -1>())};
    }
};

/// The swaps after which a match contains either cell. Each name below is the set of pieces that are like the
/// piece in that compass direction, so `se & sw` would complete a row by moving south. Moving an `inert` cell makes no
/// match. `se_e` are the pieces whose like to the south-east has another to its east, and so on. The four ways in which
/// `X` completes a line of `x` by moving south into `o`:
///
///     . X .      X . .      . . X      X
///     x o x      o x x      x x o      o
///                                      x
///                                      x
///     se & sw    se_e       sw_w       ss having s
template <MatchRules Rules, class G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr Swaps<Cells> matching_swaps(const G& grid, const Cells& inert, Rules rules) {
    // Empty cells are alike too. What that adds are moves of empty cells, which are not allowed anyway.
    const auto [e, ee, se, ne] = grid.alike_rightwards();
    const Cells s = grid.template alike<1, 0>();
    const Cells ss = grid.template alike<2, 0>();
    const Cells n = s.template shifted_within<1, 0>();
    const Cells w = e.template shifted_within<0, 1>();
    const Cells nw = se.template shifted_within<1, 1>();
    const Cells sw = ne.template shifted_within<-1, 1>();
    const Cells nn = ss.template shifted_within<2, 0>();
    const Cells ww = ee.template shifted_within<0, 2>();

    const Cells se_s = se.template having<1, 1>(s);
    const Cells se_e = se.template having<1, 1>(e);
    const Cells sw_s = sw.template having<1, -1>(s);
    const Cells sw_w = sw.template having<1, -1>(w);
    const Cells ne_n = ne.template having<-1, 1>(n);
    const Cells ne_e = ne.template having<-1, 1>(e);
    const Cells nw_n = nw.template having<-1, -1>(n);
    const Cells nw_w = nw.template having<-1, -1>(w);
    Cells south = (se & sw) | se_e | sw_w | ss.template having<2, 0>(s);
    Cells north = (ne & nw) | ne_e | nw_w | nn.template having<-2, 0>(n);
    Cells east = (se & ne) | se_s | ne_n | ee.template having<0, 2>(e);
    Cells west = (sw & nw) | sw_s | nw_n | ww.template having<0, -2>(w);

    // Swapping two like pieces changes nothing, so it counts if they are in a match as it is.
    south |= s & (ss | n);
    east |= e & (ee | w);

    if (rules.squares_match) {
        south |= (ss & (se_s | sw_s)) | (s & ((e & se) | (w & sw)));
        north |= nn & (ne_n | nw_n);
        east |= (ee & (se_e | ne_e)) | (e & ((s & se) | (n & ne)));
        west |= ww & (sw_w | nw_w);
    }
    return {(south - inert) | (north - inert).template shifted_within<-1, 0>(),
            (east - inert) | (west - inert).template shifted_within<0, -1>()};
}

/// The swaps of two specials that the rule set combines.
template <class G, class Cells = typename G::Cells>
MATCH3_NOINLINE constexpr Swaps<Cells> combo_swaps(const G& grid, std::span<const ComboPair> combos) {
    Swaps<Cells> swaps;
    for (const auto& [first, second] : combos) swaps = swaps | Swaps<Cells>::between(grid.of(first), grid.of(second));
    return swaps;
}

/// The cells whose contents the player can move.
template <class G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr Cells movable(const G& grid, const CellLocks<Cells>& locks) {
    return (grid.occupied() | locks.loose) - locks.held;
}

template <class Rules, class G, class Cells = typename G::Cells>
MATCH3_INLINE constexpr ActionSet<Cells> allowed(const G& grid, const CellLocks<Cells>& locks, Swaps<Cells> swaps,
                                                 Rules rules = {}) {
    const Cells free = movable(grid, locks);
    return {swaps.down & free & free.template shifted<-1, 0>(), swaps.right & free & free.template shifted<0, -1>(),
            specials_of(grid, &Triggers::on_tap, rules) - locks.held};
}

} // namespace detail

/// Every swap and tap that the rules accept.
template <MatchRules Rules = ClassicMatching, AnyGrid G, class Cells = typename G::Cells>
[[nodiscard]] MATCH3_INLINE constexpr ActionSet<Cells>
legal_actions(const G& grid, const detail::CellLocks<typename G::Cells>& locks = {},
              detail::LikePieces like = detail::LikePieces::swap, Rules rules = {}) {
    using Swaps = detail::Swaps<Cells>;
    const bool all_fire_on_swap = detail::triggers_of(rules).on_swap == detail::triggers_of(rules).all;
    G in_play = grid;
    in_play.clear(locks.unmatchable);
    // Specials that fire on a swap are legal to move anyway, so it does not matter whether they match.
    const Cells inert = all_fire_on_swap ? locks.loose - grid.occupied() : ~detail::matchable(in_play, {}, rules);
    const Cells firing = detail::specials_of(grid, &detail::Triggers::on_swap, rules);
    Swaps swaps = detail::matching_swaps(in_play, inert, rules);
    if (like == detail::LikePieces::stay)
        swaps = {swaps.down - grid.template alike<1, 0>(), swaps.right - grid.template alike<0, 1>()};
    swaps = swaps | Swaps::with(firing);
    if (!all_fire_on_swap) {
        const Swaps pairs = Swaps::between(grid.specials(), grid.specials());
        if ((pairs.down | pairs.right).any()) [[unlikely]]
            swaps = swaps | detail::combo_swaps(grid, detail::combos_of(rules));
    }
    return detail::allowed(grid, locks, swaps, rules);
}

namespace detail {

/// legal_actions() for the callers that do not need a copy of their own.
template <MatchRules Rules, AnyGrid G, class Cells = typename G::Cells>
[[nodiscard]] MATCH3_HOT constexpr ActionSet<Cells> list_actions(const G& grid, const CellLocks<Cells>& locks,
                                                                 LikePieces like, Rules rules = {}) {
    return legal_actions(grid, locks, like, rules);
}

/// Whether a column has `x ? x x` or `x x ? x` among free pieces. That is quickly seen, and nearly every board of more
/// than one word has it.
template <AnyGrid G> MATCH3_INLINE constexpr bool has_move_in_a_column(const G& grid, const typename G::Cells& held) {
    const auto free = grid.commons() - held;
    const auto pairs = (grid.template alike<1, 0>() & free).template having<1, 0>(free);
    const auto apart = (grid.template alike<2, 0>() & free).template having<1, 0>(free).template having<2, 0>(free);
    return (apart.template having<2, 0>(pairs) | pairs.template having<1, 0>(apart)).any();
}

/// The legal actions when every swap of two neighbouring pieces is accepted.
template <MatchRules Rules, AnyGrid G, class Cells = typename G::Cells>
[[nodiscard]] constexpr ActionSet<Cells> free_actions(const G& grid, const CellLocks<Cells>& locks = {}) {
    return allowed<Rules>(grid, locks, Swaps<Cells>::with(Cells::all()));
}

} // namespace detail

/// Whether the board has no legal action.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] MATCH3_NOINLINE constexpr bool
is_dead(const G& grid, const detail::CellLocks<typename G::Cells>& locks = {}, Rules rules = {}) {
    if (G::rows * G::columns > detail::word_bits && detail::has_move_in_a_column(grid, locks.held)) return false;
    if constexpr (G::Cells::is_large)
        return detail::list_actions(grid, locks, detail::LikePieces::swap, rules).empty();
    else
        return legal_actions(grid, locks, detail::LikePieces::swap, rules).empty();
}

} // namespace match3
