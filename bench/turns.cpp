// Turns through Game, without a level.
#include "harness.hpp"

#include <string>

namespace bench {
namespace {

template <int Rows, int Cols, class Rules = match3::Classic> void add_turn(match3::Colours colours = {}) {
    add("turn/" + std::string{Rules::name} + "/" + label(Rows, Cols, colours), [=](benchmark::State& state) {
        auto game = *match3::Game<Rows, Cols, Rules>::create(short_game(colours));
        time_turns(state, [&](match3::Random& random) { return play_random_game(game, random); });
    });
}

/// Step by step, with every event queued.
template <int Rows, int Cols> void add_turn_with_events() {
    add("turn/events/" + label(Rows, Cols), [](benchmark::State& state) {
        auto game = *match3::Game<Rows, Cols>::create(short_game());
        match3::EventQueue events;
        time_turns(state, [&](match3::Random& random) {
            game.restart(match3::Seed{random.next()}, events);
            while (!game.is_over()) {
                game.play(random.pick(game.legal_actions()), events);
                while (game.is_processing()) game.step(events);
                benchmark::DoNotOptimize(events.begin());
                benchmark::ClobberMemory();
                events.clear();
            }
            return Played{game.moves_played(), game.score()};
        });
    });
}

/// Larger boards cascade for longer, so their cost is compared by the round.
template <int Rows, int Cols> void add_round() {
    add("round/classic/" + label(Rows, Cols), [](benchmark::State& state) {
        auto game = *match3::Game<Rows, Cols>::create(short_game());
        time_turns(state, [&](match3::Random& random) {
            Played rounds;
            const auto count = [&](const match3::event::ProcessingFinished& done) { rounds.turns += done.rounds; };
            game.restart(match3::Seed{random.next()});
            while (!game.is_over()) {
                game.play(random.pick(game.legal_actions()));
                game.settle(count);
            }
            return rounds;
        });
        state.counters.erase("score/turn");
    });
}

template <int Rows, int Cols> void add_classic_turns() {
    for (const int colours : {5, 3, 8}) add_turn<Rows, Cols>(match3::Colours{colours});
}

} // namespace

void add_turns() {
    add_classic_turns<5, 5>();
    add_classic_turns<9, 7>();
    add_turn<8, 8>();
    add_classic_turns<9, 9>();
    add_turn<11, 9>();
    add_turn<16, 16>();
    add_classic_turns<32, 32>();
    add_turn<9, 9, match3::Arcade>();
    add_turn<9, 9, match3::Saga>();
    add_turn_with_events<9, 7>();
    add_turn_with_events<32, 32>();
    add_round<9, 9>();
    add_round<32, 32>();
}

} // namespace bench
