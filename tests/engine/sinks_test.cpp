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

int cells_hit = 0;
void count_hit(const event::CellHit& /*hit*/) { ++cells_hit; }

} // namespace

TEST_CASE("sinks: chains reach a plain function, a pointer to one, a const object and a SinkRef") {
    const auto hits_with = [](auto&& sink) {
        cells_hit = 0;
        Small game = game_from(opening);
        game.give<RowBooster>();
        REQUIRE(game.use<RowBooster>(Action::tap({1, 1}), sink));
        return cells_hit;
    };
    const auto lambda = [](const event::CellHit& hit) { count_hit(hit); };
    const int row = Small::Board::columns;
    CHECK(hits_with(count_hit) == row);
    CHECK(hits_with(&count_hit) == row);
    CHECK(hits_with(lambda) == row);
    CHECK(hits_with(SinkRef{lambda}) == row);
    CHECK(hits_with(SinkRef{}) == 0);
    CHECK(SinkRef{lambda}.listens_to<event::CellHit>());
    CHECK(!SinkRef{lambda}.listens_to<event::Popped>());
}

TEST_CASE("sinks: step_to() reports what the same steps do one by one, and never starts the next round") {
    Small stepped = game_from(opening, {}, one_round());
    REQUIRE(stepped.play(first_move));
    Small leapt = stepped;
    EventQueue one_by_one;
    EventQueue at_once;
    while (stepped.step(one_by_one) != Step::gravity) {
    }
    leapt.step_to(Step::gravity, at_once);
    leapt.step_to(Step::score, at_once);
    CHECK(leapt.next_step() == Step::refill);
    CHECK(!difference(stepped, leapt));
    CHECK(at_once.size() == one_by_one.size());
}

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
