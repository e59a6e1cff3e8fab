// Turns through Game, without a level.
#include "harness.hpp"

#include <string>

namespace bench {
namespace {

template <int Rows, int Cols, class Rules = match3::Classic> void add_open_turn(match3::Colours colours = {}) {
    add_turn(std::string{Rules::name} + "/" + label(Rows, Cols, colours),
             *match3::Game<Rows, Cols, Rules>::create(short_game(colours)));
}

/// With a listener, settle() calls step() for each step. Every event is queued.
template <int Rows, int Cols> void add_turn_with_events() {
    add("turn/events/" + label(Rows, Cols), [](benchmark::State& state) {
        auto game = *match3::Game<Rows, Cols>::create(short_game());
        match3::EventQueue events;
        time_turns(state, [&](match3::Random& random) {
            events.clear();
            const match3::Score points = play_random_turn(game, random, events);
            benchmark::DoNotOptimize(events.begin());
            benchmark::ClobberMemory();
            return points;
        });
    });
}

/// Larger boards cascade for longer, so their cost is compared by the round: here the items are rounds.
template <int Rows, int Cols> void add_round() {
    add("round/classic/" + label(Rows, Cols), [](benchmark::State& state) {
        auto game = *match3::Game<Rows, Cols>::create(short_game());
        std::int64_t rounds = 0;
        const auto count = [&](const match3::event::ProcessingFinished& done) { rounds += done.rounds; };
        time_turns(state, [&](match3::Random& random) { return play_random_turn(game, random, count); });
        state.SetItemsProcessed(rounds);
    });
}

template <int Rows, int Cols> void add_classic_turns() {
    for (const int colours : {5, 3, 8}) add_open_turn<Rows, Cols>(match3::Colours{colours});
}

} // namespace

void add_turns() {
    add_classic_turns<5, 5>();
    add_classic_turns<9, 7>();
    add_open_turn<8, 8>();
    add_classic_turns<9, 9>();
    add_open_turn<11, 9>();
    add_open_turn<16, 16>();
    add_classic_turns<32, 32>();
    add_open_turn<9, 9, match3::Arcade>();
    add_open_turn<9, 9, match3::Saga>();
    add_turn_with_events<9, 7>();
    add_turn_with_events<32, 32>();
    add_round<9, 9>();
    add_round<32, 32>();
}

} // namespace bench
