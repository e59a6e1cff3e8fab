#pragma once

#include <cstdint>
#include <initializer_list>

namespace match3 {

inline constexpr int min_colours = 3;
inline constexpr int max_colours = 8;

/// `Colour{1}` to `Colour{8}`, or none.
enum class Colour : std::uint8_t { none };

/// What a piece is. The rule set says what each special does; the last two kinds are free for your own.
enum class Kind : std::uint8_t { common, blast, row, column, colour, homing, custom1, custom2 };
inline constexpr int special_kinds = 7;

/// A set of kinds, usable as a template argument.
struct Kinds {
    unsigned bits = 0;

    constexpr Kinds() = default;
    constexpr Kinds(std::initializer_list<Kind> kinds) {
        for (const Kind kind : kinds) bits |= 1U << static_cast<unsigned>(kind);
    }
    [[nodiscard]] constexpr bool contains(Kind kind) const { return (bits >> static_cast<unsigned>(kind) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    friend constexpr Kinds operator|(Kinds a, Kinds b) {
        a.bits |= b.bits;
        return a;
    }
    friend constexpr bool operator==(Kinds, Kinds) = default;
};

/// The contents of a cell. The default is no piece at all.
struct Piece {
    Colour colour = Colour::none;
    Kind kind = Kind::common;

    [[nodiscard]] static constexpr Piece of(Colour colour) { return {colour, Kind::common}; }
    [[nodiscard]] static constexpr Piece of(Kind kind) { return {Colour::none, kind}; }

    [[nodiscard]] constexpr bool has_colour() const { return colour != Colour::none; }
    [[nodiscard]] constexpr bool is_special() const { return kind != Kind::common; }
    [[nodiscard]] constexpr bool is_empty() const { return !has_colour() && !is_special(); }
    [[nodiscard]] constexpr bool is_valid() const {
        return static_cast<int>(colour) <= max_colours && static_cast<int>(kind) <= special_kinds;
    }
    friend constexpr bool operator==(Piece, Piece) = default;
};

/// The nth colour, counted from 1.
[[nodiscard]] constexpr Colour nth_colour(int number) { return static_cast<Colour>(number); }

} // namespace match3
