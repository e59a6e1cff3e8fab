#pragma once

#include "../draw/board_view.hpp"
#include "ui.hpp"

#include <match3/algorithm/action.hpp>

#include <optional>
#include <utility>

namespace game {

/// Reads drags and clicks on the board as actions.
class Gestures {
public:
    /// A piece that is being pulled towards a neighbour.
    struct Drag {
        match3::Action swap;
        /// In cells, and no further than that neighbour.
        Point offset;

        [[nodiscard]] bool is_far_enough() const { return length(offset) > 0.3F; }
    };

    /// The action that this frame's input completes: a drag, a click beside the selected cell, or else a tap.
    std::optional<match3::Action> read(const Input& input, const BoardView& view) {
        if (input.pressed) gripped_ = view.cell_at(input.grip);
        drag_.reset();
        if (!gripped_) return std::nullopt;
        const match3::Position cell = *gripped_;
        const Drag drag = drag_from(cell, (input.pointer - input.grip) * (1 / view.cell_size()));
        dragged_ = drag.is_far_enough() || (dragged_ && !input.pressed);
        if (input.held) {
            drag_ = drag;
            return std::nullopt;
        }
        gripped_.reset();
        const std::optional<match3::Position> before = std::exchange(selected_, std::nullopt);
        if (!input.released) return std::nullopt;
        if (drag.is_far_enough()) return drag.swap;
        // A piece that was pulled and put back is not tapped.
        if (dragged_ || before == cell) return std::nullopt;
        return before && are_neighbours(*before, cell) ? match3::Action::swap(*before, cell)
                                                       : match3::Action::tap(cell);
    }

    void select(match3::Position cell) { selected_ = cell; }
    [[nodiscard]] std::optional<match3::Position> selected() const { return selected_; }
    [[nodiscard]] std::optional<Drag> drag() const { return drag_; }

private:
    static Drag drag_from(match3::Position cell, Point pull) {
        const bool sideways = std::abs(pull.x) > std::abs(pull.y);
        const float distance = std::clamp(sideways ? pull.x : pull.y, -1.F, 1.F);
        const int step = distance > 0 ? 1 : -1;
        if (sideways) return {match3::Action::swap(cell, {cell.row, cell.column + step}), {distance, 0}};
        return {match3::Action::swap(cell, {cell.row + step, cell.column}), {0, distance}};
    }

    std::optional<match3::Position> gripped_;
    std::optional<match3::Position> selected_;
    std::optional<Drag> drag_;
    bool dragged_ = false;
};

} // namespace game
