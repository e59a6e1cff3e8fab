#pragma once

#include <match3/hide_macros.inc>

#include <match3/level/compile/goals.hpp>
#include <match3/level/compile/pictures.hpp>
#include <match3/level/level.hpp>
#include <match3/level/level_stage.hpp>
#include <match3/level/with_rules.hpp>
#include <match3/play/detail/board_state.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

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

template <RuleSet Rules> constexpr RuleFacts facts_of = RuleFacts::of<Rules>();

template <RuleSet... Rules> Draft draft_of(const Level& level) {
    Draft draft{level};
    look_up(level.rules, rule_names<RuleChoice<Rules...>>, "rule set", "rules", draft.report);
    with_rules<Rules...>(level.rules, [&]<class Chosen>() { draft.rules = &facts_of<Chosen>; });
    fill_in(draft);
    return draft;
}

/// Asks the engine's own deal, with a few seeds: one that fails would fail a player. `Side` is a parameter so
/// that a file which never calls this does not compile a stage of that size.
template <RuleSet Rules, int Side = max_side> bool can_be_dealt(const Blueprint& level) {
    using Stage = LevelStage<Side, Side>;
    static_assert(Level::highest_score <= INT64_MAX / whole_goal);
    BoardState<Side, Side, Rules, RandomPieces, Stage> table{.palette = level.palette, .stage = Stage{level}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        table.random = Random{Seed{seed}};
        if (!table.stage.deal(table)) return false;
    }
    return true;
}

} // namespace detail

/// Checks a level and resolves its names, or gives every problem that it has. Its `rules` must name Classic, Arcade
/// or Saga, unless others are given: `compile<MyRules>(level)`.
template <RuleSet... Rules> Result<Blueprint, Problems> compile(const Level& level) {
    detail::Draft draft = detail::draft_of<Rules...>(level);
    if (draft.board_is_whole && draft.palette_is_known)
        with_rules<Rules...>(level.rules, [&]<class Chosen>() {
            if (!detail::can_be_dealt<Chosen>(draft.blueprint)) draft.report.add("board", {detail::cannot_be_dealt});
        });
    if (!draft.report.empty()) return draft.report.problems();
    return std::move(draft.blueprint);
}

} // namespace match3

#include <match3/restore_macros.inc>
