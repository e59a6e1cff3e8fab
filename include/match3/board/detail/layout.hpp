#pragma once

#include <match3/board/detail/words.hpp>
#include <match3/core/position.hpp>

#include <array>
#include <cstddef>

namespace match3::detail {

/// Which bit stands for which cell, and the masks that follow from it.
///
/// Columns lie side by side from the left, each with its bottom cell in the lowest bit, and none straddles two
/// words. So a vertical shift never carries, and the borrow of a subtraction climbs a column, as gravity needs.
template <int Rows, int Cols> struct Layout {
    static constexpr int columns_per_word = Rows * Cols <= word_bits ? Cols : word_bits / Rows;
    static constexpr auto word_count = static_cast<std::size_t>((Cols + columns_per_word - 1) / columns_per_word);
    using Bits = Words<word_count>;

    MATCH3_INLINE static constexpr std::size_t word_of(int column) {
        return word_count == 1 ? 0 : static_cast<std::size_t>(column) / columns_per_word;
    }
    MATCH3_INLINE static constexpr int bit_of(Position cell) {
        return (cell.column - static_cast<int>(word_of(cell.column)) * columns_per_word) * Rows + Rows - 1 - cell.row;
    }
    MATCH3_INLINE static constexpr Position position_in_column(int column, int bit) {
        const Position cell{Rows - 1 - bit, column};
        MATCH3_KNOWN(static_cast<unsigned>(cell.row) < Rows);
        MATCH3_KNOWN(static_cast<unsigned>(cell.column) < Cols);
        return cell;
    }
    MATCH3_INLINE static constexpr Position position_of(std::size_t word, int bit) {
        const int column = static_cast<int>(static_cast<unsigned>(bit) / Rows);
        return position_in_column(static_cast<int>(word) * columns_per_word + column, bit - column * Rows);
    }

    /// The cell of the set bit that has `n` before it, among the words that `read(index)` gives.
    template <class Read> MATCH3_INLINE static constexpr Position nth(int n, Read read) {
        std::size_t index = 0;
        Word word = read(0);
        if constexpr (word_count == 2) {
            const int first = count_bits(word);
            index = n >= first ? 1 : 0;
            word = choose(n >= first, read(1), word);
            n -= first & -static_cast<int>(index);
        } else {
            for (; index + 1 < word_count && n >= count_bits(word); word = read(++index)) n -= count_bits(word);
        }
        return position_of(index, nth_bit(word, n));
    }

    /// Rows `top` to `bottom` - 1 of columns `left` to `right` - 1, as far as they are on the board.
    static constexpr Bits area(int top, int bottom, int left, int right) {
        const int first = top < 0 ? 0 : top;
        const int end = bottom > Rows ? Rows : bottom;
        std::array<Word, word_count> words{};
        for (int column = left < 0 ? 0 : left; first < end && column < right && column < Cols; ++column)
            words[word_of(column)] |= low_bits(end - first) << bit_of({end - 1, column});
        return Bits{words};
    }

    /// The cells that have a cell `Down` rows and `Right` columns away.
    template <int Down, int Right> static constexpr Bits reaching = area(-Down, Rows - Down, -Right, Cols - Right);
    static constexpr Bits all = area(0, Rows, 0, Cols);
    static constexpr Bits top_row = area(0, 1, 0, Cols);
    static constexpr Bits bottom_row = area(Rows - 1, Rows, 0, Cols);

    static constexpr auto rows_before = [] {
        std::array<Bits, static_cast<std::size_t>(Rows) + 1> table{};
        for (int row = 0; row <= Rows; ++row) table[static_cast<std::size_t>(row)] = area(0, row, 0, Cols);
        return table;
    }();
    static constexpr auto columns_before = [] {
        std::array<Bits, static_cast<std::size_t>(Cols) + 1> table{};
        for (int column = 0; column <= Cols; ++column)
            table[static_cast<std::size_t>(column)] = area(0, Rows, 0, column);
        return table;
    }();

    /// The bit of a cell that is on the board.
    MATCH3_INLINE static constexpr Bits single(Position cell) {
        const auto row = static_cast<std::size_t>(cell.row);
        const auto column = static_cast<std::size_t>(cell.column);
        if constexpr (word_count == 1)
            return Bits{{Word{1} << bit_of(cell)}};
        else
            return (rows_before[row + 1] ^ rows_before[row]) & (columns_before[column + 1] ^ columns_before[column]);
    }

    /// Moves every bit by that many cells. Bits that leave the board turn up elsewhere: the caller masks them.
    template <int Down, int Right> MATCH3_INLINE static constexpr Bits moved(const Bits& bits) {
        if constexpr (Down >= Rows || -Down >= Rows || Right >= Cols || -Right >= Cols) {
            return {};
        } else if constexpr (word_count == 1 || Right == 0) {
            constexpr int by = Right * Rows - Down;
            if constexpr (by >= 0)
                return bits << by;
            else
                return bits >> -by;
        } else {
            constexpr int part = (Right % columns_per_word + columns_per_word) % columns_per_word;
            constexpr int whole = (Right - part) / columns_per_word;
            Bits across = bits.template slid<whole>() << part * Rows;
            if constexpr (part != 0)
                across = across | bits.template slid<whole + 1>() >> (columns_per_word - part) * Rows;
            return moved<Down, 0>(across);
        }
    }
};

} // namespace match3::detail
