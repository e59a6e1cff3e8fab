#pragma once

#include <match3/specials/concepts.hpp>

namespace match3 {

/// The same special, except that a tap does not fire it.
template <Special S> struct Untappable : S {
    static constexpr bool fires_on_tap = false;
};

/// The same special in the colour of the match that made it. It fires when matched, hit or combined.
template <Special S> struct Coloured : Untappable<S> {
    static constexpr bool keeps_colour = true;
    static constexpr bool fires_on_swap = false;
};

} // namespace match3
