#pragma once

#include <match3/level/level_stage.hpp>
#include <match3/play/state/state_fields.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace match3 {

/// A level's part in hashes, saves and replays. Obstacles go by name, so the order of a legend does not matter.
template <int Rows, int Cols> struct Stored<LevelStage<Rows, Cols>> {
    static void state(auto& self, auto& fields) {
        if constexpr (detail::is_loading<decltype(self)>) {
            LevelState<CellSet<Rows, Cols>> loaded;
            list(self.level(), loaded, fields);
            self.set_state(loaded);
        } else {
            list(self.level(), self.state(), fields);
        }
    }

    static void setup(const LevelStage<Rows, Cols>& self, auto& fields) {
        // A new name or new star scores leave the level as it was, and the rule set has a hash of its own.
        const auto& [name, size, palette, limit, obstacles, cells, goals, supplies, script, boosters, stars, rules] =
            self.level();
        const auto level = fields.group("level");
        level.number("colours", palette.colours().count);
        level.number("moves", limit.moves);
        level.number("time", limit.time);
        int spreaders = 0;
        for (const Obstacle& type : obstacles) list_type(type, spreaders, level.group("types").group(type.name));
        for (std::size_t i = 0; i < cells.size(); ++i)
            list_cell(self.level(), cells[i], level.item("cells", i, cells.size()));
        for (std::size_t i = 0; i < goals.size(); ++i)
            list_goal(self.level(), goals[i], level.item("goals", i, goals.size()));
        for (std::size_t i = 0; i < supplies.size(); ++i)
            list_supply(self.level(), supplies[i], level.item("supplies", i, supplies.size()));
        for (const BoosterCount& stock : boosters) level.group("boosters").number(stock.booster, stock.count);
    }

private:
    template <class State> static void list(const Blueprint& level, State& state, auto& fields) {
        auto& [obstacles, worn, resting, collected, supplied, destroyed_types, opening] = state;
        list_obstacles(level, obstacles, fields.sparse("obstacles"));
        auto turn = fields.sparse("turn");
        turn.cells("worn", worn);
        turn.cells("resting", resting);
        auto destroyed = turn.sparse("destroyed");
        for (std::size_t type = 0; type < level.obstacles.size(); ++type) {
            bool was = (destroyed_types >> type & 1U) != 0;
            destroyed.flag(level.obstacles[type].name, was);
            if constexpr (detail::is_loading<State>) destroyed_types |= (was ? 1U : 0U) << type;
        }
        list_opening(opening, fields.sparse("opening"));
        for (std::size_t i = 0; i < level.goals.size(); ++i)
            fields.item("goals", i, level.goals.size()).number("collected", collected[i], {0, detail::largest_count});
        for (std::size_t i = 0; i < level.supplies.size(); ++i) {
            auto& [count, moves_waited] = supplied[i];
            auto supply = fields.item("supplies", i, level.supplies.size());
            supply.number("entered", count, {0, level.supplies[i].total});
            supply.number("moves_waited", moves_waited, {0, level.supplies[i].interval});
        }
    }

    static void list_opening(auto& opening, const auto& fields) {
        auto& [by_design, recolours, is_running] = opening;
        fields.flag("running", is_running);
        fields.cells("by_design", by_design);
        fields.number("recolours", recolours, {0, detail::most_rounds});
    }

    template <class Map> static void list_obstacles(const Blueprint& level, Map& obstacles, const auto& fields) {
        for (std::size_t index = 0; index < level.obstacles.size(); ++index) {
            const auto type = static_cast<ObstacleId>(index);
            const auto& layer = obstacles.in(level[type].layer);
            const auto get = [&](Position cell) { return layer[cell].hits; };
            const auto put = [&]([[maybe_unused]] Position cell, [[maybe_unused]] std::uint8_t hits) {
                if (layer[cell]) return false;
                if constexpr (detail::is_loading<Map>) obstacles.add(level, cell, {type, hits});
                return true;
            };
            fields.hits(level[type].name, obstacles.of_type(type), get, put);
        }
    }

    static void list_type(const Obstacle& type, int& spreaders, const auto& fields) {
        const auto& [name, layer, damaged_by, falls, stops_lines, spreads, exits, counts_down, piece_matches] = type;
        fields.choice("layer", layer);
        fields.flag("by_match", damaged_by.match);
        fields.flag("by_match_beside", damaged_by.beside);
        fields.flag("by_effect", damaged_by.effect);
        fields.flag("falls", falls);
        fields.flag("stops_lines", stops_lines);
        // Types spread in their order.
        fields.number("spreads", spreads ? ++spreaders : 0);
        fields.flag("exits", exits);
        fields.flag("counts_down", counts_down);
        fields.flag("piece_matches", piece_matches);
    }

    static void list_cell(const Blueprint& level, const Blueprint::Cell& cell, const auto& fields) {
        const auto& [tile, dealt, piece, floor, occupant, cover, spawner, exit] = cell;
        fields.choice("tile", tile);
        fields.flag("dealt", dealt);
        fields.piece("piece", piece);
        for (const PlacedObstacle obstacle : {floor, occupant, cover})
            if (obstacle) fields.group("obstacles").number(level[obstacle.type].name, obstacle.hits);
        fields.flag("spawner", spawner);
        fields.flag("exit", exit);
    }

    static void list_goal(const Blueprint& level, const Blueprint::Goal& goal, const auto& fields) {
        using Type = Blueprint::Goal::Type;
        const auto& [type, colour, obstacle, count] = goal;
        fields.choice("type", type);
        fields.choice("colour", colour);
        if (type == Type::clear || type == Type::collect_obstacle) fields.text("obstacle", level[obstacle].name);
        fields.number("count", count);
    }

    static void list_supply(const Blueprint& level, const Blueprint::Supply& supply, const auto& fields) {
        const auto& [obstacle, total, most_on_board, interval] = supply;
        fields.text("obstacle", level[obstacle.type].name);
        fields.number("hits", obstacle.hits);
        fields.number("total", total);
        fields.number("most_on_board", most_on_board);
        fields.number("interval", interval);
    }
};

} // namespace match3
