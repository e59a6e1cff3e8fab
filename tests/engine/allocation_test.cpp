#include "support.hpp"
#include "support/allocations.hpp"

namespace engine_test {
namespace {

/// Deals, copies, hints, moves, uses boosters and restarts, and returns how often that allocated.
template <AnyGame G, class Sink, class... Source> std::size_t allocations_in_play(Sink& sink, const Source&... source) {
    const std::size_t before = test::allocations();
    Random random;
    G game = *G::create({.colours = Mode::easy}, source...);
    for (int turn = 0; turn < 300; ++turn) {
        if (game.is_over()) game.restart(sink);
        G copy = game;
        copy.play(*hint(game), sink);
        copy.step(sink);
        const BoosterId booster = random.pick(boosters_of<typename G::Rules>).id;
        copy.give(booster, 1);
        copy.use(booster, Action::swap({1, 1}, {1, 2}), sink);
        copy.advance(1s, sink);
        copy.settle(sink);
        game = copy;
    }
    return test::allocations() - before;
}

} // namespace

TEST_CASE("play allocates nothing") {
    NoEvents none;
    CHECK(allocations_in_play<Game<9, 7>>(none) == 0);
    CHECK(allocations_in_play<Game<9, 9, Arcade, ScriptedPieces>>(none) == 0);
    CHECK(allocations_in_play<Game<7, 7, Saga, ScriptedPieces>>(none, two_rounds()) == 0);
}

TEST_CASE("an event queue allocates only until it has grown") {
    EventQueue events;
    CHECK(allocations_in_play<Small>(events) > 0);
    events.clear();
    CHECK(allocations_in_play<Small>(events) == 0);
}

} // namespace engine_test
