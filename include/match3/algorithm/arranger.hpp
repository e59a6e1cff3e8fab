#pragma once

#include <match3/algorithm/legal_actions.hpp>
#include <match3/algorithm/refill.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace match3::detail {

/// The bounded searches behind the deal and the shuffle. Each rearranges the `free` cells of a grid so that none
/// is in a match, and leaves the grid in any state if it fails.
template <MatchRules Rules, AnyGrid G> class Arranger {
    using Cells = typename G::Cells;
    static constexpr int attempts = 32;

public:
    constexpr Arranger(G& grid, const Cells& free, const CellLocks<Cells>& locks, const Palette& palette,
                       Random& random, Ties ties = Ties::go_right, Rules rules = {})
        : grid_{grid}, free_{free}, locks_{locks}, palette_{palette}, random_{random}, ties_{ties}, rules_{rules} {}

    /// New colours, whether or not they leave a move.
    MATCH3_INLINE constexpr bool recolour() { return recolour(free_); }

    /// New colours for as few pieces as it takes. A special that has a colour stays a special.
    constexpr bool mend() { return mend(free_); }

    /// New colours that leave a legal action.
    constexpr bool recolour_playable() {
        // Where chance does not help, a move is put there: a small board of many colours seldom has one.
        for (int attempt = 0; attempt < 4; ++attempt)
            if (recolour() && !is_dead(grid_, locks_, rules_)) return true;
        return plant_move();
    }

    /// The same pieces in other cells, leaving a legal action.
    constexpr bool permute_playable() {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            permute();
            if (break_matches(free_, [&](Position cell) { return trade(cell); }) && !is_dead(grid_, locks_, rules_))
                return true;
        }
        return false;
    }

