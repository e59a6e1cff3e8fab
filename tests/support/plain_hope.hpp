#pragma once

#include "plain_board.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace match3::test {

/// What a level could still come to at best, one cell at a time.
class PlainHope {
public:
    explicit PlainHope(const Blueprint& level) : good_(level.cells.size()) {
        for (bool grew = true; grew;) {
            grew = false;
            for (const Position at : positions_in(level.size)) {
                if (leads_out(level, at) || !has_room(level, at) || !(level[at].exit || leads_on(level, at))) continue;
                good_[index(level, at)] = true;
                grew = true;
            }
        }
    }

    /// Whether an obstacle of this type in this cell can never be removed for want of an exit.
    [[nodiscard]] bool is_stranded(const Blueprint& level, const Obstacle& type, Position at) const {
        return type.exits && type.damaged_by == Damage{} && !leads_out(level, at);
    }

    /// Whether a goal that needs `needed` more obstacles is certain to fail. Its supplies have `to_come` left.
    [[nodiscard]] bool lacks_obstacles(const PlainBoard& board, const Blueprint::Goal& goal, std::int64_t needed,
                                       std::int64_t to_come) const {
        const Obstacle& type = board.level[goal.obstacle];
        const auto& all = board.positions;
        const auto is_good = [&](Position at) { return !is_stranded(board.level, type, at); };
        if (std::none_of(all.begin(), all.end(), [&](Position at) { return board.level[at].spawner && is_good(at); }))
            to_come = 0;
        const auto can_spread = [&](Position at) {
            const auto beside = neighbours_of(at);
            return board.obstacle(at, type.layer) == &type &&
                   (type.falls || std::any_of(beside.begin(), beside.end(),
                                              [&](Position next) { return board.tile(next) == Tile::open; }));
        };
        if (type.spreads && goal.type != Blueprint::Goal::Type::clear &&
            (to_come > 0 || std::any_of(all.begin(), all.end(), can_spread)))
            return false;
        const auto usable = std::count_if(all.begin(), all.end(), [&](Position at) {
            return board.obstacle(at, type.layer) == &type && is_good(at);
        });
        return usable + to_come < needed;
    }

private:
    static std::size_t index(const Blueprint& level, Position at) {
        const int offset = at.row * level.size.columns + at.column;
        return static_cast<std::size_t>(offset);
    }
    static bool is_gap(const Blueprint& level, Position at) {
        return level.size.contains(at) && level[at].tile == Tile::gap;
    }
    static bool has_room(const Blueprint& level, Position at) {
        const auto lasts = [&](PlacedObstacle placed) {
            if (!placed) return false;
            const Obstacle& type = level[placed.type];
            return type.layer != Layer::rider && !type.falls && type.damaged_by == Damage{};
        };
        return level.size.contains(at) && level[at].tile == Tile::open && !lasts(level[at].occupant) &&
               !lasts(level[at].cover);
    }
    /// Then nothing ever slides into it.
    static bool is_always_fed(const Blueprint& level, Position at) {
        if (std::any_of(level.obstacles.begin(), level.obstacles.end(),
                        [](const Obstacle& type) { return type.spreads && !type.falls; }))
            return false;
        for (; level.size.contains(at) && level[at].tile != Tile::wall; --at.row) {
            const PlacedObstacle occupant = level[at].occupant;
            if (level[at].cover ||
                (occupant && level[occupant.type].layer == Layer::occupant && !level[occupant.type].falls))
                return false;
            if (level[at].spawner) return true;
        }
        return false;
    }

    [[nodiscard]] bool leads_out(const Blueprint& level, Position at) const {
        return level.size.contains(at) && good_[index(level, at)];
    }
    /// By one swap, slide or fall.
    [[nodiscard]] bool leads_on(const Blueprint& level, Position at) const {
        for (const Position next : neighbours_of(at))
            if (leads_out(level, next)) return true;
        for (const Position next : {Position{at.row + 1, at.column - 1}, Position{at.row + 1, at.column + 1}})
            if (leads_out(level, next) && !is_always_fed(level, next)) return true;
        do ++at.row;
        while (is_gap(level, at));
        return leads_out(level, at);
    }

    std::vector<bool> good_;
};

} // namespace match3::test
