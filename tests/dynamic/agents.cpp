// Bots and batches. Observations are compared in same_games.cpp.
#include "support.hpp"

#include <match3/sim/sim.hpp>

#include <functional>

namespace {

/// Any of the templates' bots as one type, so that a batch is compiled once.
struct TwinBot {
    std::function<Action(const SagaLevel&, Random&)> choose;

    static TwinBot of(auto bot) {
        return {[bot](const SagaLevel& game, Random& random) { return bot.choose(game, random); }};
    }
};

std::vector<std::pair<BotChoice, TwinBot>> ready_bots() {
    return {{{BotKind::random}, TwinBot::of(RandomBot{})},
            {{BotKind::greedy}, TwinBot::of(GreedyBot{})},
            {{BotKind::search, 4}, TwinBot::of(SearchBot{4})}};
}

Tally twin_batch(const DynamicGame& game, const TwinBot& bot, GameRange games, const Trial& trial) {
    return *play_batch<max_side, max_side, Saga>(game.blueprint(), bot, games, trial);
}

} // namespace

TEST_CASE("the ready bots choose as in the templates") {
    for (DynamicGame& game : saga_levels()) {
        SagaLevel twin = twin_of(game);
        game.settle();
        twin.settle();
        auto bots = ready_bots();
        bots.emplace_back(BotChoice{BotKind::search}, TwinBot::of(SearchBot{}));
        for (const auto& [choice, bot] : bots) {
            Random random{Seed{4}};
            Random same = random;
            CHECK(game.choose(choice, random) == bot.choose(twin, same));
            CHECK(random == same);
        }
        game.pause();
        Random random;
        CHECK_FALSE(game.choose({}, random));
    }
}

TEST_CASE("a batch is that of the templates, wherever the game stands and whatever its settings are") {
    const Trial trial{.seed = Seed{5}, .move_time = std::chrono::seconds{20}, .horizon = 7};
    for (DynamicGame& game : saga_levels()) {
        REQUIRE(game.restart_with({.limit = Limit::of_moves(2), .end_bonus = false}));
        play_turns(game, 1);
        for (const auto& [choice, bot] : ready_bots()) {
            const Result<Tally> tally = game.play_batch(choice, {3, 2}, trial);
            REQUIRE(tally);
            CHECK(tally->games() == 2);
            CHECK(*tally == twin_batch(game, bot, {3, 2}, trial));
        }
    }
}

TEST_CASE("a player of one's own gets the games that a bot of the templates gets, and is new in each") {
    const auto counting = [moves = 0](const auto& game, Random& random) mutable {
        const auto actions = game.legal_actions();
        return actions[(++moves + random.below(2)) % actions.size()];
    };
    for (const DynamicGame& game : saga_levels()) {
        const Result<Tally> tally = game.play_batch(counting, {0, 4});
        REQUIRE(tally);
        CHECK(*tally == twin_batch(game, {counting}, {0, 4}, {}));
    }
}

TEST_CASE("a player sees the level, and not the pieces to come") {
    const DynamicGame start = example("open-field");
    const auto look = [&](const DynamicGame& game, Random& /*random*/) {
        CHECK((game.level() != nullptr && *game.level() == *start.level()));
        if (game.moves_played() == 0) {
            DynamicGame real = start;
            REQUIRE(real.restart(GameSeeds::of({}, 0).game));
            CHECK(to_string(real) == to_string(game));
            CHECK(real.state_hash() != game.state_hash());
        }
        return game.legal_actions()[0];
    };
    CHECK(start.play_batch(look, {0, 1}));
}

TEST_CASE("threads share one game") {
    const DynamicGame game = busy_game();
    const auto play = [&](GameRange games) { return game.play_batch({BotKind::random}, games); };
    CHECK(*play_in_threads(play, {0, 24}, Threads{3}) == *play({0, 24}));
}

TEST_CASE("a batch can be stopped, and says why it fails") {
    const DynamicGame game = busy_game();
    const StopFlag stop{true};
    CHECK(game.play_batch(BotChoice{}, {0, 5}, {}, &stop)->games() == 0);
    CHECK(game.play_batch(BotChoice{}, {-1, 5}).error().reason == Reason::bad_game_range);
    CHECK(game.play_batch(BotChoice{}, {0, 5}, {.horizon = -1}).error().reason == Reason::bad_move_limit);
    const auto wild = [](const DynamicGame& /*game*/, Random& /*random*/) { return Action::tap({40, 40}); };
    CHECK(game.play_batch(wild, {0, 5}).error().reason == Reason::off_board);
}

TEST_CASE("games without a level are played to their limit") {
    CHECK(plain_game().play_batch({BotKind::random}, {0, 5})->count(Outcome::out_of_moves) == 5);
}
