#pragma once

#include "ui.hpp"

#include <match3/dynamic.hpp>

#include <chrono>
#include <string>

// The column to the left of the board.
namespace game {

inline std::string clock_text(match3::Duration time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

inline void draw_limits(const Ui& ui, Rect area, const match3::DynamicGame& game) {
    ui.card(area);
    const bool both = game.moves_left() && game.time_left();
    const auto figure = [&](float across, std::string_view label, const std::string& value, bool urgent) {
        const float x = both ? across : 0.5F;
        ui.canvas.text(label, area.at(x, 0.22F), {13, pale});
        ui.canvas.text(value, area.at(x, 0.62F),
                       {both ? 24.F : 36.F, urgent ? rgb(0xff6b6b) : white, both ? 76.F : 150.F});
    };
    if (const auto moves = game.moves_left()) figure(0.26F, "Moves", std::to_string(*moves), *moves <= 3);
    if (const auto time = game.time_left()) figure(0.72F, "Time", clock_text(*time), *time <= std::chrono::seconds{10});
}

inline void draw_score(const Ui& ui, Rect area, const match3::Blueprint& level, match3::Score score) {
    ui.card(area);
    ui.canvas.text("Score", area.at(0.5F, 0.18F), {13, pale});
    ui.canvas.text(std::to_string(score), area.at(0.5F, level.stars ? 0.47F : 0.58F), {26, white, 150});
    if (!level.stars) return;
    const Rect bar = Rect::around(area.at(0.47F, 0.8F), 136, 10);
    const auto part = [&](match3::Score points) {
        return saturate(static_cast<float>(points) / std::max(1.F, static_cast<float>(level.stars->back())));
    };
    ui.canvas.panel(bar, 5, ink);
    ui.canvas.panel({bar.x, bar.y, bar.width * part(score), bar.height}, 5, green.lit(0.2F));
    for (const match3::Score needed : *level.stars)
        ui.canvas.stamp(star_art(), bar.at(part(needed), 0.5F), 24, {.tint = score >= needed ? gold : violet});
}

inline void draw_goal(const Ui& ui, Rect row, const match3::Blueprint& level, const match3::Blueprint::Goal& goal,
                      std::int64_t remaining) {
    using Type = match3::Blueprint::Goal::Type;
    const Point icon = row.at(0.22F, 0.5F);
    const float size = row.height - 4;
    switch (goal.type) {
    case Type::score: ui.canvas.text("Score", icon, {12, gold, 54}); break;
    case Type::collect_colour: ui.canvas.stamp(piece_art(match3::Piece::of(goal.colour)), icon, size); break;
    case Type::clear:
    case Type::collect_obstacle:
        ui.canvas.stamp(obstacle_art(level[goal.obstacle], {goal.obstacle, 1}), icon, size);
        break;
    }
    if (remaining == 0)
        ui.canvas.stamp(tick_art(), row.at(0.66F, 0.5F), 36);
    else
        ui.canvas.text(std::to_string(remaining), row.at(0.66F, 0.5F), {22, white, 96});
}

inline void draw_scoreboard(const Ui& ui, std::string_view name, const match3::DynamicGame& game, match3::Score score) {
    const match3::Blueprint& level = game.blueprint();
    ui.canvas.text(caption_of(name.substr(0, 40)), {104, 44}, {20, gold, 176});
    draw_limits(ui, {18, 76, 172, 96}, game);
    draw_score(ui, {18, 182, 172, 108}, level, score);
    if (level.goals.empty()) return;
    const auto count = static_cast<float>(level.goals.size());
    Rect row{18, 338, 172, std::min(54.F, 288 / count)};
    ui.card({18, 300, 172, 46 + row.height * count});
    ui.canvas.text("Goals", {104, 321}, {13, pale});
    for (std::size_t i = 0; i < level.goals.size(); ++i, row.y += row.height)
        draw_goal(ui, row, level, level.goals[i], game.remaining(static_cast<int>(i)));
}

} // namespace game
