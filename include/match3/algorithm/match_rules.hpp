#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/board/piece.hpp>

#include <concepts>
#include <tuple>
#include <type_traits>

namespace match3 {

/// What the algorithms need to know of a rule set. Every RuleSet is one.
template <class T>
concept MatchRules = requires {
    { T::specials_match } -> std::convertible_to<bool>;
    { T::squares_match } -> std::convertible_to<bool>;
};

/// The classic game's: the default of every free function.
struct ClassicMatching {
    /// Whether equal colourless specials match each other.
    static constexpr bool specials_match = true;
    /// Whether four of a colour in a 2×2 square are a match.
    static constexpr bool squares_match = false;
};

/// What a level, or a round in progress, forbids. By default nothing.
template <AnyCellSet Cells> struct CellLocks {
    /// Cells whose contents can be neither swapped, tapped nor shuffled.
    Cells held{};
    /// Those held cells whose pieces do not match either.
    Cells unmatchable{};
    /// Cells with an obstacle that moves like a piece, in place of one or riding on it.
    Cells loose{};
};

namespace detail {

/// Calls `visit.operator()<T>()` for each type of a tuple, in order.
template <class Tuple, class Visit> MATCH3_INLINE constexpr void for_each_type(Visit visit) {
    [&]<class... Ts>(std::tuple<Ts...>* /*types*/)
        MATCH3_INLINE { (visit.template operator()<Ts>(), ...); }(static_cast<Tuple*>(nullptr));
}

// A special fires when tapped and when swapped, and has no colour, unless it says otherwise.
template <class S> constexpr bool fires_on_tap = !requires { requires !S::fires_on_tap; };
template <class S> constexpr bool fires_on_swap = !requires { requires !S::fires_on_swap; };
template <class S> constexpr bool keeps_colour = requires { requires S::keeps_colour; };

/// The kinds of a rule set's specials, sorted by what they do.
struct Triggers {
    Kinds all{};
    Kinds on_tap{};
    Kinds on_swap{};
    Kinds coloured{};
};

template <class Rules>
constexpr Triggers triggers = [] {
    Triggers kinds;
    if constexpr (requires { typename Rules::Specials; }) {
        for_each_type<typename Rules::Specials>([&]<class S>() {
            kinds.all = kinds.all | Kinds{S::kind};
            if (fires_on_tap<S>) kinds.on_tap = kinds.on_tap | Kinds{S::kind};
            if (fires_on_swap<S>) kinds.on_swap = kinds.on_swap | Kinds{S::kind};
            if (keeps_colour<S>) kinds.coloured = kinds.coloured | Kinds{S::kind};
        });
    }
    return kinds;
}();

/// The specials of some of the rule set's kinds. Asking for all of them is one operation.
template <class Rules, Kinds Wanted, class G> MATCH3_INLINE constexpr auto specials_of(const G& grid) {
    if constexpr (Wanted == triggers<Rules>.all)
        return grid.specials();
    else
        return grid.of(Wanted);
}

/// The pieces that can be part of a match.
template <MatchRules Rules, class G>
MATCH3_INLINE constexpr auto matchable(const G& grid, const CellLocks<typename G::Cells>& locks) {
    return (Rules::specials_match ? grid.occupied() : grid.coloured()) - locks.unmatchable;
}

} // namespace detail
} // namespace match3
