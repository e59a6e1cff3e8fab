#pragma once

#include <match3/core/position.hpp>

#include <cstdint>

namespace match3 {

/// A move of the player's: a piece dragged to a neighbouring cell, or tapped.
struct Action {
    enum class Type : std::uint8_t { swap, tap };

    Position from{};
    /// For a tap, the same as `from`.
    Position to{};
    Type type = Type::swap;

    [[nodiscard]] static constexpr Action swap(Position from, Position to) { return {from, to, Type::swap}; }
    [[nodiscard]] static constexpr Action tap(Position cell) { return {cell, cell, Type::tap}; }
    [[nodiscard]] constexpr bool is_tap() const { return type == Type::tap; }

    friend constexpr bool operator==(const Action&, const Action&) = default;
};

namespace detail {
[[nodiscard]] constexpr Action reversed(Action action) { return {action.to, action.from, action.type}; }
} // namespace detail

} // namespace match3
