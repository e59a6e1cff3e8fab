#pragma once

#include <match3/algorithm/match.hpp>
#include <match3/algorithm/matches.hpp>
#include <match3/board/areas.hpp>

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <span>

namespace match3 {

/// The fewest cells that count as a match.
struct MinLength {
    int cells = 3;

    constexpr MinLength() = default;
    constexpr explicit MinLength(int length) : cells{length} {}
};

/// Matches in order: the horizontal ones in reading order, the vertical ones left to right and then top to
/// bottom, and last the squares in reading order. It owns its data, and works each match out as it is read.
template <AnyCellSet Cells> class MatchList {
public:
    /// The first and the last cell of each run of one direction.
    struct Ends {
        Cells firsts{};
        Cells lasts{};
    };

    class Iterator;

    constexpr MatchList() = default;
    MATCH3_INLINE constexpr MatchList(Ends horizontal, Ends vertical, Cells squares)
        : horizontal_{horizontal}, vertical_{vertical}, squares_{squares} {}
    template <bool WithSquares>
    MATCH3_INLINE constexpr explicit MatchList(const Matches<Cells, WithSquares>& matches)
        : MatchList{ends(matches.horizontal()), ends(matches.vertical()), matches.squares().corners} {}

    [[nodiscard]] MATCH3_INLINE constexpr bool empty() const {
        return (horizontal_.firsts | vertical_.firsts | squares_).empty();
    }
    [[nodiscard]] constexpr int size() const {
        return horizontal_.firsts.size() + vertical_.firsts.size() + squares_.size();
    }
    /// Walks past `n` matches: iterate to read them all.
    [[nodiscard]] constexpr Match operator[](int n) const {
        MATCH3_ASSERT(n >= 0 && n < size());
        MatchList rest = *this;
        for (; n > 0; --n) rest.take();
        return rest.take();
    }
    [[nodiscard]] MATCH3_INLINE constexpr Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] constexpr std::default_sentinel_t end() const { return {}; }

private:
    template <Shape Direction> MATCH3_INLINE static constexpr Ends ends(const Runs<Cells, Direction>& runs) {
        return {runs.starts(), runs.ends()};
    }

    /// Removes the first match and returns it, or one of length 0. Runs of a direction never overlap, so the
    /// first of the first cells and the first of the last cells belong together.
    MATCH3_INLINE constexpr Match take() {
        if (horizontal_.firsts.any()) {
            const Cells row = Cells::row(horizontal_.firsts.top_row());
            const Position first = take_cell(horizontal_.firsts, (horizontal_.firsts & row).front());
            const Position last = take_cell(horizontal_.lasts, (horizontal_.lasts & row).front());
            return {first, last.column - first.column + 1, Shape::horizontal};
        }
        if (vertical_.firsts.any()) {
            const int column = vertical_.firsts.front().column;
            const Position first = take_cell(vertical_.firsts, vertical_.firsts.top_of_column(column));
            const Position last = take_cell(vertical_.lasts, vertical_.lasts.top_of_column(column));
            return {first, last.row - first.row + 1, Shape::vertical};
        }
        if (squares_.empty()) return {};
        return {take_cell(squares_, (squares_ & Cells::row(squares_.top_row())).front()), 4, Shape::square};
    }
    MATCH3_INLINE static constexpr Position take_cell(Cells& cells, Position cell) {
        cells.erase(cell);
        return cell;
    }

    Ends horizontal_{};
    Ends vertical_{};
    Cells squares_{};
};

template <AnyCellSet Cells> class MatchList<Cells>::Iterator {
public:
    using value_type = Match;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    MATCH3_INLINE constexpr explicit Iterator(const MatchList& list) : rest_{list}, match_{rest_.take()} {}

    MATCH3_INLINE constexpr Match operator*() const { return match_; }
    MATCH3_INLINE constexpr Iterator& operator++() {
        match_ = rest_.take();
        return *this;
    }
    constexpr void operator++(int) { ++*this; }
    MATCH3_INLINE constexpr bool operator==(std::default_sentinel_t /*end*/) const { return match_.length == 0; }

private:
    MatchList rest_{};
    Match match_{};
};

namespace detail {

/// The runs of one direction that have at least `length` cells and contain one of `wanted`.
template <int Down, int Right, class G, class Cells = typename G::Cells>
constexpr typename MatchList<Cells>::Ends filtered_runs(const G& grid, const Cells& pieces, const Cells& wanted,
                                                        MinLength length) {
    const Cells linked = links<Down, Right>(grid, {}, pieces);
    const Cells follows = linked.template shifted_within<Down, Right>();
    Cells firsts = pieces;
    for (int cells = 1; cells < length.cells && firsts.any(); ++cells)
        firsts = linked.template having<Down, Right>(firsts);
    firsts = (firsts - follows) & flood<-Down, -Right>(wanted, linked);
    return {firsts, flood<Down, Right>(firsts, follows) - linked};
}

template <MatchRules Rules, class G, class Cells = typename G::Cells>
constexpr MatchList<Cells> filtered_matches(const G& grid, const Cells& wanted, MinLength length) {
    const Cells pieces = matchable<Rules>(grid, {});
    return {filtered_runs<0, 1>(grid, pieces, wanted, length), filtered_runs<1, 0>(grid, pieces, wanted, length),
            find_matches<Rules>(grid).squares().touching(wanted).corners.only_if(length.cells <= 4)};
}

} // namespace detail

/// Every match of the board, in order.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] MATCH3_INLINE constexpr MatchList<typename G::Cells> get_matches(const G& grid) {
    return MatchList<typename G::Cells>{find_matches<Rules>(grid)};
}

template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] constexpr MatchList<typename G::Cells> get_matches(const G& grid, MinLength length) {
    return detail::filtered_matches<Rules>(grid, G::Cells::all(), length);
}

/// The matches that contain at least one of the positions.
template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] constexpr MatchList<typename G::Cells> get_matches(const G& grid, std::span<const Position> filter,
                                                                 MinLength length = MinLength{}) {
    typename G::Cells wanted;
    for (const Position cell : filter) wanted |= G::Cells::of(cell);
    return detail::filtered_matches<Rules>(grid, wanted, length);
}

template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] constexpr MatchList<typename G::Cells> get_matches(const G& grid, std::initializer_list<Position> filter,
                                                                 MinLength length = MinLength{}) {
    return get_matches<Rules>(grid, std::span<const Position>{filter.begin(), filter.size()}, length);
}

} // namespace match3
