#pragma once

#include <match3/algorithm/action.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace match3 {

/// Numbers the actions of a board: `(gesture * rows + row) * columns + column`, where the cell is the one that is
/// dragged or tapped and the gestures are down, right, up, left and tap. The numbers depend on the board's size
/// alone, not on the grid's capacity, and are the same in every release.
class ActionSpace {
public:
    constexpr explicit ActionSpace(Size board) : board_{board} {}

    /// Ids run from 0 to size() - 1. Those of drags off the edge stand for no action.
    [[nodiscard]] constexpr int size() const { return static_cast<int>(gestures.size()) * cells(); }

    /// None unless the action is a tap on the board, or a swap of two neighbours on it.
    [[nodiscard]] constexpr std::optional<int> id(Action action) const {
        if (!board_.contains(action.from) || !board_.contains(action.to)) return std::nullopt;
        const Position step{action.to.row - action.from.row, action.to.column - action.from.column};
        if (action.is_tap() != (step == Position{})) return std::nullopt;
        for (std::size_t gesture = 0; gesture < gestures.size(); ++gesture)
            if (gestures[gesture] == step)
                return static_cast<int>(gesture) * cells() + action.from.row * board_.columns + action.from.column;
        return std::nullopt;
    }

    [[nodiscard]] constexpr std::optional<Action> action(int id) const {
        if (id < 0 || id >= size()) return std::nullopt;
        const Position step = gestures[static_cast<std::size_t>(id / cells())];
        const Position from{id % cells() / board_.columns, id % board_.columns};
        const Position to{from.row + step.row, from.column + step.column};
        if (!board_.contains(to)) return std::nullopt;
        return from == to ? Action::tap(from) : Action::swap(from, to);
    }

private:
    static constexpr std::array<Position, 5> gestures{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}}};
    [[nodiscard]] constexpr int cells() const { return board_.rows * board_.columns; }

    Size board_;
};

} // namespace match3
