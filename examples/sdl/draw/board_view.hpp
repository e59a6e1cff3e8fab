#pragma once

#include "../motion/animator.hpp"
#include "canvas.hpp"

#include <match3/level/blueprint.hpp>

namespace game {

/// Draws a level's board as an animator has it, and knows where its cells are on the page.
class BoardView {
public:
    static constexpr Rect area{210, 26, 580, 596};

    BoardView(Canvas& canvas, const match3::Blueprint& level);

    [[nodiscard]] float cell_size() const { return cell_; }
    [[nodiscard]] Point to_page(Point in_cells) const { return first_ + in_cells * cell_; }
    /// Nothing for a gap or a wall, or outside the board.
    [[nodiscard]] std::optional<match3::Position> cell_at(Point on_page) const;

    void draw_tiles() const;
    /// The piece in `lifted` goes over the others.
    void draw(const Animator& animator, std::optional<match3::Position> lifted) const;
    /// Puts a picture one cell large at a place given in cells.
    void stamp(const Art& art, Point at, const Pose& pose = {}) const { canvas_->stamp(art, to_page(at), cell_, pose); }

private:
    void draw_contents(const Animator& animator, match3::Position cell) const;
    void draw_obstacle(match3::PlacedObstacle obstacle, Point at, const Pose& pose = {}) const;
    void draw_count(match3::PlacedObstacle obstacle, Point at, const Pose& pose = {}) const;
    void draw_effect(const Effect& effect, float progress) const;
    void draw_hit(const Effect& effect, float progress) const;
    void draw_sparks(Point at, Rgba colour, float progress) const;

    Canvas* canvas_;
    const match3::Blueprint* level_;
    /// Those that are not gaps.
    std::vector<match3::Position> cells_;
    float cell_;
    Point first_;
};

} // namespace game
