#pragma once

#include "same_events.hpp"

#include <match3/dynamic.hpp>
#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>
#include <match3/levels.hpp>

#include <doctest/doctest.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using namespace match3;

// Every template costs build time, so levels are compared at one capacity, and mostly under one rule set.
template <class Rules> using AnySize = LevelGame<max_side, max_side, Rules>;
using SagaLevel = AnySize<Saga>;
using PlainClassic = Game<9, 7>;

inline constexpr BoosterId hammer = booster_id<Classic, Hammer>;
inline const std::filesystem::path source_folder{MATCH3_SOURCE_DIR};
inline const std::filesystem::path kept_folder = source_folder / "tests/stored/kept";

inline std::filesystem::path scratch(const std::string& name) {
    std::filesystem::create_directories(MATCH3_SCRATCH_DIR);
    return std::filesystem::path{MATCH3_SCRATCH_DIR} / name;
}

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

template <class T> T loaded(Result<T, Problems> result) {
    REQUIRE_MESSAGE(static_cast<bool>(result), to_string(result.error()));
    return std::move(*result);
}

inline DynamicGame verified(Result<DynamicGame, Divergence> end) {
    REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
    return std::move(*end);
}

inline std::string text_of(const std::filesystem::path& file) { return loaded(read_file(file, max_stored_bytes)); }

inline DynamicGame example(const std::string& name, Seed seed = {1}) {
    return loaded(DynamicGame::load(source_folder / "examples/levels" / (name + ".json"), seed));
}

/// A saga level with some of every kind of state, both limits and two hammers.
inline DynamicGame busy_game(Seed seed = {1}) { return loaded(DynamicGame::load(kept_folder / "level.json", seed)); }

inline DynamicGame plain_game(Size size = {9, 7}, std::string_view rules = "classic") {
    return loaded(DynamicGame::create(rules, size, {.seed = Seed{1}, .limit = Limit::of_moves(20)}));
}

/// A level of jelly under random pieces.
inline Level jelly_level(Size size, std::string_view rules = "saga") {
    const auto filled_with = [&](char letter) {
        return Level::Picture(static_cast<std::size_t>(size.rows),
                              std::string(static_cast<std::size_t>(size.columns), letter));
    };
    return {.name = "Jelly",
            .rules = std::string{rules},
            .moves = 6,
            .board = filled_with('?'),
            .floor = filled_with('j'),
            .legend = {{'j', "jelly"}},
            .goals = {Level::Goal::clear("jelly")}};
}

/// Saga levels, one for each capacity inside a DynamicGame.
inline std::vector<DynamicGame> saga_levels() {
    return {busy_game(), loaded(DynamicGame::start(jelly_level({13, 11}), Seed{2})),
            loaded(DynamicGame::start(jelly_level({17, 5}), Seed{3}))};
}

/// Those, and a game without a level for each capacity.
inline std::vector<DynamicGame> all_kinds() {
    std::vector<DynamicGame> games = saga_levels();
    games.insert(games.end(), {plain_game(), plain_game({13, 6}, "arcade"), plain_game({5, 17}, "saga")});
    return games;
}

/// The template's game of the same level and settings, as it is dealt.
template <class Rules = Saga> AnySize<Rules> twin_of(const DynamicGame& game) {
    return *deal_level<max_side, max_side, Rules>(game.blueprint(), game.settings());
}

inline void play_turns(DynamicGame& game, int turns) {
    for (game.settle(); turns > 0 && !game.is_over(); --turns, game.settle())
        REQUIRE(game.play(game.legal_actions()[0]));
}

/// Makes one random call of those that a host can, on either kind of game, and returns its answer as a number. Some
/// are refused. Each draw is a statement of its own, since compilers order arguments differently.
template <class G, class Sink = NoEvents> int act(G& game, Random& random, Sink&& sink = {}) {
    const auto code = [](Status status) { return static_cast<int>(status.reason()); };
    const int roll = random.below(100);
    const int row = random.below(game.size().rows);
    const int column = random.below(game.size().columns);
    const BoosterId booster = random.pick(boosters_of<Classic>).id;
    const Action aim = Action::swap({row, column}, {row, column + 1});
    const auto actions = game.legal_actions();

    if (game.is_paused() && roll < 50) return game.resume(), 0;
    if (roll < 2) return game.pause(), 0;
    if (roll < 6) return code(game.give(booster, 1));
    if (roll < 14) return code(game.use(booster, aim, sink));
    if (roll < 22) return code(game.advance(std::chrono::microseconds{random.below(900'000)}, sink));
    if (roll < 24) return code(game.tap(aim.from, sink));
    if (roll < 26) return code(game.swap(aim.from, aim.to, sink));
    if (roll < 30) return game.settle(sink), 0;
    if (!actions.empty() && (roll < 37 || !game.is_processing())) return code(game.play(random.pick(actions), sink));
    return static_cast<int>(game.step(sink));
}

inline void act_often(DynamicGame& game, int calls, Seed seed = {}) {
    for (Random random{seed}; calls > 0; --calls) act(game, random);
}

/// Whether events have rebuilt the game's board.
inline bool mirrors(const Mirror& mirror, const DynamicGame& game) {
    bool same = mirror.is_consistent() && mirror.size() == game.size();
    for (int row = 0; row < game.size().rows; ++row)
        for (int column = 0; column < game.size().columns; ++column) {
            const Position at{row, column};
            same = same && mirror[at].piece == game.piece(at) && mirror[at].lit == game.is_lit(at) &&
                   mirror[at].floor == game.obstacle(at, Layer::floor) &&
                   mirror[at].cover == game.obstacle(at, Layer::cover);
        }
    return same;
}
