#pragma once

#include <match3/board/detail/layout.hpp>
#include <match3/core/position.hpp>

#include <array>
#include <cstddef>
#include <iterator>

namespace match3 {

template <int Rows, int Cols>
concept BoardSize = Rows >= 1 && Rows <= max_side && Cols >= 1 && Cols <= max_side;

namespace detail {
template <int Rows, int Cols> struct PlaneOps;
}

/// A set of cells. `|` is the union, `&` the intersection, `-` the difference and `~` the complement.
///
/// Its order is column by column from the left, each from the bottom up. That does not depend on the size, so
/// neither does anything drawn at random from a set.
template <int Rows, int Cols>
    requires BoardSize<Rows, Cols>
class CellSet {
    using Layout = detail::Layout<Rows, Cols>;
    using Bits = typename Layout::Bits;
    using Word = detail::Word;
    friend struct detail::PlaneOps<Rows, Cols>;

public:
    static constexpr Size board_size{Rows, Cols};
    /// Whether an operation on such a set costs more than a call, so that copies of code for speed's sake do not pay.
    static constexpr bool is_large = Layout::word_count > 4;

    constexpr CellSet() = default;

    [[nodiscard]] MATCH3_INLINE static constexpr CellSet all() { return CellSet{Layout::all}; }

    /// That one cell, or nothing if it is off the board.
    [[nodiscard]] MATCH3_INLINE static constexpr CellSet of(Position cell) {
        return board_size.contains(cell) ? CellSet{Layout::single(cell)} : CellSet{};
    }

    /// The cells between two corners, both included, as far as they are on the board.
    [[nodiscard]] MATCH3_INLINE static constexpr CellSet rectangle(Position top_left, Position bottom_right) {
        return CellSet{span(Layout::rows_before, top_left.row, bottom_right.row) &
                       span(Layout::columns_before, top_left.column, bottom_right.column)};
    }
    [[nodiscard]] static constexpr CellSet row(int index) { return CellSet{span(Layout::rows_before, index, index)}; }
    [[nodiscard]] static constexpr CellSet column(int index) {
        return CellSet{span(Layout::columns_before, index, index)};
    }

    MATCH3_INLINE constexpr CellSet operator|(const CellSet& other) const { return CellSet{bits_ | other.bits_}; }
    MATCH3_INLINE constexpr CellSet operator&(const CellSet& other) const { return CellSet{bits_ & other.bits_}; }
    MATCH3_INLINE constexpr CellSet operator^(const CellSet& other) const { return CellSet{bits_ ^ other.bits_}; }
    MATCH3_INLINE constexpr CellSet operator-(const CellSet& other) const {
        return CellSet{bits_.without(other.bits_)};
    }
    MATCH3_INLINE constexpr CellSet operator~() const { return CellSet{bits_ ^ Layout::all}; }
    MATCH3_INLINE constexpr CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    MATCH3_INLINE constexpr CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    MATCH3_INLINE constexpr CellSet& operator-=(const CellSet& other) { return *this = *this - other; }
    MATCH3_INLINE constexpr bool operator==(const CellSet& other) const { return (*this ^ other).empty(); }

    /// This set if `wanted`, else the empty one, without a branch.
    [[nodiscard]] MATCH3_INLINE constexpr CellSet only_if(bool wanted) const {
        return CellSet{bits_ & (0 - static_cast<Word>(wanted))};
    }

    [[nodiscard]] MATCH3_INLINE constexpr bool empty() const { return bits_.or_of_all() == 0; }
    [[nodiscard]] MATCH3_INLINE constexpr bool any() const { return !empty(); }
    [[nodiscard]] MATCH3_INLINE constexpr bool intersects(const CellSet& other) const { return (*this & other).any(); }
    [[nodiscard]] MATCH3_INLINE constexpr bool contains(Position cell) const {
        return board_size.contains(cell) && (bits_[Layout::word_of(cell.column)] >> Layout::bit_of(cell) & 1U) != 0;
    }
    [[nodiscard]] MATCH3_INLINE constexpr int size() const {
        if constexpr (is_large)
            return count_apart();
        else
            return count();
    }

