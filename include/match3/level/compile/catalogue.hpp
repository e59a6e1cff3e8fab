#pragma once

#include <match3/core/names.hpp>
#include <match3/level/compile/draft.hpp>
#include <match3/level/obstacles/flags.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace match3::detail {

/// Refuses flags that mean nothing in the type's layer, and a cover under which a match would never end.
inline bool check_obstacle(const Obstacle& type, std::string_view place, Report& report) {
    bool sound = true;
    const auto refuse = [&](bool wrong, std::string_view key, std::string_view why) {
        if (wrong) report.add(place_of(place, key), {why});
        sound = sound && !wrong;
    };
    const bool occupant = type.layer == Layer::occupant;
    const bool cover = type.layer == Layer::cover;
    const Damage damage = type.damaged_by;
    refuse(type.layer > Layer::cover, "layer", "there is no such layer");
    if (!sound) return false;
    refuse(type.layer == Layer::floor && damage.beside, "damaged_by", "a floor is never damaged from beside");
    refuse(occupant && damage.match, "damaged_by", R"(an occupant is never part of a match; use "beside")");
    refuse(type.layer == Layer::rider && damage != Damage{}, "damaged_by",
           "a rider takes no damage: it goes when its piece pops");
    refuse(cover && type.piece_matches && !damage.match, "damaged_by",
           R"(a cover whose piece matches must be damaged by "match", or that match would never end)");
    refuse(cover && !type.piece_matches && damage.match, "damaged_by",
           R"(no match goes through this cover; set "piece_matches", or use "beside")");
    for (const ObstacleFlag& flag : obstacle_flags)
        refuse(type.*flag.member && !flag.suits(type), flag.key, flag.otherwise);
    return sound;
}

/// A type from the catalogue, with its hit points.
struct ObstacleChoice {
    const Obstacle* type = nullptr;
    std::uint8_t hits = 1;
};

/// The obstacle types that a level may name. Those that it uses go into the blueprint.
template <AnyDraft D> class Catalogue {
public:
    explicit Catalogue(D& draft) : draft_{draft} {
        for (const Obstacle& type : built_in_) add(type);
        if (draft.level.obstacles.size() > Level::most_custom_obstacles)
            draft.report.add("obstacles", {"a level can define at most ", Level::most_custom_obstacles});
        else
            for (const Obstacle& type : draft.level.obstacles) define(type);
    }
    /// It points into itself.
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;

    /// Null, and a problem, if there is none of that name.
    const Obstacle* find(std::string_view name, std::string_view place) {
        const std::optional<std::size_t> index = look_up(name, names_, "obstacle", place, draft_.report);
        return index ? types_[*index] : nullptr;
    }

    /// Reads the keys that a legend entry and a supply share.
    ObstacleChoice choose(std::string_view name, std::optional<int> hits, std::optional<int> moves,
                          std::string_view place) {
        const Obstacle* type = find(name, place_of(place, "obstacle"));
        if (type == nullptr || type->layer > Layer::cover) return {};
        Report& report = draft_.report;
        if (type->counts_down && hits)
            report.add(place_of(place, "hits"), {R"(a countdown has "moves" in place of hits)"});
        else if (type->counts_down && !moves)
            report.add(place_of(place, "moves"), {"is missing: a countdown needs its number of moves"});
        else if (!type->counts_down && moves)
            report.add(place_of(place, "moves"), {in_quotes(type->name), R"( does not count down; use "hits")"});
        else if (type->layer == Layer::rider && hits.value_or(1) != 1)
            report.add(place_of(place, "hits"), {"a rider has one hit point: it goes when its piece pops"});
        const int points = (type->counts_down ? moves : hits).value_or(1);
        const bool fits =
            report.check_range(place_of(place, type->counts_down ? "moves" : "hits"), points, 1, max_hits);
        return {type, static_cast<std::uint8_t>(fits ? points : 1)};
    }

    /// Nothing if the level has not used it.
    [[nodiscard]] std::optional<ObstacleId> id_of(const Obstacle& type) const {
        const auto& used = draft_.blueprint.obstacles;
        for (std::size_t i = 0; i < used.size(); ++i)
            if (used[i].name == type.name) return static_cast<ObstacleId>(i);
        return std::nullopt;
    }

    PlacedObstacle use(ObstacleChoice choice) {
        if (const std::optional<ObstacleId> id = id_of(*choice.type)) return {*id, choice.hits};
        auto& used = draft_.blueprint.obstacles;
        if (used.size() == max_obstacle_types) {
            draft_.report.add("obstacles", {"a level can use at most ", max_obstacle_types, " types of obstacle"});
            draft_.board_is_whole = false;
        }
        used.push_back(*choice.type);
        return {static_cast<ObstacleId>(used.size() - 1), choice.hits};
    }

private:
    void add(const Obstacle& type) {
        types_.push_back(&type);
        names_.emplace_back(type.name);
    }

    void define(const Obstacle& type) {
        const std::string place = place_of("obstacles", type.name);
        if (folded(type.name).empty() || count_characters(type.name) > longest_name)
            draft_.report.add(place, {"an obstacle needs a name of 1 to ", longest_name, " characters"});
        else if (const std::optional<std::size_t> twin = find_name(type.name, names_))
            draft_.report.add(place,
                              {in_quotes(names_[*twin]),
                               *twin < built_in_.size() ? " is built in; choose another name" : " is defined twice"});
        else
            add(type);
        if (!check_obstacle(type, place, draft_.report)) draft_.board_is_whole = false;
    }

    D& draft_;
    std::vector<Obstacle> built_in_ = built_in_obstacles();
    std::vector<const Obstacle*> types_;
    std::vector<std::string_view> names_;
};

} // namespace match3::detail
