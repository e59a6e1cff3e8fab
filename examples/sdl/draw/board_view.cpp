#include "board_view.hpp"

#include "art.hpp"

#include <match3/specials/combos.hpp>

namespace game {

using match3::Layer;
using match3::Position;
using match3::Tile;

BoardView::BoardView(Canvas& canvas, const match3::Blueprint& level)
    : canvas_{&canvas}, level_{&level},
      cell_{2 * std::floor(
                    std::min({80.F, area.width / real(level.size.columns), area.height / real(level.size.rows)}) / 2)},
      first_{area.centre() - point_of({level.size.rows - 1, level.size.columns - 1}) * (cell_ / 2)} {
    for (int row = 0; row < level.size.rows; ++row)
        for (int column = 0; column < level.size.columns; ++column)
            if (level[Position{row, column}].tile != Tile::gap) cells_.push_back({row, column});
}

std::optional<Position> BoardView::cell_at(Point on_page) const {
    const Point at = (on_page - first_) * (1 / cell_);
    const Position cell{nearest(at.y), nearest(at.x)};
    return level_->size.contains(cell) && (*level_)[cell].tile == Tile::open ? std::optional{cell} : std::nullopt;
}

void BoardView::draw_tiles() const {
    const auto square = [&](Position cell) { return Rect::around(to_page(point_of(cell)), cell_, cell_); };
    for (const Position cell : cells_) canvas_->panel(square(cell).grown(6), 6, rgb(0x8878d8));
    for (const Position cell : cells_) canvas_->panel(square(cell).grown(3), 3, ink);
    for (const Position cell : cells_) {
        canvas_->fill(square(cell), (cell.row + cell.column) % 2 == 0 ? rgb(0x211b4a) : rgb(0x2b2459));
        if ((*level_)[cell].tile == Tile::wall) stamp(wall_art(), point_of(cell));
    }
}

void BoardView::draw(const Animator& animator, std::optional<Position> lifted) const {
    draw_tiles();
    const match3::Mirror& board = animator.board();
    bool exits_matter = false;
    for (const match3::Obstacle& type : level_->obstacles) exits_matter = exits_matter || type.exits;

    for (const Position cell : cells_) draw_obstacle(board[cell].floor, point_of(cell));
    for (const Position cell : cells_)
        if (cell != lifted) draw_contents(animator, cell);
    if (lifted) draw_contents(animator, *lifted);
    for (const Position cell : cells_) {
        draw_obstacle(board[cell].cover, point_of(cell));
        draw_count(board[cell].floor, point_of(cell));
        const Point below{0, 0.56F + 0.03F * std::sin(animator.now() * 4)};
        if (exits_matter && (*level_)[cell].exit)
            canvas_->stamp(exit_art(), to_page(point_of(cell) + below), cell_ / 3);
    }
    // Words go over everything else.
    for (const bool words : {false, true})
        for (const Effect& effect : animator.effects())
            if (effect.text.empty() != words) draw_effect(effect, effect.progress(animator.now()));
}

void BoardView::draw_contents(const Animator& animator, Position cell) const {
    const match3::Mirror::Cell contents = animator.board()[cell];
    const Seconds now = animator.now();
    Point at = point_of(cell);
    Pose pose;
    if (const Track* track = animator.find_track(contents.id)) {
        const auto swing = [&](Seconds since, Seconds duration, float turns) {
            const float progress = saturate((now - since) / duration);
            return std::sin(progress * turns * full_turn) * (1 - progress);
        };
        const float squash = 0.2F * swing(track->lands(), 0.28F, 1);
        at = track->position(now) + Point{0.09F * swing(track->shaken, 0.35F, 3), squash * 0.4F};
        pose.stretch = Point{1 + squash, 1 - squash} * ease::overshoot(saturate((now - track->born) / 0.3F));
        pose.tint.alpha = saturate(1 + (at.y - track->entry_row) * 1.3F);
    }
    if (contents.lit) {
        pose.stretch = pose.stretch * (1 + 0.1F * std::sin(now * 25));
        stamp(glow_art(), at, Pose::scaled(1.7F));
    } else if (contents.piece.is_special()) {
        stamp(glow_art(), at, Pose::scaled(1.3F, (0.3F + 0.15F * std::sin(now * 4)) * pose.tint.alpha));
    }
    if (!contents.piece.is_empty()) stamp(piece_art(contents.piece), at, pose);
    draw_obstacle(contents.obstacle, at, pose);
}

void BoardView::draw_obstacle(match3::PlacedObstacle obstacle, Point at, const Pose& pose) const {
    if (!obstacle) return;
    const match3::Obstacle& type = (*level_)[obstacle.type];
    // A rider leaves enough of its piece to be known by.
    if (type.layer == Layer::rider) at = at + Point{0.19F, 0.2F};
    stamp(obstacle_art(type, obstacle), at, pose);
    // A floor's count waits until the piece on it has been drawn.
    if (type.layer != Layer::floor) draw_count(obstacle, at, pose);
}

void BoardView::draw_count(match3::PlacedObstacle obstacle, Point at, const Pose& pose) const {
    if (!obstacle) return;
    const match3::Obstacle& type = (*level_)[obstacle.type];
    const std::string count = std::to_string(obstacle.hits);
    if (type.counts_down) {
        const Rgba colour = obstacle.hits > 3 ? white : rgb(0xff6b6b);
        canvas_->text(count, to_page(at), {cell_ * 0.22F, colour.faded(pose.tint.alpha), cell_ * 0.36F});
    } else if (obstacle.hits > 1) {
        // Each layer has its own corner, as all three can share a cell.
        const Point corner{type.layer == Layer::floor ? -0.33F : 0.33F, type.layer == Layer::cover ? -0.33F : 0.33F};
        const Rect badge = Rect::around(to_page(at + corner), cell_ * 0.3F, cell_ * 0.3F);
        canvas_->panel(badge, cell_, ink.faded(0.85F * pose.tint.alpha));
        canvas_->text(count, badge.centre(), {cell_ * 0.16F, pose.tint, badge.width * 0.85F});
    }
}

void BoardView::draw_effect(const Effect& effect, float progress) const {
    const float t = saturate(progress);
    const float fading = saturate(4 * (1 - t));
    switch (effect.type) {
    case Effect::Type::pop: {
        const float burst = saturate(t * 2);
        stamp(piece_art(effect.piece), effect.at, Pose::scaled(ease::overshoot(1 - burst)));
        draw_sparks(effect.at, colour_of(effect.piece.colour), t);
        break;
    }
    case Effect::Type::crumble:
        stamp(obstacle_art((*level_)[effect.obstacle.type], effect.obstacle), effect.at,
              Pose::scaled(1 + 0.5F * ease::out(t), 1 - ease::out(t)));
        draw_sparks(effect.at, white, t);
        break;
    case Effect::Type::leave:
        draw_obstacle(effect.obstacle, effect.at + Point{0, ease::in(t)}, Pose::scaled(1 + 0.3F * t, fading));
        draw_sparks(effect.at, gold, t);
        break;
    case Effect::Type::hit: draw_hit(effect, progress); break;
    case Effect::Type::shockwave: {
        const bool wide = effect.piece.kind == match3::Kind::blast;
        const float size = ease::out(t) * (wide ? 1.6F : 0.6F);
        canvas_->stamp(ring_art(), to_page(effect.at), 3 * cell_, {{size, size}, 0, gold.lit(0.5F).faded(1 - t)});
        break;
    }
    case Effect::Type::flight: {
        const auto place = [&](float part) {
            return mix(effect.source, effect.at, ease::in_out(part)) - Point{0, 5 * part * (1 - part)};
        };
        const Point way = place(t) - place(t - 0.02F);
        stamp(frame_art(), effect.at, {.tint = gold});
        for (const float lag : {0.06F, 0.12F, 0.18F})
            stamp(glow_art(), place(saturate(t - lag)), Pose::scaled(0.5F - 2 * lag));
        stamp(piece_art(match3::Piece::of(match3::Kind::homing)), place(t),
              {.turns = std::atan2(way.x, -way.y) / full_turn});
        break;
    }
    case Effect::Type::points:
        canvas_->text("+" + effect.text, to_page(effect.at - Point{0, 0.7F * ease::out(t)}), {22, white.faded(fading)});
        break;
    case Effect::Type::banner: {
        const Point centre = area.at(0.5F, 0.2F - 0.04F * ease::out(saturate(4 * t)));
        const float alpha = std::min(fading, saturate(8 * t));
        canvas_->panel(Rect::around(centre, 480, 70), 35, ink.faded(0.75F * alpha));
        canvas_->text(effect.text, centre, {36, gold.faded(alpha), 430});
        break;
    }
    }
}

/// A beam for a line special, a ray for a colour special, and a flash for the rest.
void BoardView::draw_hit(const Effect& effect, float progress) const {
    if (progress < 0) return;
    const float left = 1 - ease::out(saturate(progress));
    const Rgba colour = colour_of(effect.piece.colour).lit(0.5F).faded(left);
    const Point centre = to_page(effect.at);
    const float thickness = cell_ * 0.5F * left;
    if (match3::line_kinds.contains(effect.piece.kind)) {
        // In a combo a line special fires both ways.
        const Point away = effect.at - effect.source;
        const float flatness = std::abs(away.x) - std::abs(away.y);
        const bool level = flatness == 0 ? effect.piece.kind == match3::Kind::row : flatness > 0;
        canvas_->fill(Rect::around(centre, level ? cell_ : thickness, level ? thickness : cell_), colour);
    }
    if (effect.piece.kind == match3::Kind::colour) canvas_->line(to_page(effect.source), centre, thickness / 4, colour);
    stamp(glow_art(), effect.at, {{1.3F, 1.3F}, 0, colour.faded(0.7F)});
}

void BoardView::draw_sparks(Point at, Rgba colour, float progress) const {
    if (progress <= 0) return;
    constexpr int sparks = 6;
    const float twist = dot(at, {0.37F, 0.61F});
    for (int i = 0; i < sparks; ++i) {
        const Point away = heading(twist + real(i) / sparks) * (ease::out(progress) * (i % 2 == 0 ? 0.8F : 0.55F));
        canvas_->stamp(spark_art(), to_page(at + away + Point{0, 0.3F * ease::in(progress)}), cell_ * 0.4F,
                       {Point{1, 1} * (1 - progress), 0, colour.lit(0.3F)});
    }
}

} // namespace game
