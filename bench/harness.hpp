#pragma once

#include <match3/match3.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

/// Too many for a branch predictor to learn.
inline constexpr int boards_in_rotation = 4096;
inline constexpr int turns_per_game = 30;

template <class Run> void add(const std::string& name, const Run& run) {
    benchmark::RegisterBenchmark(name.c_str(), run);
}

/// "9x7", or "9x7/3-colours" for any number but the usual five.
inline std::string label(int rows, int columns, match3::Colours colours = {}) {
    const std::string size = std::to_string(rows) + "x" + std::to_string(columns);
    return colours == match3::Colours{} ? size : size + "/" + std::to_string(colours.count) + "-colours";
}

/// Stands for a caller's use of a cell, so that its position has to be worked out.
MATCH3_INLINE inline int sum_of(match3::Position cell) { return cell.row + cell.column; }

template <class Make> auto make_inputs(const Make& make, int count) {
    match3::Random random{match3::Seed{1}};
    std::vector<decltype(make(random))> inputs;
    inputs.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) inputs.push_back(make(random));
    return inputs;
}

/// Times `work` on each of the inputs that `make(random)` gives, in rotation.
template <class Make, class Work>
void add_rotation(const std::string& name, const Make& make, const Work& work, int count = boards_in_rotation) {
    add(name, [=](benchmark::State& state) {
        auto inputs = make_inputs(make, count);
        while (state.KeepRunningBatch(count))
            for (auto& input : inputs) {
                auto result = work(input);
                benchmark::DoNotOptimize(result);
            }
        state.SetItemsProcessed(state.iterations());
    });
}

/// Times `play_turn(random)`, which returns the points that it scored.
template <class PlayTurn> void time_turns(benchmark::State& state, PlayTurn play_turn) {
    match3::Random random{match3::Seed{1}};
    match3::Score score = 0;
    for ([[maybe_unused]] const auto turn : state) score += play_turn(random);
    state.SetItemsProcessed(state.iterations());
    state.counters["score/turn"] = static_cast<double>(score) / static_cast<double>(state.iterations());
}

/// Plays a uniformly random legal action until the board settles, after dealing a new game if the last is over.
template <match3::AnyGame Game, class Sink = match3::NoEvents>
MATCH3_INLINE inline match3::Score play_random_turn(Game& game, match3::Random& random, Sink&& sink = {}) {
    while (game.is_over()) {
        game.restart(match3::Seed{random.next()}, sink);
        game.settle(sink);
    }
    const match3::Score before = game.score();
    game.play(random.pick(game.legal_actions()), sink);
    game.settle(sink);
    return game.score() - before;
}

template <match3::AnyGame Game> void add_turn(const std::string& name, const Game& start) {
    add("turn/" + name, [=](benchmark::State& state) {
        Game game = start;
        game.settle();
        time_turns(state, [&](match3::Random& random) { return play_random_turn(game, random); });
    });
}

inline match3::Settings short_game(match3::Colours colours = {}) {
    return {.colours = colours, .limit = match3::Limit::of_moves(turns_per_game)};
}

/// A full board of independent colours, matches and all.
template <int Rows, int Cols> match3::Grid<Rows, Cols> noisy_grid(match3::Random& random) {
    match3::Grid<Rows, Cols> grid;
    for (const match3::Position cell : match3::CellSet<Rows, Cols>::all())
        set_piece_type(grid, cell, match3::Piece::of(match3::nth_colour(1 + random.below(match3::Colours{}.count))));
    return grid;
}

void add_queries();
void add_turns();
void add_levels();
void add_dynamic();
void add_features();
void add_baseline();

} // namespace bench
