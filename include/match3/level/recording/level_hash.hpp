#pragma once

#include <match3/level/blueprint.hpp>
#include <match3/level/obstacles/flags.hpp>
#include <match3/play/state/hash_fields.hpp>

#include <cstddef>

// What makes a level the same level, for saves and replays. Obstacles go by name, so the order of a legend does not
// matter.
namespace match3::detail {

inline void list_type(const Obstacle& type, int& spreaders, const HashFields& fields) {
    fields.choice("layer", type.layer);
    for (const DamageSource& source : damage_sources) fields.flag(source.hashed_as, type.damaged_by.*source.member);
    for (const ObstacleFlag& flag : obstacle_flags)
        // Types spread in their order, so that is hashed in place of the flag.
        if (type.*flag.member) fields.number(flag.key, flag.member == &Obstacle::spreads ? ++spreaders : 1);
}

inline void list_cell(const Blueprint& level, const Blueprint::Cell& cell, const HashFields& fields) {
    const auto& [tile, dealt, piece, floor, occupant, cover, spawner, exit] = cell;
    fields.choice("tile", tile);
    fields.flag("dealt", dealt);
    fields.piece("piece", piece);
    for (const PlacedObstacle obstacle : {floor, occupant, cover})
        if (obstacle) fields.group("obstacles").number(level[obstacle.type].name, obstacle.hits);
    fields.flag("spawner", spawner);
    fields.flag("exit", exit);
}

inline void list_goal(const Blueprint& level, const Blueprint::Goal& goal, const HashFields& fields) {
    const auto& [type, colour, obstacle, count] = goal;
    fields.choice("type", type);
    fields.choice("colour", colour);
    if (goal.names_an_obstacle()) fields.text("obstacle", level[obstacle].name);
    fields.number("count", count);
}

inline void list_supply(const Blueprint& level, const Blueprint::Supply& supply, const HashFields& fields) {
    const auto& [obstacle, total, most_on_board, interval] = supply;
    fields.text("obstacle", level[obstacle.type].name);
    fields.number("hits", obstacle.hits);
    fields.number("total", total);
    fields.number("most_on_board", most_on_board);
    fields.number("interval", interval);
}

inline void list_level(const Blueprint& blueprint, const HashFields& level) {
    // A new name or new star scores leave the level as it was, and the rule set has a hash of its own.
    const auto& [name, size, palette, limit, obstacles, cells, goals, supplies, script, boosters, stars, rules] =
        blueprint;
    level.number("colours", palette.colours().count);
    level.number("moves", limit.moves);
    level.number("time", limit.time);
    int spreaders = 0;
    for (const Obstacle& type : obstacles) list_type(type, spreaders, level.group("types").group(type.name));
    for (std::size_t i = 0; i < cells.size(); ++i) list_cell(blueprint, cells[i], level.item("cells", i, cells.size()));
    for (std::size_t i = 0; i < goals.size(); ++i) list_goal(blueprint, goals[i], level.item("goals", i, goals.size()));
    for (std::size_t i = 0; i < supplies.size(); ++i)
        list_supply(blueprint, supplies[i], level.item("supplies", i, supplies.size()));
    for (const BoosterCount& stock : boosters) level.group("boosters").number(stock.booster, stock.count);
}

} // namespace match3::detail
