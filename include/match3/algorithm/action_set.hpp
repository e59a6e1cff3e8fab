#pragma once

#include <match3/algorithm/action.hpp>
#include <match3/board/cell_set.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace match3 {

/// Actions in a stable order: swaps with the cell below, swaps with the cell to the right, then taps, each in
/// the order of a cell set. A swap is listed once, from its upper or left cell; it can be played either way.
template <AnyCellSet Cells> class ActionSet {
public:
    constexpr ActionSet() = default;
    MATCH3_INLINE constexpr ActionSet(const Cells& down, const Cells& right, const Cells& tapped)
        : sets_{down, right, tapped} {
        const int downs = down.size();
        const int swaps = downs + right.size();
        before_ = {0, static_cast<Count>(downs), static_cast<Count>(swaps), static_cast<Count>(swaps + tapped.size())};
    }

    /// The cells that can be swapped with the one below.
    [[nodiscard]] constexpr Cells swaps_down() const { return sets_[0]; }
    /// The cells that can be swapped with the one to the right.
    [[nodiscard]] constexpr Cells swaps_right() const { return sets_[1]; }
    [[nodiscard]] constexpr Cells taps() const { return sets_[2]; }

    [[nodiscard]] MATCH3_INLINE constexpr int size() const { return before_[3]; }
    [[nodiscard]] MATCH3_INLINE constexpr bool empty() const { return size() == 0; }

    [[nodiscard]] MATCH3_INLINE constexpr Action operator[](int n) const {
        MATCH3_ASSERT(n >= 0 && n < size());
        const std::size_t set = (n >= before_[1] ? 1U : 0U) + (n >= before_[2] ? 1U : 0U);
        const Position from = sets_[set][n - before_[set]];
        // Arithmetic rather than a choice: to a bot's processor the direction is a coin toss.
        const auto index = static_cast<int>(set);
        return {from, {from.row + (1 >> index), from.column + (index & 1)}, static_cast<Action::Type>(index >> 1)};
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
    using Count = std::uint16_t;

    std::array<Cells, 3> sets_{};
    /// How many actions come before each set, and in all.
    std::array<Count, 4> before_{};
};

template <AnyCellSet Cells> class ActionSet<Cells>::Iterator {
public:
    using value_type = Action;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(const ActionSet& actions) : actions_{actions} {}

    constexpr Action operator*() const { return actions_[index_]; }
    constexpr Iterator& operator++() {
        ++index_;
        return *this;
    }
    constexpr void operator++(int) { ++index_; }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return index_ == actions_.size(); }

private:
    ActionSet actions_{};
    int index_ = 0;
};

} // namespace match3
