#pragma once

#include <match3/board/areas.hpp>
#include <match3/level/blueprint.hpp>

namespace match3::detail {

template <class Visit> constexpr void for_each_position(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column) visit(Position{row, column});
}

template <AnyCellSet Cells> [[nodiscard]] Cells whole_board(const Blueprint& level) {
    return Cells::rectangle({0, 0}, {level.size.rows - 1, level.size.columns - 1});
}

/// Quickest when few cells pass the test.
template <AnyCellSet Cells, class Test> [[nodiscard]] Cells cells_where(const Blueprint& level, Test test) {
    Cells cells;
    for_each_position(level.size, [&](Position at) {
        if (test(at)) cells |= Cells::of(at);
    });
    return cells;
}

[[nodiscard]] inline bool is_indestructible(const Obstacle& type) {
    return type.layer != Layer::rider && type.damaged_by == Damage{} && !type.exits;
}

[[nodiscard]] inline bool leaves_only_by_exit(const Obstacle& type) {
    return type.exits && type.damaged_by == Damage{};
}

[[nodiscard]] inline bool is_permanent(const Blueprint& level, PlacedObstacle obstacle) {
    return obstacle && is_indestructible(level[obstacle.type]) && !level[obstacle.type].falls;
}

/// Nothing will ever move into or out of this cell, or pop in it.
[[nodiscard]] inline bool is_shut(const Blueprint& level, Position at) {
    return !level.size.contains(at) || level[at].tile != Tile::open || is_permanent(level, level[at].occupant) ||
           is_permanent(level, level[at].cover);
}

/// Where things could ever get to on a level, once all that can be cleared away has been.
template <AnyCellSet Cells> class Reach {
public:
    explicit Reach(const Blueprint& level)
        : room_{whole_board<Cells>(level) - cells_where<Cells>(level, [&](Position at) { return is_shut(level, at); })},
          gaps_{cells_where<Cells>(level, [&](Position at) { return level[at].tile == Tile::gap; })},
          spawners_{cells_where<Cells>(level, [&](Position at) { return level[at].spawner; })},
          exits_{cells_where<Cells>(level, [&](Position at) { return level[at].exit; })} {}

    /// The cells from which swaps, falls and slides could lead to an exit. Nothing slides into `always_fed` ones.
    [[nodiscard]] Cells leading_to_an_exit(const Cells& always_fed = {}) const {
        return grown(exits_, [&](const Cells& cells) {
            return cells.neighbours() | falling<-1>(cells) | sliding<-1>(cells - always_fed);
        });
    }

    /// Whether something could fall straight out of an exit.
    [[nodiscard]] bool has_raised_exit() const { return exits_.intersects(falling<-1>(room_)); }

    /// The cells into which no new piece can ever fall or slide.
    [[nodiscard]] Cells never_refilled() const {
        return room_ - grown(spawners_, [&](const Cells& cells) { return falling<1>(cells) | sliding<1>(cells); });
    }

private:
    /// One step down from `cells`, or with -1 back up.
    template <int Down> [[nodiscard]] Cells falling(const Cells& cells) const {
        return flood<Down, 0>(cells, gaps_).template shifted<Down, 0>();
    }
    template <int Down> [[nodiscard]] static Cells sliding(const Cells& cells) {
        return cells.template shifted<Down, -1>() | cells.template shifted<Down, 1>();
    }

    template <class Step> [[nodiscard]] Cells grown(const Cells& start, Step step) const {
        Cells cells;
        for (Cells more = start & room_; more.any(); more = (step(more) & room_) - cells) cells |= more;
        return cells;
    }

    Cells room_;
    Cells gaps_;
    Cells spawners_;
    Cells exits_;
};

} // namespace match3::detail
