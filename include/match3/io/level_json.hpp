#pragma once

#include <match3/io/document.hpp>
#include <match3/level/level.hpp>
#include <match3/level/obstacles/flags.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A Level to and from JSON. Reading checks only keys and types: the meaning is for compile().
namespace match3 {

inline constexpr int level_file_version = 1;

namespace detail {

// The keys of each kind of object. A test keeps docs/level.schema.json in agreement with them.
inline constexpr auto level_keys = std::to_array<std::string_view>(
    {"$schema", "version",  "name",  "rules",  "colours",   "weights", "moves",    "seconds",  "board", "floor",
     "cover",   "spawners", "exits", "legend", "obstacles", "refills", "supplies", "boosters", "goals", "stars"});
inline constexpr auto symbol_keys = std::to_array<std::string_view>({"obstacle", "hits", "moves", "piece"});
inline constexpr auto supply_keys =
    std::to_array<std::string_view>({"obstacle", "hits", "moves", "total", "most_on_board", "interval"});
inline constexpr auto goal_keys = std::to_array<std::string_view>({"score", "clear", "collect", "count"});
inline constexpr auto obstacle_keys = keys_of(obstacle_flags, "layer", "damaged_by");
inline constexpr auto damage_names = keys_of(damage_sources);

inline constexpr auto picture_keys =
    std::to_array<std::pair<std::string_view, Level::Picture Level::*>>({{"board", &Level::board},
                                                                         {"floor", &Level::floor},
                                                                         {"cover", &Level::cover},
                                                                         {"spawners", &Level::spawners},
                                                                         {"exits", &Level::exits}});

/// Longer lists are refused unread. It is far above every limit of compile(), which has the better message.
inline constexpr std::size_t longest_level_list = 4096;

[[nodiscard]] inline std::string read_name(const Field& field) { return trimmed_lower_case(read_trimmed(field)); }

[[nodiscard]] inline std::vector<std::string> read_texts(const Field& list) {
    std::vector<std::string> texts;
    for (const Field& item : list.items(longest_level_list)) texts.push_back(read_trimmed(item));
    return texts;
}

[[nodiscard]] inline Level::Symbol read_symbol(char letter, const Field& field) {
    const Fields fields{field, symbol_keys};
    return {letter, read_name(fields["obstacle"]), fields["hits"].integer(), fields["moves"].integer(),
            read_trimmed(fields["piece"])};
}

[[nodiscard]] inline Obstacle read_obstacle(std::string_view name, const Field& field) {
    const Fields fields{field, obstacle_keys};
    Obstacle type{.name = trimmed_lower_case(name)};
    // One that cannot be read stays invalid, so that compile() does not judge the obstacle by a guess.
    type.layer = static_cast<Layer>(fields.required("layer").one_of(layer_names, "layer").value_or(layer_names.size()));
    for (const Field& item : fields["damaged_by"].items(longest_level_list))
        if (const auto source = item.one_of(damage_names, "kind of damage"))
            type.damaged_by.*damage_sources[*source].member = true;
    for (const ObstacleFlag& flag : obstacle_flags) type.*flag.member = fields[flag.key].boolean().value_or(false);
    return type;
}

[[nodiscard]] inline Level::Supply read_supply(const Field& field) {
    const Fields fields{field, supply_keys};
    Level::Supply supply{read_name(fields.required("obstacle")), fields["hits"].integer(), fields["moves"].integer()};
    supply.total = fields.required("total").integer().value_or(supply.total);
    supply.most_on_board = fields["most_on_board"].integer().value_or(supply.most_on_board);
    supply.interval = fields["interval"].integer().value_or(supply.interval);
    return supply;
}

/// The colour that a name such as "3" stands for, unless the level has an obstacle of that name.
[[nodiscard]] inline std::optional<int> colour_named(std::string_view name, const std::vector<Obstacle>& own_types) {
    if (name.size() != 1 || name[0] < '0' || name[0] > '9') return std::nullopt;
    for (const Obstacle& type : own_types)
        if (folded(type.name) == name) return std::nullopt;
    return name[0] - '0';
}

[[nodiscard]] inline Level::Goal read_goal(const Field& field, const std::vector<Obstacle>& own_types) {
    using Goal = Level::Goal;
    const Fields fields{field, goal_keys};
    const Field score = fields["score"];
    const Field clear = fields["clear"];
    const Field collect = fields["collect"];
    if ((score ? 1 : 0) + (clear ? 1 : 0) + (collect ? 1 : 0) != 1) {
        if (fields) field.complain({R"(a goal has exactly one of "score", "clear" and "collect")"});
        return Goal::score(1);
    }
    if (!collect && fields["count"]) fields["count"].complain({R"(only a "collect" goal has a count)"});
    if (score) return Goal::score(score.integer<Score>().value_or(1));
    if (clear) return Goal::clear(read_name(clear));
    const std::int64_t count = fields.required("count").integer<std::int64_t>().value_or(1);
    const std::optional<int> colour =
        collect.is_text() ? colour_named(read_name(collect), own_types) : collect.integer().value_or(1);
    if (!colour) return Goal::collect(read_name(collect), count);
    return {.type = Goal::Type::collect_colour, .colour = *colour, .count = count};
}

[[nodiscard]] inline std::optional<std::array<Score, 3>> read_stars(const Field& field) {
    std::array<Score, 3> stars{};
    const std::vector<Field> items = field.items(longest_level_list);
    if (items.size() != stars.size()) {
        if (field.is_list()) field.complain({"expected three scores, not ", items.size()});
        return std::nullopt;
    }
    for (std::size_t i = 0; i < stars.size(); ++i) stars[i] = items[i].integer<Score>().value_or(0);
    return stars;
}

/// What is wrong is reported, and replaced with something harmless.
[[nodiscard]] inline Level level_from_json(const Field& document) {
    const Fields fields{document, level_keys};
    static_cast<void>(fields["$schema"].text());
    static_cast<void>(fields.required("version").integer(1, level_file_version));
    Level level;
    level.name = fields["name"].text().value_or("");
    level.rules = read_name(fields.required("rules"));
    level.colours = fields.required("colours").integer().value_or(0);
    for (const Field& item : fields["weights"].items(longest_level_list))
        level.weights.push_back(item.integer().value_or(1));
    level.moves = fields["moves"].integer();
    level.seconds = fields["seconds"].integer();
    for (const auto& [key, picture] : picture_keys)
        level.*picture = read_texts(picture == &Level::board ? fields.required(key) : fields[key]);
    for (const auto& [key, field] : fields["legend"].entries(longest_level_list)) {
        if (const std::string_view letter = trimmed(key); letter.size() == 1)
            level.legend.push_back(read_symbol(letter.front(), field));
        else
            field.complain({not_a_letter});
    }
    for (const auto& [name, field] : fields["obstacles"].entries(longest_level_list))
        level.obstacles.push_back(read_obstacle(name, field));
    level.refills = read_texts(fields["refills"]);
    for (const Field& item : fields["supplies"].items(longest_level_list)) level.supplies.push_back(read_supply(item));
    for (const auto& [name, field] : fields["boosters"].entries(longest_level_list))
        level.boosters.push_back({trimmed_lower_case(name), field.integer().value_or(0)});
    for (const Field& item : fields.required("goals").items(longest_level_list))
        level.goals.push_back(read_goal(item, level.obstacles));
    level.stars = read_stars(fields["stars"]);
    return level;
}

/// The copy in a save or replay. The game was stored under its obstacles' names as they are, in any letter case.
[[nodiscard]] inline Level copied_level_from_json(const Field& copy) {
    Level level = level_from_json(copy);
    std::size_t index = 0;
    for (const auto& [key, types] : copy.is_object() ? copy.entries() : decltype(copy.entries()){})
        if (key == "obstacles" && types.is_object())
            for (const auto& [name, type] : types.entries())
                if (index < level.obstacles.size()) level.obstacles[index++].name = name;
    return level;
}

/// The keys that a legend entry and a supply share.
[[nodiscard]] inline Json choice_to_json(const auto& choice) {
    Json object = Json::object();
    if (!choice.obstacle.empty()) object["obstacle"] = choice.obstacle;
    if (choice.hits) object["hits"] = *choice.hits;
    if (choice.moves) object["moves"] = *choice.moves;
    return object;
}

[[nodiscard]] inline Json obstacle_to_json(const Obstacle& type) {
    Json object;
    object["layer"] = name_of(type.layer);
    for (const DamageSource& source : damage_sources)
        if (type.damaged_by.*source.member) object["damaged_by"].push_back(source.key);
    for (const ObstacleFlag& flag : obstacle_flags)
        if (type.*flag.member) object[std::string{flag.key}] = true;
    return object;
}

[[nodiscard]] inline Json goal_to_json(const Level::Goal& goal) {
    using Type = Level::Goal::Type;
    switch (goal.type) {
    case Type::score: return {{"score", goal.count}};
    case Type::clear: return {{"clear", goal.obstacle}};
    case Type::collect_colour: return {{"collect", goal.colour}, {"count", goal.count}};
    case Type::collect_obstacle: break;
    }
    return {{"collect", goal.obstacle}, {"count", goal.count}};
}

} // namespace detail

/// A level as a JSON object, to put inside another document. Keys that it does not use are left out.
[[nodiscard]] inline Json level_to_json(const Level& level) {
    Json file{
        {"version", level_file_version}, {"name", level.name}, {"rules", level.rules}, {"colours", level.colours}};
    if (!level.weights.empty()) file["weights"] = level.weights;
    if (level.moves) file["moves"] = *level.moves;
    if (level.seconds) file["seconds"] = *level.seconds;
    for (const auto& [key, picture] : detail::picture_keys)
        if (!(level.*picture).empty()) file[std::string{key}] = level.*picture;
    for (const Level::Symbol& symbol : level.legend) {
        Json& entry = file["legend"][std::string{symbol.letter}] = detail::choice_to_json(symbol);
        if (!symbol.piece.empty()) entry["piece"] = symbol.piece;
    }
    for (const Obstacle& type : level.obstacles) file["obstacles"][type.name] = detail::obstacle_to_json(type);
    if (!level.refills.empty()) file["refills"] = level.refills;
    for (const Level::Supply& supply : level.supplies) {
        Json& entry = file["supplies"].emplace_back(detail::choice_to_json(supply));
        entry["total"] = supply.total;
        entry["most_on_board"] = supply.most_on_board;
        entry["interval"] = supply.interval;
    }
    for (const BoosterCount& stock : level.boosters) file["boosters"][stock.booster] = stock.count;
    for (const Level::Goal& goal : level.goals) file["goals"].push_back(detail::goal_to_json(goal));
    if (level.stars) file["stars"] = *level.stars;
    return file;
}

} // namespace match3
