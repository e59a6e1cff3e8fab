#pragma once

#include <match3/algorithm/match_rules.hpp>
#include <match3/algorithm/runs.hpp>
#include <match3/board/grid.hpp>

#include <array>
#include <type_traits>

namespace match3 {

/// All the matches of a board at once, as cell sets. get_matches() lists them one by one.
template <AnyCellSet CellsType, bool WithSquares> class Matches {
public:
    using Cells = CellsType;
    using Horizontal = Runs<Cells, Shape::horizontal>;
    using Vertical = Runs<Cells, Shape::vertical>;

    constexpr Matches() = default;
    MATCH3_INLINE constexpr Matches(Horizontal across, Vertical down, [[maybe_unused]] Squares<Cells> blocks = {})
        : sets_{across.triples, down.triples} {
        if constexpr (WithSquares) sets_[2] = blocks.corners;
    }

    [[nodiscard]] MATCH3_INLINE constexpr Horizontal horizontal() const { return {sets_[0]}; }
    [[nodiscard]] MATCH3_INLINE constexpr Vertical vertical() const { return {sets_[1]}; }
    [[nodiscard]] MATCH3_INLINE constexpr Squares<Cells> squares() const {
        if constexpr (WithSquares)
            return {sets_[2]};
        else
            return {};
    }

    [[nodiscard]] MATCH3_INLINE constexpr bool any() const { return (sets_[0] | sets_[1] | squares().corners).any(); }
    [[nodiscard]] MATCH3_INLINE constexpr int count() const {
        return horizontal().count() + vertical().count() + (WithSquares ? squares().count() : 0);
    }
    /// The sum of the matches' lengths: a cell that is in two counts twice.
    [[nodiscard]] MATCH3_INLINE constexpr int length() const { return length_given(count()); }

    /// The same, for a caller that has count() at hand.
    [[nodiscard]] MATCH3_INLINE constexpr int length_given(int matches) const {
        return sets_[0].size() + sets_[1].size() + (WithSquares ? 2 * squares().count() : 0) + 2 * matches;
    }
    [[nodiscard]] MATCH3_INLINE constexpr Cells cells() const {
        return horizontal().cells() | vertical().cells() | squares().cells();
    }
    /// Whether any run is longer than three. Few are, so a special that needs one asks this first.
    [[nodiscard]] MATCH3_INLINE constexpr bool has_long_run() const {
        return (horizontal().template leading<4>() | vertical().template leading<4>()).any();
    }
    /// The cells that a horizontal and a vertical match share.
    [[nodiscard]] MATCH3_INLINE constexpr Cells crossings() const { return horizontal().cells() & vertical().cells(); }

    /// The matches that contain any of `wanted`.
    [[nodiscard]] constexpr Matches touching(const Cells& wanted) const {
        return {horizontal().touching(wanted), vertical().touching(wanted), squares().touching(wanted)};
    }
    /// The cells of all matches that are joined to a matched cell through shared cells.
    [[nodiscard]] MATCH3_NOINLINE constexpr Cells group_of(Position cell) const {
        // The cells that share a match with the one to their right, and with the one below.
        const Cells corners = squares().corners;
        const Cells across = horizontal().joined() | corners | corners.template shifted_within<1, 0>();
        const Cells down = vertical().joined() | corners | corners.template shifted_within<0, 1>();
        const auto wider = [&](const Cells& group) MATCH3_INLINE {
            return group | (group & across).template shifted_within<0, 1>() | across.template having<0, 1>(group) |
                   (group & down).template shifted_within<1, 0>() | down.template having<1, 0>(group);
        };
        Cells group = Cells::of(cell) & cells();
        // Most groups end within two steps of a special's site, so the loop seldom has to guess.
        for (;;) {
            const Cells inner = wider(wider(group));
            group = wider(inner);
            if (group == inner) return group;
        }
    }

    /// The matches of the mirror image of a board that has that many columns.
    [[nodiscard]] constexpr Matches mirrored(int columns) const {
        // Each is held as its leftmost cell, which the mirror makes the rightmost.
        return {{horizontal().triples.mirrored(columns - 2)},
                {vertical().triples.mirrored(columns)},
                {squares().corners.mirrored(columns - 1)}};
    }
    /// The cells that first complete each match that lies wholly in `area`, with rows read `towards` that side.
    [[nodiscard]] MATCH3_INLINE constexpr Cells first_ends_within(const Cells& area, Side towards = Side::right) const {
        return horizontal().first_ends_within(area, towards) | vertical().first_ends_within(area, towards) |
               squares().first_ends_within(area, towards);
    }

private:
    std::array<Cells, WithSquares ? 3 : 2> sets_{};
};

template <MatchRules Rules, AnyGrid G> using MatchesOf = Matches<typename G::Cells, detail::may_have_squares<Rules>>;

namespace detail {
/// The matchable pieces that are like the matchable piece at that offset.
template <int Down, int Right, class G>
MATCH3_INLINE constexpr auto links(const G& grid, const CellLocks<typename G::Cells>& locks,
                                   const typename G::Cells& pieces) {
    const auto linked = grid.template alike<Down, Right>() & pieces;
    return linked - linked.template having<Down, Right>(locks.unmatchable);
}
} // namespace detail

template <MatchRules Rules = ClassicMatching, AnyGrid G>
[[nodiscard]] MATCH3_INLINE constexpr MatchesOf<Rules, G>
find_matches(const G& grid, const detail::CellLocks<typename G::Cells>& locks = {}, Rules rules = {}) {
    const auto pieces = detail::matchable<Rules>(grid, locks, rules);
    const auto across = detail::links<0, 1>(grid, locks, pieces);
    const auto down = detail::links<1, 0>(grid, locks, pieces);
    return {{across.template having<0, 1>(across)},
            {down.template having<1, 0>(down)},
            {(across & down).template having<1, 0>(across).only_if(rules.squares_match)}};
}

namespace detail {

/// find_matches() for the callers that do not need a copy of their own.
template <MatchRules Rules, class G>
MATCH3_NOINLINE constexpr MatchesOf<Rules, G> list_matches(const G& grid, const CellLocks<typename G::Cells>& locks,
                                                           Rules rules = {}) {
    return find_matches(grid, locks, rules);
}

/// The same for those that do, unless the board is large.
template <MatchRules Rules, class G>
MATCH3_INLINE constexpr MatchesOf<Rules, G> matches_in(const G& grid, const CellLocks<typename G::Cells>& locks,
                                                       Rules rules = {}) {
    if constexpr (G::Cells::is_large)
        return list_matches(grid, locks, rules);
    else
        return find_matches(grid, locks, rules);
}

} // namespace detail
} // namespace match3
