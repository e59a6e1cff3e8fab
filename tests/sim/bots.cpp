#include "support.hpp"

#include <set>

namespace sim_test {
namespace {

/// The same position with another future, and a script in which every new piece is colour 1.
Arena with_other_future(const Arena& game, Seed seed) {
    Arena other = game.reseeded(seed);
    other.source() = ScriptedPieces{ScriptedPieces::Columns(8, std::vector(20, Piece::of(nth_colour(1))))};
    return other;
}

template <class B> void check_blind_to_refills(const B& bot) {
    const Blueprint level = jelly_level(R"("moves": 30)");
    int futures_that_differ = 0;
    int turns = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed)
        for (Arena game = started(level, Seed{seed}); !game.is_over(); ++turns) {
            Arena other = with_other_future(game, Seed{1000 + seed});
            Random chance{Seed{static_cast<std::uint64_t>(turns)}};
            Random same = chance;
            const Action action = bot.choose(game, chance);
            REQUIRE(bot.choose(other, same) == action);
            for (Arena* played : {&game, &other}) {
                REQUIRE(played->play(action));
                played->settle();
            }
            futures_that_differ += game.grid() != other.grid() ? 1 : 0;
        }
    CHECK(futures_that_differ > turns * 9 / 10);
}

Action greedy_choice(const std::string& keys) {
    Random random;
    return GreedyBot{}.choose(started(level_of(R"("moves": 9, "colours": 8, )" + keys), {}), random);
}

} // namespace

TEST_CASE("no bot's choice depends on the game's future refills") {
    check_blind_to_refills(RandomBot{});
    check_blind_to_refills(GreedyBot{});
    check_blind_to_refills(SearchBot{12});
}

TEST_CASE("a batch hides the future from a user's bot too") {
    // It plays its move on the game it was shown, and counts how often the next board is the one it foresaw.
    struct Seer {
        int* foreseen;
        Arena::Board expected{};

        Action choose(const Arena& game, Random& /*random*/) {
            *foreseen += game.grid() == expected ? 1 : 0;
            Arena ahead = game;
            ahead.play(game.legal_actions()[0]);
            ahead.settle();
            expected = ahead.grid();
            return game.legal_actions()[0];
        }
    };
    int foreseen = 0;
    const Tally tally = tally_of(jelly_level(R"("moves": 10)"), Seer{&foreseen}, {0, 30});
    CHECK(tally.turns > 300);
    CHECK(foreseen < tally.turns / 20);
}

TEST_CASE("greedy serves the goal, makes specials and defuses countdowns") {
    // The only moves are (0,2)-(0,3) and (2,2)-(2,3).
    const std::string two_moves = R"("board": ["11314", "56786", "22425"], )";
    CHECK(greedy_choice(two_moves + R"("goals": [{"collect": 1, "count": 9}])").from.row == 0);
    CHECK(greedy_choice(two_moves + R"("goals": [{"collect": 2, "count": 9}])").from.row == 2);
    CHECK(greedy_choice(R"("board": ["11314", "56186", "22425"], "goals": [{"collect": 8, "count": 9}])") ==
          Action::swap({0, 2}, {1, 2}));
    CHECK(greedy_choice(R"("board": ["t1314", "56786", "22425"], "goals": [{"collect": 2, "count": 9}],
        "legend": {"t": {"obstacle": "countdown", "moves": 2, "piece": "1"}})")
              .from.row == 0);
}

TEST_CASE("a combo is tried in both directions") {
    // Two line specials clear the column in which the drag ends.
    const std::string board = R"("board": ["1234", "5-|6", "7812"], "legend": {"j": {"obstacle": "jelly"}},
        "goals": [{"clear": "jelly"}], )";
    CHECK(greedy_choice(board + R"("floor": [".j..", "j..j", ".j.."])") == Action::swap({1, 2}, {1, 1}));
    CHECK(greedy_choice(board + R"("floor": ["..j.", "j..j", "..j."])") == Action::swap({1, 1}, {1, 2}));

    const Arena game =
        started(level_of(R"("moves": 9, "colours": 8, )" + board + R"("floor": ["j...", "....", "...."])"), {});
    std::set<int> chosen;
    Random random;
    for (int i = 0; i < 500; ++i) chosen.insert(*ActionSpace{game.size()}.id(RandomBot{}.choose(game, random)));
    CHECK(static_cast<int>(chosen.size()) == game.legal_actions().size() + 1);
}

TEST_CASE("the bots play a game without a level for points") {
    const auto points = [](auto bot) {
        Score sum = 0;
        Random random;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            auto game = *Game<6, 6>::create({.seed = {seed}, .limit = Limit::of_moves(15)});
            for (; !game.is_over(); game.settle()) REQUIRE(game.play(bot.choose(game, random)));
            sum += game.score();
        }
        return sum;
    };
    CHECK(points(RandomBot{}) < points(GreedyBot{}));
    CHECK(points(GreedyBot{}) < points(SearchBot{}));
}

TEST_CASE("search without a budget plays as greedy does") {
    const Arena game = started(jelly_level(R"("moves": 10)"), {});
    for (const int budget : {-5, 0, 1}) {
        Random random;
        Random same;
        CHECK(SearchBot{budget}.choose(game, random) == GreedyBot{}.choose(game, same));
    }
}

} // namespace sim_test
