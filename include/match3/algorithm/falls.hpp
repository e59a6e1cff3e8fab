#pragma once

#include <match3/board/cell_set.hpp>

#include <cstddef>
#include <iterator>

namespace match3 {

struct Fall {
    Position from{};
    Position to{};

    friend constexpr bool operator==(Fall, Fall) = default;
};

/// What moved where in one leg of a fall. Whoever makes it keeps the order of a cell set, so the nth cell of `from`
/// went to the nth of `to`; and in that order no piece lands on one that has yet to leave.
template <AnyCellSet Cells> struct Falls {
    Cells from{};
    Cells to{};

    [[nodiscard]] MATCH3_INLINE constexpr bool empty() const { return from.empty(); }
    [[nodiscard]] constexpr int size() const { return from.size(); }
    [[nodiscard]] constexpr Fall operator[](int n) const { return {from[n], to[n]}; }

    /// Where the contents of a cell of `from` went.
    [[nodiscard]] constexpr Position destination(Position cell) const { return to[from.rank(cell)]; }
    /// Where the contents of `cells` are now.
    [[nodiscard]] constexpr Cells follow(const Cells& cells) const {
        Cells now = cells - from;
        for (const Position cell : cells& from) now |= Cells::of(destination(cell));
        return now;
    }

    class Iterator {
    public:
        using value_type = Fall;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        MATCH3_INLINE constexpr explicit Iterator(const Falls& falls)
            : from_{falls.from.begin()}, to_{falls.to.begin()} {}

        MATCH3_INLINE constexpr Fall operator*() const { return {*from_, *to_}; }
        MATCH3_INLINE constexpr Iterator& operator++() {
            ++from_;
            ++to_;
            return *this;
        }
        constexpr void operator++(int) { ++*this; }
        MATCH3_INLINE constexpr bool operator==(std::default_sentinel_t end) const { return from_ == end; }

    private:
        typename Cells::Iterator from_{};
        typename Cells::Iterator to_{};
    };

    [[nodiscard]] MATCH3_INLINE constexpr Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] constexpr std::default_sentinel_t end() const { return {}; }
};

} // namespace match3
