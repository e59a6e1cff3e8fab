#pragma once

#include <match3/level/compile/feasibility.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What a level asks of its player: goals and stars.
namespace match3::detail {

/// How many obstacles of one type a level has, on the board and in its supplies.
struct Census {
    std::int64_t total = 0;
    std::int64_t removable = 0;
    /// One on the board that can never be removed.
    std::optional<Position> stuck{};
};

[[nodiscard]] inline Census take_census(const Blueprint& level, const RuleFacts& rules, ObstacleId id) {
    const Feasibility feasibility{level, rules};
    Census census;
    for_each_position(level.size, [&](Position at) {
        for (const PlacedObstacle obstacle : {level[at].floor, level[at].occupant, level[at].cover}) {
            if (!obstacle || obstacle.type != id) continue;
            ++census.total;
            if (feasibility.can_remove(level[id], at))
                ++census.removable;
            else if (!census.stuck)
                census.stuck = at;
        }
    });
    for (const Blueprint::Supply& supply : level.supplies) {
        if (supply.obstacle.type != id) continue;
        census.total += supply.total;
        census.removable += feasibility.most_removed(supply);
    }
    return census;
}

/// Why nothing on the level can meet a goal about an obstacle that it has; empty if something might.
[[nodiscard]] inline std::string why_hopeless(const Blueprint& level, const RuleFacts& rules,
                                              const Blueprint::Goal& goal) {
    const Obstacle& type = level[goal.obstacle];
    const std::string name = in_quotes(type.name);
    if (is_indestructible(type)) return join({"nothing damages or collects ", name});
    const Census census = take_census(level, rules, goal.obstacle);
    const bool clear = goal.type == Blueprint::Goal::Type::clear;
    const std::int64_t needed = clear ? census.total : goal.count;
    if (needed <= census.removable || (type.spreads && !clear)) return {};
    if (needed > census.total) return join({"it needs ", needed, " of ", name, ", and the level has ", census.total});
    if (census.stuck)
        return join({"the ", name, " at row ", census.stuck->row, ", column ", census.stuck->column,
                     type.exits ? " can never reach an exit" : " is under an obstacle that nothing damages"});
    return join({"it needs ", needed, " of ", name, ", and only ", census.removable,
                 " can enter within the move limit and be removed"});
}

void compile_colour_goal(AnyDraft auto& draft, const Level::Goal& goal, std::string_view place) {
    const bool counted = draft.report.check_range(place_of(place, "count"), goal.count, 1, Level::highest_count);
    if (!check_colour(draft, goal.colour, place_of(place, "collect")) || !counted) return;
    const Colour colour = nth_colour(goal.colour);
    draft.blueprint.goals.push_back({.type = goal.type, .colour = colour, .count = goal.count});
    if (!draft.board_is_whole || !draft.palette_is_known || draft.rules == nullptr) return;
    const std::optional<std::int64_t> most = Feasibility{draft.blueprint, *draft.rules}.most_pieces(colour);
    if (most && *most < goal.count)
        draft.report.add(place, {"cannot be met: it needs ", goal.count, " of colour ", goal.colour, ", which ",
                                 draft.blueprint.palette.offers(colour) ? "no spawner brings" : "has no weight",
                                 ", and there can be at most ", *most});
}

void compile_obstacle_goal(AnyDraft auto& draft, auto& catalogue, const Level::Goal& goal, std::string_view place) {
    using Type = Level::Goal::Type;
    const bool clear = goal.type == Type::clear;
    const Obstacle* type = catalogue.find(goal.obstacle, place_of(place, clear ? "clear" : "collect"));
    if (!clear && !draft.report.check_range(place_of(place, "count"), goal.count, 1, Level::highest_count)) return;
    if (type == nullptr || !draft.board_is_whole || draft.rules == nullptr) return;
    const std::optional<ObstacleId> id = catalogue.id_of(*type);
    if (!id) return draft.report.add(place, {"cannot be met: the level has no ", in_quotes(type->name)});
    draft.blueprint.goals.push_back(
        {.type = clear ? Type::clear : Type::collect_obstacle, .obstacle = *id, .count = clear ? 0 : goal.count});
    const std::string why = why_hopeless(draft.blueprint, *draft.rules, draft.blueprint.goals.back());
    if (!why.empty()) draft.report.add(place, {"cannot be met: ", why});
}

void compile_goals(AnyDraft auto& draft, auto& catalogue) {
    using Type = Level::Goal::Type;
    const auto& goals = draft.level.goals;
    if (goals.empty() || goals.size() > max_goals)
        draft.report.add("goals", {"a level needs 1 to ", max_goals, " goals, not ", goals.size()});
    for (std::size_t i = 0; i < goals.size() && i < max_goals; ++i) {
        const Level::Goal& goal = goals[i];
        const std::string place = place_of("goals", i);
        switch (goal.type) {
        case Type::collect_colour: compile_colour_goal(draft, goal, place); continue;
        case Type::clear:
        case Type::collect_obstacle: compile_obstacle_goal(draft, catalogue, goal, place); continue;
        case Type::score:
            if (draft.report.check_range(place_of(place, "score"), goal.count, 1, Level::highest_score))
                draft.blueprint.goals.push_back({.count = goal.count});
            continue;
        }
        draft.report.add(place, {"there is no such type of goal"});
    }
}

void compile_stars(AnyDraft auto& draft) {
    if (!draft.level.stars) return;
    const auto& scores = *draft.level.stars;
    for (std::size_t i = 0; i < scores.size(); ++i)
        if (draft.report.check_range(place_of("stars", i), scores[i], 0, Level::highest_score) && i > 0 &&
            scores[i] <= scores[i - 1])
            draft.report.add(place_of("stars", i), {"the scores must rise: ", scores[i], " follows ", scores[i - 1]});
    draft.blueprint.stars = scores;
}

} // namespace match3::detail
