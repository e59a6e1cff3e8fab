// A level and its mirror image are equally hard.
#include "support.hpp"

#include <support/random_level.hpp>

#include <algorithm>
#include <cmath>

namespace cases {
namespace {

Level mirror_image(Level level) {
    for (Level::Picture* picture : {&level.board, &level.floor, &level.cover, &level.spawners, &level.exits})
        for (std::string& row : *picture) std::reverse(row.begin(), row.end());
    if (!level.refills.empty()) level.refills.resize(level.board.front().size());
    std::reverse(level.refills.begin(), level.refills.end());
    return level;
}

/// Two counts, each out of `trials`, differ by less than four standard errors.
void check_alike(GameCount a, GameCount b, GameCount trials) {
    const double share = static_cast<double>(a + b) / static_cast<double>(2 * trials);
    CAPTURE(a);
    CAPTURE(b);
    CHECK(static_cast<double>(std::abs(a - b)) <= 4 * std::sqrt(2 * static_cast<double>(trials) * share * (1 - share)));
}

/// Returns the level's win rate.
template <class B> double check_as_hard_as_its_image(const Level& level, const B& bot, GameCount games) {
    const Tally tally = tally_of(level, bot, games);
    check_alike(tally.wins(), tally_of(mirror_image(level), bot, games).wins(), games);
    return win_rate(tally).value;
}

} // namespace

TEST_CASE("a slide round a wall favours neither side") {
    CHECK(check_as_hard_as_its_image(level_named("mirror-wall"), GreedyBot{}, 1500) > 0.2);
}

TEST_CASE("the place of a new special favours neither side, under any rules") {
    Level level{.moves = 25,
                .board = Level::Picture(5, "???????"),
                .legend = {{'s', "stone"}},
                .goals = {Level::Goal::clear("stone")}};
    level.board.resize(7, "?s?????");
    for (const char* rules : {"classic", "arcade", "saga"}) {
        level.rules = rules;
        CHECK(check_as_hard_as_its_image(level, RandomBot{}, 2500) > 0.1);
    }
}

TEST_CASE("nor does the redrawing of new pieces that match") {
    const Level level{
        .rules = "saga", .colours = 3, .moves = 1, .board = {"...", "###", "?@?"}, .goals = {Level::Goal::score(1)}};
    Level full = level;
    full.board[0] = "???";
    for (SagaGame game : {dealt(level), dealt(full)}) {
        constexpr int deals = 4000;
        int left_pairs = 0;
        int right_pairs = 0;
        for (int deal = 0; deal < deals; ++deal) {
            REQUIRE(game.restart());
            game.settle();
            left_pairs += game.grid()[{0, 0}] == game.grid()[{0, 1}] ? 1 : 0;
            right_pairs += game.grid()[{0, 2}] == game.grid()[{0, 1}] ? 1 : 0;
        }
        check_alike(left_pairs, right_pairs, deals);
    }
}

TEST_CASE("nor the order in which the specials of one wave fire") {
    // The stone is hit only if the nearer line fires last, when the other has cleared the way.
    const Level level{.rules = "saga",
                      .colours = 8,
                      .moves = 1,
                      .board = {"swawa", "23456", "@1782"},
                      .legend = {{'s', "stone"}, {'w', "swirl"}, {.letter = 'a', .piece = "(1-)"}},
                      .goals = {Level::Goal::clear("stone")}};
    CHECK(check_as_hard_as_its_image(level, GreedyBot{}, 400) > 0.1);
}

TEST_CASE("nor a tie for the commonest colour") {
    const Level level{.colours = 8,
                      .weights = {0, 0, 1, 1, 1, 1, 1, 1},
                      .moves = 1,
                      .board = {"#@#", "1#2"},
                      .goals = {Level::Goal::collect(nth_colour(1), 1)}};
    CHECK(check_as_hard_as_its_image(level, RandomBot{}, 400) > 0.3);
}

TEST_CASE("nor the move that the deal puts on a tight board") {
    const Level level{.rules = "saga",
                      .colours = 8,
                      .moves = 1,
                      .board = {"??????"},
                      .floor = {".j...."},
                      .legend = {{'j', "jelly"}},
                      .goals = {Level::Goal::clear("jelly")}};
    CHECK(check_as_hard_as_its_image(level, RandomBot{}, 1000) > 0.3);
}

TEST_CASE("hints and bots break ties without favour") {
    // Its two moves are each other's mirror image.
    const SagaGame game = dealt({.rules = "saga",
                                 .colours = 8,
                                 .moves = 5,
                                 .board = {"1121#1211", "3456#6543"},
                                 .goals = {Level::Goal::collect(nth_colour(1), 3)}});
    REQUIRE(game.legal_actions().size() == 2);
    const auto check_even = [&](auto choose) {
        constexpr int choices = 400;
        int left = 0;
        for (std::uint64_t seed = 0; seed < choices; ++seed) left += choose(Random{Seed{seed}}).from.column < 4 ? 1 : 0;
        CHECK(std::abs(2 * left - choices) <= 4 * std::sqrt(choices));
    };
    check_even([&](Random random) { return GreedyBot{}.choose(game, random); });
    check_even([&](Random random) { return SearchBot{4}.choose(game, random); });
    check_even([&](Random random) { return *hint(game.reseeded(Seed{random.next()})); });
    CHECK(check_as_hard_as_its_image(level_named("mirror-open"), GreedyBot{}, 1000) > 0.4);
}

TEST_CASE("random levels are as hard as their mirror images") {
    int compared = 0;
    for (std::uint64_t seed = 0; compared < 20; ++seed) {
        CAPTURE(seed);
        const Level level = test::random_level(Seed{seed}, {.largest = {7, 7}});
        // Only a level that is sometimes won and sometimes lost can tell.
        if (!compile(mirror_image(level)) || verdict(tally_of(level, RandomBot{}, 10)) != Verdict::mixed) continue;
        check_as_hard_as_its_image(level, RandomBot{}, 1000);
        ++compared;
    }
}

} // namespace cases
