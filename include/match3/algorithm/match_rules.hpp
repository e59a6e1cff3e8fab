#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/board/piece.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <tuple>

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

namespace detail {

/// What a level, or a round in progress, forbids. By default nothing.
template <AnyCellSet Cells> struct CellLocks {
    /// Cells whose contents can be neither swapped, tapped nor shuffled.
    Cells held{};
    /// Those held cells whose pieces do not match either.
    Cells unmatchable{};
    /// Cells with an obstacle that moves like a piece, in place of one or riding on it.
    Cells loose{};
};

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

    /// Whether a piece can be on the board.
    [[nodiscard]] constexpr bool include(Piece piece) const {
        return piece.is_valid() && (!piece.is_special() || (piece.has_colour() ? coloured : all).contains(piece.kind));
    }
};

/// How many pops some pieces of a colour can give: a match may leave a special of its colour behind.
[[nodiscard]] constexpr std::int64_t most_pops(std::int64_t pieces, Kinds coloured) {
    return coloured.empty() ? pieces : pieces + pieces / 2;
}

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

/// The kinds of the two specials that a combo takes.
struct ComboPair {
    Kinds first{};
    Kinds second{};
};

template <class Rules> constexpr std::array<ComboPair, 0> combo_pairs{};
template <class Rules>
    requires requires { typename Rules::Combos; }
constexpr auto combo_pairs<Rules> = []<class... Combos>(std::tuple<Combos...>* /*types*/) {
    return std::array<ComboPair, sizeof...(Combos)>{ComboPair{Combos::first, Combos::second}...};
}(static_cast<typename Rules::Combos*>(nullptr));

/// Any rule set as data, for code that is compiled once for all of them. The algorithms take a rule set as a value,
/// which for every other type is empty, so that what they ask of it is a constant.
struct RunTimeRules {
    bool specials_match = false;
    bool squares_match = false;
    Triggers kinds{};
    std::span<const ComboPair> combos{};

    template <MatchRules Rules> [[nodiscard]] static constexpr RunTimeRules of() {
        return {Rules::specials_match, Rules::squares_match, triggers<Rules>, combo_pairs<Rules>};
    }
};

template <class Rules> constexpr bool may_have_squares = Rules::squares_match;
template <> inline constexpr bool may_have_squares<RunTimeRules> = true;

template <class Rules> MATCH3_INLINE constexpr Triggers triggers_of(Rules /*rules*/) { return triggers<Rules>; }
constexpr Triggers triggers_of(RunTimeRules rules) { return rules.kinds; }

template <class Rules> constexpr std::span<const ComboPair> combos_of(Rules /*rules*/) { return combo_pairs<Rules>; }
constexpr std::span<const ComboPair> combos_of(RunTimeRules rules) { return rules.combos; }

/// The specials of some of the rule set's kinds. Asking for all of them is one operation.
template <class Rules, class G>
MATCH3_INLINE constexpr auto specials_of(const G& grid, Kinds Triggers::* sort, Rules rules = {}) {
    const Triggers kinds = triggers_of(rules);
    return kinds.*sort == kinds.all ? grid.specials() : grid.of(kinds.*sort);
}

/// The pieces that can be part of a match.
template <MatchRules Rules, class G>
MATCH3_INLINE constexpr auto matchable(const G& grid, const CellLocks<typename G::Cells>& locks, Rules rules = {}) {
    return (rules.specials_match ? grid.occupied() : grid.coloured()) - locks.unmatchable;
}

} // namespace detail
} // namespace match3
