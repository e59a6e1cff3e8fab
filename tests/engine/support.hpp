#pragma once

#include "model/engine.hpp"

#include <match3/match3.hpp>

#include <doctest/doctest.h>

#include <chrono>
#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>

namespace engine_test {

using namespace match3;
using namespace std::chrono_literals;
using model::events_of;

/// Most tests of Game use this one type, since each takes seconds to compile.
using Small = Game<4, 5, Classic, ScriptedPieces>;

/// A settled board on which `first_move` matches three, and leaves `second_move` to match three more.
inline constexpr std::string_view opening = "12345/34512/11234/25123";
inline constexpr Action first_move = Action::swap({3, 2}, {2, 2});
inline constexpr Action second_move = Action::swap({3, 0}, {3, 1});

inline ScriptedPieces script(std::initializer_list<std::string_view> columns) {
    auto parsed = ScriptedPieces::parse(columns);
    REQUIRE(parsed);
    return *parsed;
}
/// After `first_move`: one round that scores 7, or two that score 15.
inline ScriptedPieces one_round() { return script({"5", "3", "4"}); }
inline ScriptedPieces two_rounds() { return script({"5", "41", "42", "3"}); }

template <AnyGrid G> G grid_from(std::string_view text) {
    const auto grid = parse_grid<G::rows, G::columns, G::holds>(text);
    REQUIRE_MESSAGE(grid, grid.error().message());
    return *grid;
}

template <AnyGame G = Small, class... Source>
G game_from(std::string_view text, const Settings& settings = {}, const Source&... source) {
    const auto game = G::create(settings, grid_from<typename G::Board>(text), source...);
    REQUIRE_MESSAGE(game, game.error().message());
    return *game;
}

template <class T> Reason reason_of(const Result<T>& result) { return result ? Reason::none : result.error().reason; }

/// `input(game)` must be refused for that reason, and change nothing.
template <AnyGame G, class Input> void check_refused(G game, Reason reason, Input input) {
    const G before = game;
    CHECK(std::string{input(game).message()} == std::string{describe(reason)});
    CHECK(std::string{difference(before, game).value_or("")} == "");
}

inline void check_refused(const Small& game, Reason reason, Action action) {
    check_refused(game, reason, [&](Small& copy) { return copy.play(action); });
}

} // namespace engine_test
