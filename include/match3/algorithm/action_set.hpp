#pragma once

#include <match3/algorithm/action.hpp>
#include <match3/board/cell_set.hpp>

#include <cstddef>
#include <iterator>

namespace match3 {

/// Actions in a stable order: swaps with the cell below, swaps with the cell to the right, then taps, each in
/// the order of a cell set. A swap is listed once, from its upper or left cell; it can be played either way.
template <AnyCellSet Cells> class ActionSet {
public:
    constexpr ActionSet() = default;
    MATCH3_INLINE constexpr ActionSet(const Cells& down, const Cells& right, const Cells& tapped)
        : down_{down}, right_{right}, taps_{tapped} {}

    /// The cells that can be swapped with the one below.
    [[nodiscard]] constexpr Cells swaps_down() const { return down_; }
    /// The cells that can be swapped with the one to the right.
    [[nodiscard]] constexpr Cells swaps_right() const { return right_; }
    [[nodiscard]] constexpr Cells taps() const { return taps_; }

    [[nodiscard]] MATCH3_INLINE constexpr int size() const { return down_.size() + right_.size() + taps_.size(); }
    [[nodiscard]] MATCH3_INLINE constexpr bool empty() const { return (down_ | right_ | taps_).empty(); }

    [[nodiscard]] MATCH3_INLINE constexpr Action operator[](int n) const {
        MATCH3_ASSERT(n >= 0 && n < size());
        const int downs = down_.size();
        if (const int swaps = downs + right_.size(); n >= swaps) return Action::tap(taps_[n - swaps]);
        // Arithmetic rather than a branch: the direction of a random swap is a coin toss.
        const int right = n >= downs ? 1 : 0;
        const Position from = Cells::nth_of_either(down_, right_, right != 0, n - (downs & -right));
        return Action::swap(from, {from.row + 1 - right, from.column + right});
    }

    [[nodiscard]] constexpr bool contains(Action action) const {
        const auto [from, to, type] = action;
        if (type == Action::Type::tap) return from == to && taps().contains(from);
        if (!are_neighbours(from, to)) return false;
        if (from.row == to.row) return swaps_right().contains(from.column < to.column ? from : to);
        return swaps_down().contains(from.row < to.row ? from : to);
    }

    class Iterator;
    [[nodiscard]] constexpr Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] constexpr std::default_sentinel_t end() const { return {}; }

private:
    Cells down_{};
    Cells right_{};
    Cells taps_{};
};

template <AnyCellSet Cells> class ActionSet<Cells>::Iterator {
public:
    using value_type = Action;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(const ActionSet& actions)
        : down_{actions.down_.begin()}, right_{actions.right_.begin()}, tap_{actions.taps_.begin()} {}

    constexpr Action operator*() const {
        if (down_ != done) return Action::swap(*down_, {(*down_).row + 1, (*down_).column});
        if (right_ != done) return Action::swap(*right_, {(*right_).row, (*right_).column + 1});
        return Action::tap(*tap_);
    }
    constexpr Iterator& operator++() {
        if (down_ != done)
            ++down_;
        else
            ++(right_ != done ? right_ : tap_);
        return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const {
        return down_ == done && right_ == done && tap_ == done;
    }

private:
    static constexpr std::default_sentinel_t done{};

    typename Cells::Iterator down_{};
    typename Cells::Iterator right_{};
    typename Cells::Iterator tap_{};
};

} // namespace match3
