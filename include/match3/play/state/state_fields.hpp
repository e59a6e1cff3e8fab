#pragma once

#include <match3/play/detail/steps/turn_end.hpp>
#include <match3/play/state/fields.hpp>
#include <match3/rules/booster_list.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

// The one list of what a game's state is. Structured bindings unpack each part, so that a member added to one
// does not compile until it is listed here.
namespace match3 {

template <> struct Stored<ScriptedPieces> {
    static void state(auto& self, auto& fields) {
        const auto columns = self.columns();
        ScriptedPieces::Progress taken = self.progress();
        const std::size_t count = columns.size() < taken.size() ? columns.size() : taken.size();
        for (std::size_t i = 0; i < count; ++i)
            fields.item("script", i, count).number("taken", taken[i], {0, detail::to_number(columns[i].size())});
        if constexpr (detail::is_loading<decltype(self)>) self.rewind(taken);
    }
    static void setup(const ScriptedPieces& self, auto& fields) {
        const auto columns = self.columns();
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto column = fields.item("script", i, columns.size());
            column.number("length", columns[i].size());
            for (std::size_t n = 0; n < columns[i].size(); ++n)
                column.item("pieces", n, columns[i].size()).piece("piece", columns[i][n]);
        }
    }
};

namespace detail {

inline constexpr std::array<std::string_view, special_kinds + 1> stored_kind_names{
    "common", "blast", "row", "column", "colour", "homing", "custom1", "custom2"};

/// Only a user's scoring goes below zero. The floor keeps the arithmetic of goals from overflowing.
inline constexpr Bounds score_bounds{-100'000'000'000, largest_count};
inline constexpr int most_rounds = 100'000'000;

constexpr void list_settings(auto& settings, const auto& fields) {
    auto& [seed, colours, limit, free_moves, shuffle, end_bonus] = settings;
    auto& [moves, time, is_default] = limit;
    if constexpr (is_loading<decltype(settings)>) is_default = false;
    fields.seed("seed", seed);
    fields.number("colours", colours.count, {min_colours, max_colours});
    fields.number("move_limit", moves, {1, Limit::most_moves, true});
    fields.number("time_limit_ns", time, {1, Limit::longest_time.count(), true});
    fields.flag("free_moves", free_moves);
    fields.flag("shuffle", shuffle);
    fields.flag("end_bonus", end_bonus);
}

constexpr void list_allowance(auto& allowance, const auto& fields) {
    static_assert(MovesAndTime::unlimited_moves == Bounds::none &&
                  MovesAndTime::unlimited_time.count() == Bounds::none);
    auto& [elapsed, time_left, moves_played, moves_left, unsettled_moves] = allowance;
    fields.number("elapsed_ns", elapsed, {0, MovesAndTime::longest.count()});
    fields.number("time_left_ns", time_left, {0, MovesAndTime::longest.count(), true});
    fields.number("moves_played", moves_played, {0, largest_count});
    fields.number("moves_left", moves_left, {0, Limit::most_moves, true});
    fields.number("unsettled_moves", unsettled_moves, {0, Limit::most_moves});
}

template <RuleSet Rules> constexpr void list_session(auto& session, auto& inventory, auto& fields) {
    auto& [settings, allowance] = session;
    list_settings(settings, fields.group("settings"));
    list_allowance(allowance, fields.group("allowance"));
    auto stock = fields.sparse("inventory");
    for (const BoosterInfo& booster : boosters_of<Rules>)
        stock.number(booster.name, inventory[static_cast<std::size_t>(booster.id)], {0, max_stock});
}

constexpr void list_cascade(auto& cascade, const auto& game) {
    auto& [round, next, started_by, unattended_rounds, paused, outcome, closing_volleys] = cascade;
    game.choice("outcome", outcome, outcome_names);
    game.number("closing_volleys", closing_volleys, {0, max_closing_volleys});
    const auto fields = game.group("progress");
    fields.number("round", round, {0, most_rounds});
    fields.choice("next_step", next, step_names);
    fields.number("unattended_rounds", unattended_rounds, {0, last_cascade_round - 1});
    fields.flag("paused", paused);
    fields.sparse("turn").choice("last_step", started_by, turn_step_names);
}

constexpr void list_statistics(auto& statistics, const auto& fields) {
    auto& [score, matches, pops, specials, shuffles] = statistics;
    fields.number("score", score, score_bounds);
    fields.number("matches", matches, {0, largest_count});
    fields.number("pops", pops, {0, largest_count});
    fields.number("specials", specials, {0, largest_count});
    fields.number("shuffles", shuffles, {0, largest_count});
}

template <RuleSet Rules> constexpr void list_delayed([[maybe_unused]] auto& delayed, [[maybe_unused]] auto& fields) {
    if constexpr (delayed_effect_count<Rules> > 0) {
        auto& [of_effect, ripe, spared] = delayed;
        auto group = fields.sparse("fuses");
        auto specials = group.sparse("specials");
        auto combos = group.sparse("combos");
        for_each_delayed_effect<Rules>([&, &lit = of_effect]<class Effect>(std::size_t index) {
            if constexpr (Special<Effect>)
                specials.cells(stored_kind_names[static_cast<std::size_t>(Effect::kind)], lit[index]);
            else
                combos.cells(Effect::name, lit[index]);
        });
        group.cells("ripe", ripe);
        group.cells("spared", spared);
    }
}

template <class Board> constexpr void list_board(Board& board, auto& fields) {
    // The palette and the policies are part of the setup, and the old rules belong to a replay.
    auto& [grid, moved, random, statistics, palette, old_rules, policies, delayed, source, stage] = board;
    fields.board("board", grid, board.size());
    fields.cells("moved", moved);

    Seed state = random.state();
    fields.seed("random", state);
    if constexpr (is_loading<Board>) random = Random{state};

    list_statistics(statistics, fields.group("statistics"));
    list_delayed<typename Board::Rules>(delayed, fields);
    Stored<std::remove_cvref_t<decltype(source)>>::state(source, fields);
    Stored<std::remove_cvref_t<decltype(stage)>>::state(stage, fields);
}

/// The state is const, except in a load.
template <class State> constexpr void list_state(State& game, const auto& fields) {
    // The matches and the actions follow from the rest.
    auto& [board, cascade, inventory, session, matches, actions] = game;
    list_session<typename State::Rules>(session, inventory, fields);
    list_cascade(cascade, fields);
    list_board(board, fields);
}

} // namespace detail
} // namespace match3