private:
    [[nodiscard]] MATCH3_NOINLINE constexpr Cells matched() const { return matches_in(grid_, locks_, rules_).cells(); }

    /// The cells in which a piece of this colour would be in a match.
    [[nodiscard]] MATCH3_NOINLINE constexpr Cells completing(Colour colour) const {
        const Cells pieces = grid_.of(colour) - locks_.unmatchable;
        const Cells north = pieces.template shifted<1, 0>();
        const Cells south = pieces.template shifted<-1, 0>();
        const Cells west = pieces.template shifted<0, 1>();
        const Cells east = pieces.template shifted<0, -1>();
        Cells cells = (north & (south | north.template shifted<1, 0>())) | (south & south.template shifted<-1, 0>()) |
                      (west & (east | west.template shifted<0, 1>())) | (east & east.template shifted<0, -1>());
        if (rules_.squares_match) {
            cells |=
                (north & ((pieces & north).template shifted<0, 1>() | (pieces & north).template shifted<0, -1>())) |
                (south & ((pieces & south).template shifted<0, 1>() | (pieces & south).template shifted<0, -1>()));
        }
        return cells;
    }

    /// Calls `change` on random matched cells of `cells` until there are none, or for long enough.
    template <class Change> constexpr bool break_matches(const Cells& cells, Change change) {
        int failures = 0;
        for (int tries = 4 * cells.size() + 16; tries > 0 && failures < 4 * attempts; --tries) {
            const Cells bad = matched() & cells;
            if (bad.empty()) return true;
            failures += change(random_.pick(bad)) ? 0 : 1;
        }
        return false;
    }

    /// Offers every colour, the palette's first and from a random one, until `accept` takes one.
    template <class Accept> constexpr bool try_colours(Accept accept) {
        const int count = palette_.colours().count;
        const int first = random_.below(count);
        for (int i = 0; i < max_colours; ++i)
            if (accept(nth_colour(1 + (i < count ? (first + i) % count : i)))) return true;
        return false;
    }

    MATCH3_INLINE constexpr bool recolour(const Cells& cells) {
        if (cells.empty()) return true;
        const Side towards = break_tie(ties_, random_);
        return !redraw(grid_, cells, cells, locks_, palette_, random_, towards, rules_).any() || mend(cells);
    }

    MATCH3_NOINLINE constexpr bool mend(const Cells& cells) {
        return break_matches(cells, [&](Position cell) {
            const Kind kind = grid_[cell].has_colour() ? grid_[cell].kind : Kind::common;
            const auto paint = [&](Colour colour) {
                grid_.put(Cells::of(cell), {colour, kind});
                return true;
            };
            const auto offered = [&](Colour colour) { return palette_.offers(colour); };
            if (try_colours([&](Colour c) { return offered(c) && !completing(c).contains(cell) && paint(c); }))
                return true;
            // Every colour matches here. Another one moves the trouble to neighbours that may have more choice.
            try_colours([&](Colour c) { return offered(c) && paint(c); });
            return false;
        });
    }

    constexpr void permute() {
        // It starts with how many colours end at each place, so that one loop without a branch can fill it.
        std::array<std::uint8_t, static_cast<std::size_t>(G::rows) * G::columns + 1> bag{};
        std::size_t size = 0;
        for (int number = 1; number <= max_colours; ++number) {
            size += static_cast<std::size_t>((grid_.of(nth_colour(number)) & free_).size());
            ++bag[size];
        }
        int colour = 0;
        for (std::size_t i = 0; i < size; ++i) {
            colour += bag[i];
            const auto place = static_cast<std::size_t>(random_.below(static_cast<int>(i) + 1));
            bag[i] = bag[place];
            bag[place] = static_cast<std::uint8_t>(colour);
        }
        grid_.clear(free_);
        grid_.paint(free_, [&] {
            ValueBatch batch;
            for (int i = 0; i < ValueBatch::size && size > 0; ++i) batch.lanes |= ValueBatch::spell(bag[--size]) << i;
            return batch;
        });
    }

    /// Exchanges a matched piece with another such that neither lands in a match.
    constexpr bool trade(Position cell) {
        const Cells safe = free_ - completing(grid_[cell].colour);
        return try_colours([&](Colour colour) {
            const Cells partners = safe & grid_.of(colour);
            if (partners.empty() || completing(colour).contains(cell)) return false;
            grid_.exchange(cell, random_.pick(partners));
            return true;
        });
    }

    /// Tries every way in which one piece could move into a match, and colours the rest of the board around it.
    MATCH3_NOINLINE constexpr bool plant_move() {
        const Cells movable = detail::movable(grid_, locks_);
        const Side towards = break_tie(ties_, random_);
        int budget = 8 * attempts;
        return try_colours([&](Colour colour) {
            const Cells usable =
                ((grid_.of(colour) - free_) | free_.only_if(palette_.offers(colour))) - locks_.unmatchable;
            const auto plant = [&](Position target, const Cells& shape) {
                const Cells rest = shape - Cells::of(target);
                if ((rest - usable).any()) return false;
                const Cells movers = (Cells::of(target).neighbours() & usable & movable) - shape;
                return any_towards(towards, movers, [&](Position mover) {
                    if (--budget < 0) return false;
                    const Cells planted = (rest | Cells::of(mover)) & free_;
                    grid_.put(planted, Piece::of(colour));
                    return recolour(free_ - planted) && !matched().intersects(free_) && !is_dead(grid_, locks_, rules_);
                });
            };
            return any_towards(towards, movable,
                               [&](Position target) { return any_shape_through(target, towards, plant); });
        });
    }

    /// Calls `accept(cell, shape)` with each smallest match that contains `cell`, until one is taken.
    template <class Accept>
    [[nodiscard]] constexpr bool any_shape_through(Position cell, Side towards, Accept accept) const {
        constexpr std::array<Size, 3> shapes{{{1, 3}, {3, 1}, {2, 2}}};
        for (const auto [rows, columns] : std::span{shapes}.first(rules_.squares_match ? 3 : 2))
            for (int i = 0; i < rows * columns; ++i) {
                const int to_the_left = towards == Side::right ? i % columns : columns - 1 - i % columns;
                const Position corner{cell.row - i / columns, cell.column - to_the_left};
                const Cells shape = Cells::rectangle(corner, {corner.row + rows - 1, corner.column + columns - 1});
                if (shape.size() == rows * columns && accept(cell, shape)) return true;
            }
        return false;
    }

    G& grid_;
    Cells free_;
    CellLocks<Cells> locks_;
    const Palette& palette_;
    Random& random_;
    Ties ties_;
    Rules rules_;
};

} // namespace match3::detail
