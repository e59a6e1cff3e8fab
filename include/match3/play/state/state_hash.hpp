#pragma once

#include <match3/play/game.hpp>
#include <match3/play/state/hash_fields.hpp>
#include <match3/play/state/state_fields.hpp>

namespace match3 {

/// A hash of all that a save holds. It is the same on every platform and grid capacity, and allocates nothing.
template <AnyGame G> [[nodiscard]] constexpr Hash state_hash(const G& game) {
    Hash hash;
    detail::list_state(game.state(), detail::HashFields{hash});
    return hash;
}

} // namespace match3
