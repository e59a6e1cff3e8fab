// A player gains nothing by moving before the board rests.
#include "support.hpp"

#include <support/random_level.hpp>

#include <algorithm>

namespace cases {
namespace {

/// Plays to the end, and makes every move at the first step that offers one.
template <AnyGame G> EventQueue play_hastily(G& game, Seed seed) {
    EventQueue events;
    for (Random random{seed}; !game.is_over(); game.step(events))
        if (const auto actions = game.legal_actions(); !actions.empty())
            REQUIRE(game.play(random.pick(actions), events));
    return events;
}

template <AnyGame G> void play_patiently(G& game, Seed seed) {
    Random random{seed};
    for (game.settle(); !game.is_over(); game.settle()) REQUIRE(game.play(random.pick(game.legal_actions())));
}

bool acts_by_itself(const Blueprint& level) {
    return !level.supplies.empty() ||
           std::any_of(level.obstacles.begin(), level.obstacles.end(),
                       [](const Obstacle& type) { return type.spreads || type.counts_down; });
}

} // namespace

TEST_CASE("a fast player cannot outrun a countdown") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SagaGame game = dealt(level_named("fast-countdown"), seed);
        play_hastily(game, Seed{seed});
        CHECK(game.moves_played() <= 2);
    }
}

TEST_CASE("a fast player gets every supply, and every creeper") {
    const Level chute = level_named("harvest-chute", "examples/levels");
    std::visit([](auto game) { CHECK(count_of<event::ObstacleAdded>(play_hastily(game, Seed{1})) > 0); },
               *start_level<side, side>(chute, Seed{1}));

    SagaGame hasty = dealt(level_named("fast-creeper"));
    SagaGame patient = hasty;
    CHECK(count_of<event::ObstacleSpread>(play_hastily(hasty, Seed{1})) > 0);
    play_patiently(patient, Seed{1});
    CHECK(state_hash(hasty) == state_hash(patient));
}

TEST_CASE("a level that acts by itself refuses a move in mid-cascade, and says why") {
    SagaGame game = dealt(level_named("fast-creeper"));
    const auto actions = game.legal_actions();
    REQUIRE(game.play(actions[0]));
    const Hash before = state_hash(game);
    CHECK(game.legal_actions().empty());
    CHECK(game.play(actions[actions.size() - 1]).reason() == Reason::must_wait);
    CHECK(state_hash(game) == before);
}

TEST_CASE("so it does a booster, unless that only adds moves or time") {
    const Level level{.rules = "saga",
                      .colours = 8,
                      .moves = 5,
                      .board = {"1121", "3415", "5634", "x78x"},
                      .legend = {{'x', "creeper"}},
                      .refills = {"6", "7", "8"},
                      .boosters = {{"hammer", 1}, {"extra-moves", 1}},
                      .goals = {Level::Goal::score(1'000'000)}};
    SagaGame game = dealt(level);
    EventQueue events;
    REQUIRE(game.swap({0, 2}, {0, 3}));
    CHECK(game.use<Hammer>(Action::tap({3, 0})).reason() == Reason::must_wait);
    CHECK(game.use<ExtraMoves>());
    game.settle(events);
    CHECK(count_of<event::ObstacleSpread>(events) == 1);
    CHECK(game.use<Hammer>(Action::tap({3, 0})));
}

TEST_CASE("on random levels, each move costs the same however fast it comes") {
    int waited = 0;
    int hurried = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Level level = test::random_level(Seed{seed}, {.largest = {side, side}});
        level.moves = level.moves.value_or(30);
        const auto check = [&](auto hasty) {
            auto patient = hasty;
            const EventQueue events = play_hastily(hasty, Seed{seed});
            if (acts_by_itself(hasty.stage().level())) {
                ++waited;
                play_patiently(patient, Seed{seed});
                CHECK(state_hash(hasty) == state_hash(patient));
            } else if (hasty.outcome() != Outcome::won) {
                hurried += count_of<event::Moved>(events) > count_of<event::ProcessingFinished>(events) ? 1 : 0;
                CHECK(hasty.moves_left() == *level.moves - count_of<event::Moved>(events));
            }
        };
        if (const auto game = start_level<side, side>(level, Seed{seed})) std::visit(check, *game);
    }
    CHECK(waited > 30);
    CHECK(hurried > 10);
}

} // namespace cases
