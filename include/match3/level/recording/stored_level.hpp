#pragma once

#include <match3/level/level_stage.hpp>
#include <match3/level/recording/level_hash.hpp>
#include <match3/play/state/state_fields.hpp>

#include <cstddef>
#include <cstdint>

namespace match3 {

/// A level's part in hashes, saves and replays.
template <int Rows, int Cols> struct Stored<LevelStage<Rows, Cols>> {
    static void state(auto& self, auto& fields) {
        const Blueprint& level = self.level();
        constexpr bool is_loading = detail::is_loading<decltype(self)>;
        if constexpr (is_loading) self.obstacles.clear();
        list_obstacles(level, self.obstacles, fields.sparse("obstacles"));
        list_marks(level, self.obstacles.marks, fields.sparse("turn"));
        list_opening(self.opening, fields.sparse("opening"));
        for (std::size_t i = 0; i < level.goals.size(); ++i)
            fields.item("goals", i, level.goals.size())
                .number("collected", self.goals.collected[i], {0, detail::largest_count});
        for (std::size_t i = 0; i < level.supplies.size(); ++i) {
            auto& [entered, moves_waited] = self.supplies.progress[i];
            auto supply = fields.item("supplies", i, level.supplies.size());
            supply.number("entered", entered, {0, level.supplies[i].total});
            supply.number("moves_waited", moves_waited, {0, level.supplies[i].interval});
        }
        if constexpr (is_loading) self.flow.block(self.obstacles.held());
    }

    static void setup(const LevelStage<Rows, Cols>& self, const detail::HashFields& fields) {
        if (self.is_level()) detail::list_level(self.level(), fields.group("level"));
    }

private:
    template <class Marks> static void list_marks(const Blueprint& level, Marks& marks, const auto& fields) {
        auto& [worn, resting, destroyed] = marks;
        fields.cells("worn", worn);
        fields.cells("resting", resting);
        auto types = fields.sparse("destroyed");
        for (std::size_t index = 0; index < level.obstacles.size(); ++index) {
            const auto type = static_cast<ObstacleId>(index);
            bool was = destroyed.contains(type);
            types.flag(level[type].name, was);
            if constexpr (detail::is_loading<Marks>)
                if (was) destroyed.insert(type);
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
                if constexpr (detail::is_loading<Map>) obstacles.add(cell, {type, hits});
                return true;
            };
            fields.hits(level[type].name, obstacles.of_type(type), get, put);
        }
    }
};

} // namespace match3
