// A handler is called however it takes its event.
#include "support.hpp"

#include <variant>

namespace engine_test {
namespace {

template <class Sink> void play_first_move(Sink&& sink) {
    Small game = game_from(opening, {}, one_round());
    REQUIRE(game.play(first_move, sink));
    game.settle(sink);
}

} // namespace

TEST_CASE("sinks: a handler that leaves out const is called") {
    int matches = 0;
    int pops = 0;
    play_first_move(Overloaded{[&](event::Matched& matched) { matches += matched.round; },
                               [&](const event::Popped&) { ++pops; }, [](auto&&) {}});
    CHECK(matches == 1);
    CHECK(pops == 3);

    struct Listener {
        int heard = 0;
        void operator()(event::Matched& matched) { heard += matched.match.length; }
        void operator()(event::Popped&& /*popped*/) { heard += 10; }
        void operator()(const event::GameOver& /*over*/) { heard = -1; }
    } listener;
    play_first_move(listener);
    CHECK(listener.heard == 33);

    int others = 0;
    play_first_move(Overloaded{[&](Event& any) { others += std::holds_alternative<event::Moved>(any) ? 1 : 0; },
                               [](const event::Popped&) {}});
    CHECK(others == 1);
}

TEST_CASE("sinks: so is one that visits queued events, in preference to a catch-all") {
    Event event = event::GoalProgressed{0, 7};
    const Overloaded reduce{[](event::GoalProgressed& goal) { return --goal.remaining; },
                            [](const auto&) { return std::int64_t{0}; }};
    CHECK(std::visit(reduce, std::as_const(event)) == 6);
    CHECK(std::visit(reduce, event) == 6);
    CHECK(std::get<event::GoalProgressed>(event).remaining == 6);

    Overloaded counting{[calls = 0](event::GoalProgressed&) mutable { return ++calls; }, [](const auto&) { return 0; }};
    CHECK(std::visit(counting, std::as_const(event)) == 1);

    const Overloaded both{[](event::GoalProgressed&) { return 1; }, [](const event::GoalProgressed&) { return 2; }};
    CHECK(both(event::GoalProgressed{}) == 2);
}

} // namespace engine_test
