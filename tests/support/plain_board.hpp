#pragma once

#include <match3/events/mirror.hpp>
#include <match3/level/blueprint.hpp>
#include <match3/play/compare.hpp>

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace match3::test {

using detail::name_of;

/// The first thing that a check found wrong, if it found anything.
class Verdict {
public:
    void fail(std::string problem) {
        if (!problem_) problem_ = std::move(problem);
    }
    void expect(bool condition, const char* problem) {
        if (!condition) fail(problem);
    }
    void expect(bool condition, const char* problem, Position at) {
        if (!condition) fail(problem + (" at " + name_of(at)));
    }
    [[nodiscard]] const std::optional<std::string>& problem() const { return problem_; }

private:
    std::optional<std::string> problem_;
};

inline std::array<Position, 4> neighbours_of(Position at) {
    return {{{at.row - 1, at.column}, {at.row + 1, at.column}, {at.row, at.column - 1}, {at.row, at.column + 1}}};
}

inline std::vector<Position> positions_in(Size size) {
    std::vector<Position> all;
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column) all.push_back({row, column});
    return all;
}

/// A level's board as a host knows it: from the blueprint and the events, with no cell set in sight.
struct PlainBoard {
    Blueprint level;
    Mirror mirror{};
    std::vector<Position> positions = positions_in(level.size);

    [[nodiscard]] Mirror::Cell operator[](Position at) const { return mirror[at]; }
    /// Beyond the edge is wall.
    [[nodiscard]] Tile tile(Position at) const { return level.size.contains(at) ? level[at].tile : Tile::wall; }

    /// The type of the obstacle in one layer of a cell, or null.
    [[nodiscard]] const Obstacle* obstacle(Position at, Layer layer) const {
        const Mirror::Cell cell = mirror[at];
        for (const PlacedObstacle placed : {cell.floor, cell.obstacle, cell.cover})
            if (placed && level[placed.type].layer == layer) return &level[placed.type];
        return nullptr;
    }
    [[nodiscard]] int count(ObstacleId type) const {
        int found = 0;
        for (const Position at : positions) found += obstacle(at, level[type].layer) == &level[type] ? 1 : 0;
        return found;
    }

    [[nodiscard]] bool holds_still(Position at) const {
        const Obstacle* occupant = obstacle(at, Layer::occupant);
        return mirror[at].cover || (occupant != nullptr && !occupant->falls);
    }
    /// Whether a shuffle may move, or a creeper take, the piece.
    [[nodiscard]] bool is_free_piece(Position at) const {
        const Mirror::Cell cell = mirror[at];
        return cell.piece.has_colour() && !cell.piece.is_special() && !cell.cover && !cell.obstacle;
    }
    [[nodiscard]] bool has_leaver(Position at) const {
        const Obstacle* occupant = obstacle(at, Layer::occupant);
        return occupant != nullptr && occupant->exits;
    }
    [[nodiscard]] bool is_at_its_exit(Position at) const {
        return has_leaver(at) && level[at].exit && !mirror[at].cover;
    }
    /// The colour with which the cell takes part in matches.
    [[nodiscard]] Colour matching_colour(Position at) const {
        const Obstacle* cover = obstacle(at, Layer::cover);
        return cover == nullptr || cover->piece_matches ? mirror[at].piece.colour : Colour::none;
    }
    /// Whether three of a colour run right or down from here.
    [[nodiscard]] bool starts_run(Position at) const {
        const Colour colour = matching_colour(at);
        const auto same = [&](int down, int right) {
            return matching_colour({at.row + down, at.column + right}) == colour;
        };
        return colour != Colour::none && ((same(0, 1) && same(0, 2)) || (same(1, 0) && same(2, 0)));
    }

    /// Whether a piece of this colour here would be one of three in a line, or of four in a square.
    [[nodiscard]] bool would_match(Position at, Colour colour) const {
        const auto same = [&](int down, int right) {
            return matching_colour({at.row + down, at.column + right}) == colour;
        };
        for (const int one : {-1, 1})
            if ((same(one, 0) && (same(2 * one, 0) || same(-one, 0))) ||
                (same(0, one) && (same(0, 2 * one) || same(0, -one))) ||
                (same(one, 0) && ((same(0, 1) && same(one, 1)) || (same(0, -1) && same(one, -1)))))
                return true;
        return false;
    }

    /// The board notation, with '#', '_', and the first letter of each occupant's name.
    [[nodiscard]] std::string text() const {
        std::string rows;
        for (const Position at : positions) {
            if (at.column == 0 && at.row > 0) rows += '/';
            if (tile(at) != Tile::open)
                rows += tile(at) == Tile::wall ? '#' : '_';
            else if (const Obstacle* occupant = obstacle(at, Layer::occupant))
                rows += occupant->name.substr(0, 1);
            else
                rows += to_string(mirror[at].piece);
        }
        return rows;
    }
};

} // namespace match3::test
