#pragma once

#include <match3/algorithm/match.hpp>
#include <match3/board/cell_set.hpp>

namespace match3 {

/// The straight matches of one direction, held as the first cell of every three alike in a line. For one row:
///
///     pieces      1 2 2 2 2 3 3 3
///     triples     . x x . . x . .
///     starts()    . x . . . x . .
///     ends()      . . . . x . . x
///     middles()   . . . x . . x .
template <AnyCellSet Cells, Shape Direction>
    requires(Direction != Shape::square)
struct Runs {
    static constexpr int down = Direction == Shape::vertical ? 1 : 0;
    static constexpr int right = 1 - down;

    Cells triples{};

    [[nodiscard]] MATCH3_INLINE constexpr Cells cells() const { return triples | on<1>(triples) | on<2>(triples); }
    /// The cells of each run but its last.
    [[nodiscard]] MATCH3_INLINE constexpr Cells joined() const { return triples | on<1>(triples); }
    /// The first cell of each run.
    [[nodiscard]] MATCH3_INLINE constexpr Cells starts() const { return triples - on<1>(triples); }
    /// The last cell of each run.
    [[nodiscard]] MATCH3_INLINE constexpr Cells ends() const { return on<2>(triples - followed(triples)); }
    [[nodiscard]] MATCH3_INLINE constexpr int count() const { return starts().size(); }
    /// The sum of the runs' lengths.
    [[nodiscard]] MATCH3_INLINE constexpr int length() const { return triples.size() + 2 * count(); }

    /// The first cell of every `Length` alike in a line.
    template <int Length>
        requires(Length >= 3)
    [[nodiscard]] MATCH3_INLINE constexpr Cells leading() const {
        if constexpr (Length == 3)
            return triples;
        else
            return followed(leading<Length - 1>());
    }
    /// The runs of `Length` cells or more.
    template <int Length>
        requires(Length >= 3)
    [[nodiscard]] MATCH3_INLINE constexpr Runs at_least() const {
        return grown<Length - 3>(leading<Length>());
    }
    /// The runs of exactly `Length` cells.
    template <int Length>
        requires(Length >= 3)
    [[nodiscard]] MATCH3_INLINE constexpr Runs exactly() const {
        return grown<Length - 3>(starts_of<Length>());
    }

    /// Cell `length / 2` of each run, counted from 0.
    [[nodiscard]] MATCH3_INLINE constexpr Cells middles() const {
        Cells rest = triples;
        while (followed(rest).any()) {
            rest -= followed(rest) - on<1>(rest);
            rest -= on<1>(followed(rest)) - followed(rest);
        }
        return on<1>(rest);
    }

    /// The same as `exactly<Length>().middles()`, without the search.
    template <int Length>
        requires(Length >= 3)
    [[nodiscard]] MATCH3_INLINE constexpr Cells middles_of() const {
        return on<Length / 2>(starts_of<Length>());
    }

    /// The runs that contain any of `wanted`.
    [[nodiscard]] constexpr Runs touching(const Cells& wanted) const {
        Cells found = (triples & wanted) | triples.template having<down, right>(wanted) |
                      triples.template having<2 * down, 2 * right>(wanted);
        for (;;) {
            const Cells more = ((triples & on<1>(found)) | triples.template having<down, right>(found)) - found;
            if (more.empty()) return {found};
            found |= more;
        }
    }

    /// The third cell of each run, or part of one, that lies in `area`. A row is counted `towards` that side.
    [[nodiscard]] MATCH3_INLINE constexpr Cells first_ends_within(const Cells& area, Side towards) const {
        const Runs inside{
            (triples & area).template having<down, right>(area).template having<2 * down, 2 * right>(area)};
        const bool backwards = right == 1 && towards == Side::left;
        return (inside.triples - followed(inside.triples)).only_if(backwards) |
               on<2>(inside.starts()).only_if(!backwards);
    }

private:
    /// Moves cells along their runs, and never past the end.
    template <int Steps> MATCH3_INLINE static constexpr Cells on(const Cells& cells) {
        return cells.template shifted_within<Steps * down, Steps * right>();
    }
    /// The triples that have another one cell further on.
    MATCH3_INLINE static constexpr Cells followed(const Cells& cells) {
        return cells.template having<down, right>(cells);
    }
    template <int Length> [[nodiscard]] MATCH3_INLINE constexpr Cells starts_of() const {
        return (starts() & leading<Length>()) - leading<Length + 1>();
    }
    template <int Steps> MATCH3_INLINE static constexpr Runs grown(const Cells& cells) {
        if constexpr (Steps == 0)
            return {cells};
        else
            return grown<Steps - 1>(cells | on<1>(cells));
    }
};

/// The 2×2 matches, held as their top left cells. They may overlap.
template <AnyCellSet Cells> struct Squares {
    Cells corners{};

    [[nodiscard]] MATCH3_INLINE constexpr Cells cells() const {
        const Cells left = corners | corners.template shifted_within<1, 0>();
        return left | left.template shifted_within<0, 1>();
    }
    [[nodiscard]] MATCH3_INLINE constexpr int count() const { return corners.size(); }

    /// The squares that contain any of `wanted`.
    [[nodiscard]] constexpr Squares touching(const Cells& wanted) const {
        const Cells tops = wanted | wanted.template shifted<-1, 0>();
        return {(corners & tops) | corners.template having<0, 1>(tops)};
    }

    /// The last cell of each square in `area` that has none there just before it, counting down and `towards` a side.
    [[nodiscard]] MATCH3_INLINE constexpr Cells first_ends_within(const Cells& area, Side towards) const {
        const Cells tops = area & area.template shifted<-1, 0>();
        const Cells inside = (corners & tops).template having<0, 1>(tops);
        const Cells highest = inside - inside.template shifted_within<1, 0>();
        const Cells leftwards = (highest - inside.template shifted<0, -1>()).template shifted_within<1, 0>();
        const Cells rightwards = (highest - inside.template shifted_within<0, 1>()).template shifted_within<1, 1>();
        return leftwards.only_if(towards == Side::left) | rightwards.only_if(towards == Side::right);
    }
};

} // namespace match3
