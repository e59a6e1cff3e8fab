#pragma once

#include <match3/level/compile.hpp>
#include <match3/level/level_game.hpp>

#include <optional>
#include <utility>
#include <variant>

namespace match3 {

/// A game of a level whose rules are known only at run time. Play it with std::visit.
template <int Rows, int Cols>
using SomeLevelGame =
    std::variant<LevelGame<Rows, Cols, Classic>, LevelGame<Rows, Cols, Arcade>, LevelGame<Rows, Cols, Saga>>;

namespace detail {
template <int Rows, int Cols, class Started, RuleSet... Rules>
Result<Started, Problems> start_as(const Level& level, Seed seed) {
    Draft draft = draft_of(level, facts_of<RuleChoice<Rules...>>);
    const Size size = draft.blueprint.size;
    if (size.rows > Rows || size.columns > Cols)
        draft.report.add("board", {"is too large: ", size.rows, " rows and ", size.columns,
                                   " columns, and this game's grid has ", Rows, " and ", Cols});
    if (!draft.report.empty()) return draft.report.problems();
    auto started = with_rules<Rules...>(level.rules, [&]<class Chosen>() -> std::optional<Started> {
        auto game = deal_level<Rows, Cols, Chosen>(draft.blueprint, settings_of(draft.blueprint, seed));
        if (!game) return std::nullopt;
        return Started{std::move(*game)};
    });
    if (!started || !*started) return Problems{{"board", cannot_be_dealt}};
    return std::move(**started);
}
} // namespace detail

/// Checks a level and deals it under the rules that it names. To deal it often, or with other settings, call
/// compile() once and then deal_level().
template <int Rows, int Cols> Result<SomeLevelGame<Rows, Cols>, Problems> start_level(const Level& level, Seed seed) {
    return detail::start_as<Rows, Cols, SomeLevelGame<Rows, Cols>>(level, seed);
}

/// The same for one rule set, which may be your own. The level must name it.
template <int Rows, int Cols, RuleSet Rules>
Result<LevelGame<Rows, Cols, Rules>, Problems> start_level(const Level& level, Seed seed) {
    return detail::start_as<Rows, Cols, LevelGame<Rows, Cols, Rules>, Rules>(level, seed);
}

} // namespace match3
