#include "support.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <vector>

namespace sim_test {
namespace {

/// Five colours on so small a board leave it dead every few moves.
Blueprint cramped_level(int moves) {
    return level_of(
        R"("colours": 5, "board": ["????", "????", "????"], "goals": [{"collect": 1, "count": 12}], "moves": )" +
        std::to_string(moves));
}

Blueprint score_level(Score goal) {
    return level_of(R"("colours": 5, "moves": 8, "board": ["?????", "?????", "?????", "?????"], "goals": [{"score": )" +
                    std::to_string(goal) + "}]");
}

} // namespace

TEST_CASE("a tally agrees with the same games played by hand") {
    const Blueprint level = jelly_level(R"("moves": 14)");
    Tally expected;
    for (GameCount number = 5; number < 65; ++number) {
        const GameSeeds seeds = GameSeeds::of(Seed{3}, number);
        Arena game = started(level, seeds.game);
        Random random{seeds.bot};
        for (; !game.is_over(); game.settle()) {
            const Arena seen = game.reseeded(Seed{random.next()});
            REQUIRE(game.play(GreedyBot{}.choose(seen, random)));
        }
        expected.turns += game.moves_played();
        expected.shuffles += game.statistics().shuffles;
        expected.outcomes.add(static_cast<std::size_t>(game.outcome()));
        (game.outcome() == Outcome::won ? expected.winning_scores : expected.losing_scores).add(game.score());
        if (remaining(game, 1) > 0) expected.goals[1].remaining.add(remaining(game, 1));
        for (int cell = 0; cell < 30; ++cell)
            if (game.stage().obstacle({cell / 6, cell % 6}, Layer::floor))
                expected.goals[0].cells.add(static_cast<std::size_t>(cell));
    }
    const Tally tally = tally_of(level, GreedyBot{}, {5, 60}, {.seed = {3}, .horizon = 0});
    REQUIRE(verdict(tally) == Verdict::mixed);
    CHECK(tally.turns == expected.turns);
    CHECK(tally.shuffles == expected.shuffles);
    CHECK(tally.outcomes == expected.outcomes);
    CHECK(tally.winning_scores == expected.winning_scores);
    CHECK(tally.losing_scores == expected.losing_scores);
    CHECK(tally.goals[0].cells == expected.goals[0].cells);
    CHECK(tally.goals[1].remaining == expected.goals[1].remaining);
    CHECK(tally.nearness.total() == tally.losses());
}

TEST_CASE("the win rate for another limit is exactly what that limit gives") {
    const auto check = [](const auto& bot, GameCount games) {
        const Tally tally = tally_of(cramped_level(8), bot, {0, games}, {.horizon = 20});
        REQUIRE(tally.shuffles > games / 2);
        const std::vector<Rate> rates = win_rates_by_limit(tally);
        REQUIRE(rates.size() == 21);
        REQUIRE(rates[8].value < rates[20].value);
        for (const int limit : {5, 8, 9, 14, 20})
            CHECK(win_rate(tally_of(cramped_level(limit), bot, {0, games}, {.horizon = 0})).value ==
                  rates[static_cast<std::size_t>(limit)].value);
    };
    check(RandomBot{}, 300);
    check(GreedyBot{}, 200);
    check(SearchBot{8}, 60);
}

TEST_CASE("the horizon changes only the turns and the later wins") {
    Tally near = tally_of(cramped_level(8), RandomBot{}, {0, 200}, {.horizon = 0});
    const Tally far = tally_of(cramped_level(8), RandomBot{}, {0, 200});
    CHECK(near.terms.horizon == 8);
    CHECK(far.terms.horizon == 18);
    CHECK(near.turns < far.turns);
    near.terms = far.terms;
    near.turns = far.turns;
    near.wins_by_move = far.wins_by_move;
    CHECK(near == far);
}

TEST_CASE("a time limit allows the moves that start within it") {
    const Tally timed = tally_of(jelly_level(R"("seconds": 25)"), GreedyBot{}, {0, 100});
    const Tally counted = tally_of(jelly_level(R"("moves": 13)"), GreedyBot{}, {0, 100});
    CHECK(timed.terms.limit == 13);
    CHECK(timed.wins_by_move == counted.wins_by_move);
    CHECK(timed.count(Outcome::out_of_time) == counted.count(Outcome::out_of_moves));
    CHECK(timed.count(Outcome::out_of_time) > 0);

    const Trial slow{.move_time = std::chrono::seconds{5}};
    CHECK(slow.moves_allowed({9, std::chrono::seconds{25}}) == 5);
    CHECK(slow.moves_allowed({4, std::chrono::seconds{25}}) == 4);
}

TEST_CASE("a game that its level would never end is stopped as unfinished") {
    Blueprint level = score_level(1'000'000'000);
    level.limit = Limit::none();
    const Tally tally = tally_of(level, RandomBot{}, {0, 2});
    CHECK(tally.count(Outcome::undecided) == 2);
    CHECK(tally.turns == 2 * max_horizon);
    CHECK(verdict(tally) == Verdict::cut_off);
}

TEST_CASE("a score goal twice what the best bot reaches is flagged") {
    const Score best = all_scores(tally_of(score_level(1'000'000), SearchBot{}, {0, 30}, {.horizon = 0})).quantile(1);
    const Tally tally = tally_of(score_level(2 * best), SearchBot{}, {0, 30}, {.horizon = 0});
    CHECK(verdict(tally) == Verdict::never_won);
    CHECK(tally.nearness.quantile(0.5) < 50);
    CHECK_FALSE(limit_for(tally, 0.5));
    CHECK_FALSE(suggested_stars(tally));
    CHECK(verdict(tally_of(score_level(10), RandomBot{}, {0, 30})) == Verdict::always_won);
}

TEST_CASE("tallies merge exactly, in any order, and refuse what does not belong") {
    const Blueprint level = jelly_level(R"("moves": 20)");
    const GameRange all{7, 100};
    const Tally whole = tally_of(level, RandomBot{}, all);
    Tally merged = tally_of(level, RandomBot{}, {0, 0});
    for (const int part : {4, 0, 6, 2, 1, 5, 3}) REQUIRE(merged.merge(tally_of(level, RandomBot{}, all.part(part, 7))));
    CHECK(merged == whole);

    CHECK_FALSE(merged.merge(tally_of(level, RandomBot{}, {106, 5})));
    CHECK_FALSE(merged.merge(tally_of(level, RandomBot{}, {200, 5}, {.seed = {1}})));
    CHECK_FALSE(merged.merge(tally_of(level, RandomBot{}, {200, 5}, {.horizon = 21})));
    CHECK(merged == whole);
}

TEST_CASE("any number of threads gives the same tally") {
    const Blueprint level = jelly_level(R"("moves": 20)");
    const auto play = [&](GameRange games) { return play_batch<8, 8, Arcade>(level, RandomBot{}, games); };
    for (const int count : {0, 1, 3, 400}) {
        std::vector<GameCount> progress;
        const auto tally =
            play_in_threads(play, {3, 150}, Threads{count}, [&](GameCount done) { progress.push_back(done); });
        REQUIRE(tally);
        CHECK(*tally == *play({3, 150}));
        CHECK(std::is_sorted(progress.begin(), progress.end()));
        CHECK(progress.back() == 150);
    }
}

TEST_CASE("a stopped run holds exactly the games that it finished") {
    const Blueprint level = jelly_level(R"("moves": 20)");
    StopFlag stop{false};
    const auto play = [&](GameRange games) { return play_batch<8, 8, Arcade>(level, RandomBot{}, games, {}, &stop); };
    const auto tally = play_in_threads(play, {0, max_games}, Threads{3}, [&](GameCount done) { stop = done >= 50; });
    REQUIRE(tally);
    CHECK(tally->games() >= 50);
    Tally again = tally_of(level, RandomBot{}, {});
    for (const GameRange range : tally->numbers.ranges()) REQUIRE(again.merge(tally_of(level, RandomBot{}, range)));
    CHECK(again == *tally);
}

TEST_CASE("what a bot or a progress report throws ends the run, and reaches the caller") {
    struct Failing {
        std::thread::id caller;
        bool on_caller;

        Action choose(const Arena& game, Random& random) const {
            if ((std::this_thread::get_id() == caller) == on_caller) throw std::runtime_error{"no model"};
            return RandomBot{}.choose(game, random);
        }
    };
    const Blueprint level = jelly_level(R"("moves": 20)");
    for (const bool on_caller : {false, true}) {
        const Failing bot{std::this_thread::get_id(), on_caller};
        const auto play = [&](GameRange games) { return play_batch<8, 8, Arcade>(level, bot, games); };
        CHECK_THROWS_WITH_AS(static_cast<void>(play_in_threads(play, {0, max_games}, Threads{3})), "no model",
                             std::runtime_error);
    }
    const auto play = [&](GameRange games) { return play_batch<8, 8, Arcade>(level, RandomBot{}, games); };
    const auto report = [](GameCount /*played*/) { throw std::runtime_error{"no screen"}; };
    CHECK_THROWS_WITH(static_cast<void>(play_in_threads(play, {0, max_games}, Threads{3}, report)), "no screen");
}

TEST_CASE("a bad trial, range, level or bot is refused") {
    struct Clumsy {
        static Action choose(const Arena& /*game*/, Random& /*random*/) { return Action::tap({-1, 0}); }
    };
    Blueprint level = jelly_level(R"("moves": 20)");
    const auto refusal = [&](GameRange games, const Trial& trial = {}) {
        const auto play = [&](GameRange some) { return play_batch<8, 8, Arcade>(level, Clumsy{}, some, trial); };
        return play_in_threads(play, games, Threads{2}).error().reason;
    };
    CHECK(refusal({0, 10}) == Reason::off_board);
    CHECK(refusal({-1, 10}) == Reason::bad_game_range);
    CHECK(refusal({max_games, 1}) == Reason::bad_game_range);
    CHECK(refusal({0, 10}, {.move_time = {}}) == Reason::bad_time);
    CHECK(refusal({0, 10}, {.horizon = max_horizon + 1}) == Reason::bad_move_limit);
    level = level_of(R"("colours": 5, "moves": 8, "board": ["?????????", "?????????"], "goals": [{"score": 9}])");
    CHECK(refusal({0, 10}) == Reason::level_too_large);
}

} // namespace sim_test
