#pragma once

#include <match3/board/grid.hpp>
#include <match3/core/hash.hpp>
#include <match3/play/state/fields.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace match3::detail {

/// Hashes a list of fields. Each adds a term made from its name and value, and nothing if it is zero or empty.
/// So their order is free, and a later release can add a field without changing the hash of games that lack it.
class HashFields {
public:
    constexpr explicit HashFields(Hash& sum) : sum_{&sum} {}

    /// The fields of a nested object.
    [[nodiscard]] constexpr HashFields group(std::string_view key) const { return {*sum_, path_to(key)}; }
    /// The same, but its zeros and empty sets are left out of a file.
    [[nodiscard]] constexpr HashFields sparse(std::string_view key) const { return group(key); }
    /// The fields of one object in a list of `count`.
    [[nodiscard]] constexpr HashFields item(std::string_view key, std::size_t index, std::size_t /*count*/) const {
        return {*sum_, scramble(path_to(key) + index)};
    }

    /// An integer, a Duration, or a std::optional of either.
    constexpr void number(std::string_view key, const auto& value, Bounds /*bounds*/ = {}) const {
        add(key, static_cast<std::uint64_t>(to_number(value)));
    }
    constexpr void flag(std::string_view key, bool value) const { add(key, value ? 1 : 0); }
    constexpr void seed(std::string_view key, Seed value) const { add(key, value.value); }
    /// An enumerator, which is an index into `names`.
    constexpr void choice(std::string_view key, auto value, std::span<const std::string_view> /*names*/ = {}) const {
        add(key, static_cast<std::uint64_t>(value));
    }
    constexpr void cells(std::string_view key, const AnyCellSet auto& set) const {
        hits(key, set, [](Position) { return 1; }, nullptr);
    }
    /// The hit points `get(cell)` in each cell of a set. A load calls `put(cell, hits)` instead, which may refuse.
    constexpr void hits(std::string_view key, const AnyCellSet auto& set, auto get, auto /*put*/) const {
        if (set.empty()) return;
        const std::uint64_t path = scramble(path_to(key));
        for (const Position cell : set)
            sum_->value += scramble(path + static_cast<unsigned>((get(cell) * max_side + cell.row) * max_side) +
                                    static_cast<unsigned>(cell.column));
    }
    /// The pieces in the top left `size` of a grid.
    template <AnyGrid G> constexpr void board(std::string_view key, const G& grid, Size size) const {
        // Walking the sets is quicker than asking for each cell's piece.
        std::array<std::array<std::uint8_t, G::columns>, G::rows> codes{};
        const auto code_at = [&](Position cell) -> std::uint8_t& {
            return codes[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.column)];
        };
        for (int colour = 1; colour <= max_colours; ++colour)
            for (const Position cell : grid.of(nth_colour(colour)))
                code_at(cell) = code_of(Piece::of(nth_colour(colour)));
        for (const Position cell : grid.specials()) code_at(cell) = code_of(grid[cell]);

        std::uint64_t hash = path_to(key);
        for (int row = 0; row < size.rows; ++row) {
            for (int first = 0; first < size.columns; first += 8) {
                std::uint64_t eight = 0;
                for (int column = first; column < first + 8 && column < size.columns; ++column)
                    eight = eight << 8U | code_at({row, column});
                hash = scramble(hash + eight);
            }
        }
        sum_->value += hash;
    }

    // Only for a setup, which is never written or read.
    constexpr void text(std::string_view key, std::string_view value) const { add(key, hash_text(value)); }
    constexpr void piece(std::string_view key, Piece value) const { add(key, code_of(value)); }

private:
    constexpr HashFields(Hash& sum, std::uint64_t path) : sum_{&sum}, path_{path} {}

    static constexpr std::uint8_t code_of(Piece piece) {
        return static_cast<std::uint8_t>(static_cast<unsigned>(piece.kind) << 4U | static_cast<unsigned>(piece.colour));
    }
    [[nodiscard]] constexpr std::uint64_t path_to(std::string_view key) const {
        return scramble(path_ + hash_text(key));
    }
    constexpr void add(std::string_view key, std::uint64_t value) const {
        if (value != 0) sum_->value += scramble(path_to(key) + scramble(value));
    }

    Hash* sum_;
    std::uint64_t path_ = 0;
};

} // namespace match3::detail
