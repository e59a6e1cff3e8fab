#include "pictures.hpp"
#include "words.hpp"

#include <match3/board/piece_notation.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace simulator {
namespace {

/// A cell is drawn in a square of this side, from the origin.
constexpr int cell_side = 20;

std::string square(std::string_view style, double inset, std::string_view more = "") {
    return fmt::format(R"(<rect class="{0}" x="{1}" y="{1}" width="{2}" height="{2}" rx="3"{3}/>)", style, inset,
                       cell_side - 2 * inset, more);
}
std::string disc(std::string_view style, double radius) {
    return fmt::format(R"(<circle class="{}" cx="10" cy="10" r="{}"/>)", style, radius);
}
std::string lettering(std::string_view style, std::string_view text) {
    return fmt::format(R"(<text class="{}" x="10" y="13.2">{}</text>)", style, escaped(text));
}

/// An obstacle is drawn by what it does, so that a level's own types are covered too.
std::string obstacle_shape(const Obstacle& type) {
    switch (type.layer) {
    case Layer::floor: return square("floor", 0.5);
    case Layer::rider: return disc("rider", 7);
    case Layer::cover:
        return square("cover", 2) + (type.piece_matches ? R"(<path class="cover" d="M3 3L17 17M17 3L3 17"/>)"
                                                        : R"(<path class="cover" d="M7 2V18M13 2V18"/>)");
    case Layer::occupant: break;
    }
    if (type.exits) return R"(<path class="cargo" d="M10 18L2.5 9L6 3H14L17.5 9Z"/>)";
    if (type.falls) return disc("loose", 7.5);
    if (type.spreads) return square("spreading", 1.5);
    return square(type.damaged_by.beside ? "fixed" : "hard", 1.5);
}

/// `contents(cell)` draws what lies on an open tile.
template <class Contents> std::string draw_board(const Blueprint& level, std::string_view label, Contents contents) {
    std::string svg = fmt::format(R"(<svg class="board" viewBox="0 0 {} {}" role="img" aria-label="{}">)",
                                  cell_side * level.size.columns, cell_side * level.size.rows, label);
    for (Position at; at.row < level.size.rows; ++at.row)
        for (at.column = 0; at.column < level.size.columns; ++at.column) {
            if (level[at].tile == Tile::gap) continue;
            svg += fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", cell_side * at.column,
                               cell_side * at.row,
                               level[at].tile == Tile::wall ? square("wall", 0.5) : square("tile", 0.5) + contents(at));
        }
    return svg + "</svg>";
}

} // namespace

std::string board_picture(const Blueprint& level) {
    return draw_board(level, "The board", [&](Position at) {
        const Blueprint::Cell& cell = level[at];
        std::string svg = cell.floor ? obstacle_shape(level[cell.floor.type]) : "";
        if (cell.dealt) svg += disc("dealt", 4);
        if (!cell.piece.is_empty()) svg += disc(fmt::format("colour{}", static_cast<int>(cell.piece.colour)), 7);
        PlacedObstacle top = cell.floor;
        for (const PlacedObstacle obstacle : {cell.occupant, cell.cover}) {
            if (!obstacle) continue;
            svg += obstacle_shape(level[obstacle.type]);
            top = obstacle;
        }
        if (top.hits > 1) return svg + lettering("hits", std::to_string(top.hits));
        return cell.piece.is_special() ? svg + lettering("hits", to_string(Piece::of(cell.piece.kind))) : svg;
    });
}

std::string board_key(const Blueprint& level) {
    std::string html;
    for (const Obstacle& type : level.obstacles)
        html += fmt::format(R"(<span><svg viewBox="0 0 20 20">{}</svg>{}</span> )", obstacle_shape(type),
                            escaped(plain_text(type.name, 40)));
    return html;
}

double hottest(const Tally& tally, std::size_t goal) {
    const Counts& cells = tally.goals[goal].cells;
    GameCount most = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) most = std::max(most, cells[cell]);
    return ratio(most, tally.losses());
}

std::string heat_map(const Finding& finding, std::size_t goal) {
    const Blueprint& level = finding.file.blueprint();
    const double most = hottest(finding.tally, goal);
    return draw_board(level, "Where the goal remains in lost games", [&](Position at) {
        const int index = at.row * level.size.columns + at.column;
        const double share =
            ratio(finding.tally.goals[goal].cells[static_cast<std::size_t>(index)], finding.tally.losses());
        if (share == 0) return std::string{};
        const bool legible = std::max(level.size.rows, level.size.columns) <= 14 && share >= 0.005;
        return fmt::format("<title>row {}, column {}: {}</title>{}{}", at.row, at.column, escaped(percent(share)),
                           square("heat", 0.5, fmt::format(R"( opacity="{:.2f}")", 0.06 + 0.94 * share / most)),
                           legible ? lettering("share", fmt::format("{:.0f}", 100 * share)) : "");
    });
}

} // namespace simulator
