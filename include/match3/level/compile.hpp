#pragma once

#include <match3/hide_macros.inc>

#include <match3/level/compile/goals.hpp>
#include <match3/level/compile/pictures.hpp>
#include <match3/level/compile/settings.hpp>
#include <match3/level/level_stage.hpp>
#include <match3/level/with_rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace match3 {

namespace detail {

inline constexpr const char* cannot_be_dealt = "cannot be dealt so that it has a legal move and no accidental match";

/// Every check that needs no deal.
void fill_in(AnyDraft auto& draft) {
    draft.blueprint.name = draft.level.name;
    compile_palette(draft);
    compile_limit(draft);
    Catalogue catalogue{draft};
    PictureReader{draft, catalogue}.read_all();
    compile_refills(draft);
    compile_supplies(draft, catalogue);
    compile_boosters(draft);
    compile_goals(draft, catalogue);
    compile_stars(draft);
    if (draft.board_is_whole && draft.rules != nullptr &&
        !Feasibility{draft.blueprint, *draft.rules}.has_room_for_a_move()) {
        draft.report.add("board", {"can never have a move: it has no pieces, or no room to swap one into a match"});
        draft.board_is_whole = false;
    }
}

template <class Choice> constexpr std::array<RuleFacts, 0> facts_of{};
template <RuleSet... Rules>
constexpr std::array<RuleFacts, sizeof...(Rules)> facts_of<std::tuple<Rules...>>{RuleFacts::of<Rules>()...};

/// The level's `rules` must name one of the rule sets that are `known`.
template <AnyDraft D = Draft> D draft_of(const Level& level, std::span<const RuleFacts> known) {
    D draft{level};
    std::vector<std::string_view> names;
    for (const RuleFacts& rules : known) names.push_back(rules.name);
    if (const std::optional<std::size_t> index = look_up(level.rules, names, "rule set", "rules", draft.report)) {
        draft.rules = &known[*index];
        draft.blueprint.rules = draft.rules->name;
    }
    fill_in(draft);
    return draft;
}

/// Asks the engine's own deal, with a few seeds: one that fails would fail a player. It is compiled once for all rule
/// sets, and only in a file that calls it.
template <int Side = max_side> bool can_be_dealt(const Blueprint& level, const RunTimeRules& rules) {
    LevelStage<Side, Side> stage{level};
    Grid<Side, Side, Pieces::coloured_specials> grid;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Random random{Seed{seed}};
        if (!stage.deal(grid, Dealer<RunTimeRules>{rules, level.palette, random, Ties::are_drawn})) return false;
    }
    return true;
}

template <AnyDraft D = Draft>
Result<Blueprint, Problems> compile_under(const Level& level, std::span<const RuleFacts> known) {
    D draft = draft_of<D>(level, known);
    if (draft.board_is_whole && draft.palette_is_known && draft.rules != nullptr &&
        !can_be_dealt(draft.blueprint, draft.rules->matching))
        draft.report.add("board", {cannot_be_dealt});
    if (!draft.report.empty()) return draft.report.problems();
    return std::move(draft.blueprint);
}

} // namespace detail

/// Checks a level and resolves its names, or gives every problem that it has. Its `rules` must name Classic, Arcade
/// or Saga, unless others are given: `compile<MyRules>(level)`.
template <RuleSet... Rules> Result<Blueprint, Problems> compile(const Level& level) {
    return detail::compile_under(level, detail::facts_of<detail::RuleChoice<Rules...>>);
}

} // namespace match3

#include <match3/restore_macros.inc>
