#pragma once

#include <match3/algorithm/falls.hpp>
#include <match3/specials/concepts.hpp>

#include <array>
#include <cstddef>
#include <tuple>
#include <type_traits>

namespace match3::detail {

/// Calls `visit.operator()<Effect>(index)` for each special and combo of the rule set that fires again.
template <class Rules, class Visit> constexpr void for_each_delayed_effect(Visit visit) {
    std::size_t index = 0;
    const auto filter = [&]<class Effect>() {
        if constexpr (FiresAgain<Effect>) visit.template operator()<Effect>(index++);
    };
    for_each_type<typename Rules::Specials>(filter);
    for_each_type<typename Rules::Combos>(filter);
}

template <class Rules>
constexpr std::size_t delayed_effect_count = [] {
    std::size_t count = 0;
    for_each_delayed_effect<Rules>([&]<class>(std::size_t) { ++count; });
    return count;
}();

/// The effects that wait for a fall. Each rides on a lit piece, which is out of play until it has fired.
template <AnyCellSet Cells, std::size_t Count> struct DelayedEffects {
    /// The lit cells of each effect, in the order of for_each_delayed_effect.
    std::array<Cells, Count> of_effect{};
    /// Lit cells that have been through a fall, and fire with this round's pops.
    Cells ripe{};
    /// Lit cells where a new special has taken the spent piece's place. It survives the effect.
    Cells spared{};

    [[nodiscard]] MATCH3_INLINE constexpr Cells lit() const {
        Cells cells;
        MATCH3_UNROLL
        for (const Cells& effect : of_effect) cells |= effect;
        return cells;
    }
    /// The lit cells whose piece goes when it has fired.
    [[nodiscard]] constexpr Cells spent() const { return lit() - spared; }
    MATCH3_INLINE constexpr void ripen() { ripe = lit(); }
    MATCH3_INLINE constexpr void follow(const Falls<Cells>& falls) {
        if (lit().intersects(falls.from)) [[unlikely]]
            move(falls);
    }
    constexpr void put_out(Cells cells) {
        for (Cells& effect : of_effect) effect -= cells;
        ripe -= cells;
        spared -= cells;
    }

private:
    MATCH3_NOINLINE constexpr void move(const Falls<Cells>& falls) {
        for (Cells& effect : of_effect) effect = falls.follow(effect);
        ripe = falls.follow(ripe);
        spared = falls.follow(spared);
    }
};

template <AnyCellSet Cells> struct DelayedEffects<Cells, 0> {
    [[nodiscard]] MATCH3_INLINE constexpr Cells lit() const { return {}; }
    [[nodiscard]] constexpr Cells spent() const { return {}; }
    MATCH3_INLINE constexpr void ripen() {}
    MATCH3_INLINE constexpr void follow(const Falls<Cells>& /*falls*/) {}
};

} // namespace match3::detail