    /// The cell that has `n` cells of the set before it.
    [[nodiscard]] MATCH3_INLINE constexpr Position operator[](int n) const {
        MATCH3_ASSERT(n >= 0 && n < size());
        return Layout::nth(n, [this](std::size_t word) MATCH3_INLINE { return bits_[word]; });
    }
    /// `(second ? b : a)[n]`, without a branch.
    [[nodiscard]] MATCH3_INLINE static constexpr Position nth_of_either(const CellSet& a, const CellSet& b, bool second,
                                                                        int n) {
        return Layout::nth(n, [&](std::size_t word)
                                  MATCH3_INLINE { return detail::choose(second, b.bits_[word], a.bits_[word]); });
    }
    /// How many cells of the set come before `cell`.
    [[nodiscard]] constexpr int rank(Position cell) const {
        return (*this & (rectangle({0, 0}, {Rows, cell.column - 1}) |
                         rectangle({cell.row + 1, cell.column}, {Rows, cell.column})))
            .size();
    }
    /// The first cell of a set that is not empty.
    [[nodiscard]] MATCH3_INLINE constexpr Position front() const {
        MATCH3_ASSERT(any());
        std::size_t word = 0;
        if constexpr (Layout::word_count == 2)
            word = bits_[0] == 0 ? 1 : 0;
        else
            while (word + 1 < Layout::word_count && bits_[word] == 0) ++word;
        return Layout::position_of(word, detail::lowest_bit(bits_[word]));
    }
    /// The rightmost column that holds a cell of a set that is not empty.
    [[nodiscard]] MATCH3_INLINE constexpr int last_column() const {
        MATCH3_ASSERT(any());
        std::size_t word = Layout::word_count - 1;
        while (word > 0 && bits_[word] == 0) --word;
        return Layout::position_of(word, detail::highest_bit(bits_[word])).column;
    }
    /// The highest row that holds a cell of a set that is not empty.
    [[nodiscard]] MATCH3_INLINE constexpr int top_row() const {
        MATCH3_ASSERT(any());
        Word folded = bits_.or_of_all();
        MATCH3_UNROLL
        for (int columns = 1; columns < Layout::columns_per_word; columns *= 2) folded |= folded >> columns * Rows;
        return Layout::position_in_column(0, detail::highest_bit(folded & detail::low_bits(Rows))).row;
    }

    /// The highest cell of the set in a column that has one.
    [[nodiscard]] MATCH3_INLINE constexpr Position top_of_column(int index) const {
        return Layout::position_in_column(index, detail::highest_bit(column_bits(index)));
    }
    /// For these the cell must be on the board.
    MATCH3_INLINE constexpr void insert(Position cell) {
        if constexpr (is_large)
            flip_if(!contains(cell), cell);
        else
            bits_ = bits_ | Layout::single(cell);
    }

    MATCH3_INLINE constexpr void flip_if(bool wanted, Position cell) {
        bits_.flip(Layout::word_of(cell.column), static_cast<Word>(wanted) << Layout::bit_of(cell));
    }

    /// A quicker erase(), for a cell that is in the set.
    MATCH3_INLINE constexpr void take(Position cell) {
        if constexpr (is_large)
            flip_if(true, cell);
        else
            bits_ = bits_ ^ Layout::single(cell);
    }

    MATCH3_INLINE constexpr void erase(Position cell) {
        if constexpr (is_large) {
            if (contains(cell)) flip_if(true, cell);
        } else {
            *this -= of(cell);
        }
    }

