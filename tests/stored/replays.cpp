#include "games.hpp"

namespace {

using RecordedClassic = Recorded<PlainClassic>;
constexpr Settings replay_settings{.seed = Seed{7}, .limit = Limit::of_moves(6)};

RecordedClassic six_moves() {
    RecordedClassic game = *RecordedClassic::create(replay_settings);
    while (!game.is_over()) {
        REQUIRE(game.play(first_move(game)));
        game.settle();
    }
    return game;
}

std::string verdict(const Replay& replay, const Terms& terms = {}, const Settings& settings = replay_settings) {
    const auto end = verify(replay, *PlainClassic::create(settings), terms);
    return end ? "accepted" : end.error().message();
}

} // namespace

TEST_CASE("a replay of any game, through its file, ends where the game did") {
    int moving_inputs = 0;
    for_each_game(3, [&]<class G>(const G& start) {
        Recorded<G> game{start};
        Random random{start.settings().seed};
        for (int call = 0; call < 900; ++call) {
            act_erratically(game, random);
            if (call % 300 != 299) continue;
            const Replay replay = game.replay();
            REQUIRE(loaded(read_replay(write_replay(replay))).replay == replay);
            const auto end = verify(replay, start, {.any_boosters = true});
            REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
            REQUIRE(difference(*end, game.plain()) == std::nullopt);
        }
        for (const Input& input : game.replay().inputs) moving_inputs += input.steps > 0 ? 1 : 0;
    });
    CHECK(moving_inputs > 100);
}

TEST_CASE("a minute at 60 frames a second records its moves and the moment that time ran out") {
    RecordedClassic game = *RecordedClassic::create();
    for (int frame = 0; !game.is_over(); ++frame) {
        game.advance(std::chrono::duration<double>{1.0 / 60});
        game.resume();
        if (frame % 10 == 0) game.step();
        if (frame % 120 == 119 && !game.legal_actions().empty()) game.play(first_move(game));
    }
    const Replay replay = game.replay();
    CHECK(game.moves_played() > 20);
    CHECK(std::ssize(replay.inputs) == game.moves_played() + 2);
    CHECK(replay.inputs[replay.inputs.size() - 2].type == Input::Type::time_up);
    CHECK(write_replay(replay).size() < 6000);
    CHECK(verdict(replay, {}, {}) == "accepted");
}

TEST_CASE("undone and refused input is not in the replay") {
    RecordedClassic game = *RecordedClassic::create(replay_settings);
    History<RecordedClassic> history;
    while (!game.is_over()) {
        CHECK_FALSE(game.swap({0, 0}, {3, 3}));
        REQUIRE(history.play(game, game.legal_actions()[game.legal_actions().size() - 1]));
        game.settle();
        REQUIRE(history.undo(game));
        REQUIRE(history.play(game, first_move(game)));
        game.settle();
        REQUIRE(history.undo(game));
        REQUIRE(history.redo(game));
    }
    CHECK(game.replay() == six_moves().replay());
}

TEST_CASE("a restart begins a new recording, with the inventory that is left") {
    RecordedClassic game = six_moves();
    REQUIRE(game.give<Hammer>(2));
    REQUIRE(game.restart(replay_settings.seed));
    CHECK(game.replay().inputs.size() == 1);
    CHECK(verdict(game.replay()) == "starting with 2 hammer takes more boosters than the player is allowed");
    CHECK(verdict(game.replay(), {.boosters = {{"hammer", 2}}}) == "accepted");
    REQUIRE(game.give<Hammer>(1));
    CHECK(verdict(game.replay(), {.boosters = {{"hammer", 2}}}) ==
          "input 0 [give 1 hammer] takes more boosters than the player is allowed");
}

TEST_CASE("verifying names the first input that diverges") {
    Replay replay = six_moves().replay();
    REQUIRE(verdict(replay) == "accepted");
    replay.inputs[5].hash = {};
    const std::string third = "input 3 [" + to_string(replay.inputs[3]) + "] ";
    std::string expected;
    SUBCASE("another state") {
        ++replay.inputs[3].hash.value;
        expected = third + "leads to the state";
    }
    SUBCASE("another time") {
        replay.inputs[3].wait = Duration{1};
        expected = third + "leads to the state";
    }
    SUBCASE("negative time") {
        replay.inputs[3].wait = Duration{-1};
        expected = third + "comes after time that could not pass";
    }
    SUBCASE("more steps than the cascade has") {
        replay.inputs[3].steps = 1'000'000'000;
        expected = third + "should come while the board moves";
    }
    SUBCASE("a move off the board") {
        replay.inputs[3].action = Action::tap({9, 0});
        expected = "input 3 [tap (9,0)] is refused: the position is off the board";
    }
    SUBCASE("a booster that there is not") {
        replay.inputs[3] = {.type = Input::Type::booster, .booster = "wand"};
        expected = "input 3 [use wand] is refused: the rule set has no such booster";
    }
    SUBCASE("time up without a clock") {
        replay.inputs[3].type = Input::Type::time_up;
        expected = "input 3 [time-up] is refused";
    }
    CHECK(verdict(replay).substr(0, expected.size()) == expected);
}

TEST_CASE("verifying takes neither the start nor the claims on trust, and its work is bounded") {
    Replay replay = six_moves().replay();
    CHECK(mentions(verdict(replay, {}, {.seed = Seed{8}, .limit = replay_settings.limit}), "the seed 7, not 8"));
    CHECK(mentions(verdict(replay, {}, {.seed = Seed{7}, .limit = Limit::of_moves(5)}), "other colours, limits"));
    CHECK(mentions(verdict(replay, {.most_steps = 20}), "beyond the limit of 20 steps"));
    CHECK(mentions(verify(replay, *PlainSaga::create(replay_settings)).error().message(), "rule set \"classic\""));

    PlainClassic ahead = *PlainClassic::create(replay_settings);
    REQUIRE(ahead.play(first_move(ahead)));
    CHECK(mentions(verdict(RecordedClassic{ahead}.replay()), "starts from another position"));

    replay.outcome = Outcome::won;
    CHECK(verdict(replay) == "it claims the outcome won, but is out-of-moves");
    replay.score = 999'999;
    CHECK(mentions(verdict(replay), "it claims 999999 points"));
}

TEST_CASE("a long recording is freed without deep recursion, and its copy keeps the shared part") {
    detail::InputLog log;
    log.append({.count = 1});
    const detail::InputLog copy = log;
    for (int i = 0; i < 300'000; ++i) log.append({});
    log = {};
    CHECK(copy.to_vector() == std::vector<Input>{{.count = 1}});
}

TEST_CASE("a file holds 100,000 inputs, and one that is too large to load is not written") {
    Replay replay = six_moves().replay();
    Input move = replay.inputs.front();
    move.wait = std::chrono::minutes{1};
    move.steps = 100;
    replay.inputs.insert(replay.inputs.begin(), 100'000, move);
    CHECK(loaded(read_replay(write_replay(replay))).replay == replay);

    replay.inputs.resize(1);
    replay.inputs.front().booster.assign(max_stored_bytes, 'x');
    CHECK(mentions(to_string(save_replay("too-large.json", replay)), "too large"));
    CHECK_FALSE(std::filesystem::exists("too-large.json"));
}