    /// Every cell moved `Down` rows and `Right` columns. Those that leave the board are dropped.
    template <int Down, int Right> [[nodiscard]] MATCH3_INLINE constexpr CellSet shifted() const {
        if constexpr (Layout::word_count == 1 && Down == 0 && Right <= 0)
            return shifted_within<Down, Right>();
        else
            return CellSet{Layout::template moved<Down, Right>(bits_) & Layout::template reaching<-Down, -Right>};
    }
    /// A quicker shifted(), for when no cell leaves the board.
    template <int Down, int Right> [[nodiscard]] MATCH3_INLINE constexpr CellSet shifted_within() const {
        if constexpr (Layout::word_count == 1 || Right == 0)
            return CellSet{Layout::template moved<Down, Right>(bits_)};
        else
            return shifted<Down, Right>();
    }
    /// The cells that have one of `others` at that offset. The offset must be on the board for every cell.
    template <int Down, int Right> [[nodiscard]] MATCH3_INLINE constexpr CellSet having(const CellSet& others) const {
        return CellSet{bits_ & Layout::template moved<-Down, -Right>(others.bits_)};
    }
    /// The cells of the first `columns` columns, as a mirror would show them.
    [[nodiscard]] constexpr CellSet mirrored(int columns) const {
        MATCH3_ASSERT(columns <= Cols);
        if (empty()) return {};
        std::array<Word, Layout::word_count> image{};
        MATCH3_UNROLL
        for (int to = 0; to < Cols; ++to)
            if (to < columns)
                image[Layout::word_of(to)] |= column_bits(columns - 1 - to) << Layout::bit_of({Rows - 1, to});
        return CellSet{Bits{image}};
    }
    /// The cells that share a side with a cell of the set.
    [[nodiscard]] MATCH3_INLINE constexpr CellSet neighbours() const {
        return shifted<-1, 0>() | shifted<1, 0>() | shifted<0, -1>() | shifted<0, 1>();
    }
    /// The cells that have a cell of the set somewhere below, with none of `barriers` between or on them.
    [[nodiscard]] MATCH3_INLINE constexpr CellSet above(const CellSet& barriers = {}) const {
        // Each stretch of a column borrows from its lowest cell of the set, or else from its upper end.
        const Bits lenders = bits_ | barriers.bits_ | Layout::top_row;
        const Bits borrowers = barriers.shifted<-1, 0>().bits_ | Layout::bottom_row;
        // Taking that difference from `all` inverts it, so the bits that the borrow did not reach come out set.
        return CellSet{(lenders ^ (Layout::all + borrowers - lenders)).without(barriers.bits_)};
    }

    class Iterator {
    public:
        using value_type = Position;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        MATCH3_INLINE constexpr explicit Iterator(const Bits& bits) : bits_{bits}, rest_{bits[0]} { skip_empty(); }

        MATCH3_INLINE constexpr Position operator*() const {
            return Layout::position_of(word_, detail::lowest_bit(rest_));
        }
        MATCH3_INLINE constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            skip_empty();
            return *this;
        }
        constexpr void operator++(int) { ++*this; }
        MATCH3_INLINE constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

    private:
        MATCH3_INLINE constexpr void skip_empty() {
            if constexpr (Layout::word_count > 1)
                while (rest_ == 0 && word_ + 1 < Layout::word_count) rest_ = bits_[++word_];
        }

        Bits bits_{};
        Word rest_ = 0;
        std::size_t word_ = 0;
    };

    [[nodiscard]] MATCH3_INLINE constexpr Iterator begin() const { return Iterator{bits_}; }
    [[nodiscard]] constexpr std::default_sentinel_t end() const { return {}; }

private:
    MATCH3_INLINE constexpr explicit CellSet(const Bits& bits) : bits_{bits} {}

    [[nodiscard]] MATCH3_INLINE constexpr int count() const {
        int cells = 0;
        MATCH3_UNROLL
        for (std::size_t i = 0; i < Layout::word_count; ++i) cells += detail::count_bits(bits_[i]);
        return cells;
    }

    [[nodiscard]] MATCH3_NOINLINE constexpr int count_apart() const { return count(); }

    [[nodiscard]] MATCH3_INLINE constexpr Word column_bits(int index) const {
        return bits_[Layout::word_of(index)] >> Layout::bit_of({Rows - 1, index}) & detail::low_bits(Rows);
    }
    MATCH3_INLINE static constexpr int clamped(int index, int limit) {
        if (index < 0) return 0;
        return index < limit ? index : limit;
    }
    template <std::size_t N>
    MATCH3_INLINE static constexpr Bits span(const std::array<Bits, N>& before, int first, int last) {
        constexpr int lines = static_cast<int>(N) - 1;
        const int begin = clamped(first, lines);
        const int end = last < lines ? clamped(last + 1, lines) : lines;
        return before[static_cast<std::size_t>(end)].without(before[static_cast<std::size_t>(begin)]);
    }

    Bits bits_{};
};

template <class T>
concept AnyCellSet = std::is_same_v<T, CellSet<T::board_size.rows, T::board_size.columns>>;

} // namespace match3
