#include "support.hpp"

TEST_CASE("undo and redo do what a History does, and take input out of the recording") {
    for (DynamicGame& game : saga_levels()) {
        Recorded twin{twin_of(game)};
        History<Recorded<SagaLevel>> history{UndoDepth{4}};
        game.keep_history(UndoDepth{4});
        game.start_recording();
        Random random;
        for (int call = 0; call < 300; ++call) {
            CAPTURE(call);
            EventQueue events;
            EventQueue twin_events;
            const int roll = random.below(20);
            if (roll < 3) {
                REQUIRE(game.undo(events) == history.undo(twin, twin_events));
            } else if (roll < 5) {
                REQUIRE(game.redo(events) == history.redo(twin, twin_events));
            } else if (roll < 7) {
                const int count = random.below(4) - 1;
                REQUIRE(game.give(hammer, count) == history.give(twin, hammer, count));
            } else if (roll < 9) {
                const Action aim = Action::tap({random.below(5), 1});
                REQUIRE(game.use(hammer, aim, events) == history.use(twin, hammer, aim, twin_events));
            } else if (roll < 13) {
                const Action action = game.legal_actions().empty() ? Action{} : random.pick(game.legal_actions());
                REQUIRE(game.play(action, events) == history.play(twin, action, twin_events));
            } else if (game.is_paused()) {
                game.resume();
                twin.resume();
            } else if (roll == 13) {
                game.pause();
                twin.pause();
            } else {
                REQUIRE(game.step(events) == twin.step(twin_events));
            }
            REQUIRE(same_events(events, twin_events));
            REQUIRE(game.replay() == twin.replay());
            REQUIRE(game.can_undo() == history.can_undo());
            REQUIRE(game.can_redo() == history.can_redo());
        }
    }
}

TEST_CASE("there is no history until it is asked for, nor after a depth of 0") {
    DynamicGame game = plain_game();
    play_turns(game, 1);
    CHECK_FALSE(game.undo());
    game.keep_history();
    const Hash before = game.state_hash();
    const Action action = game.legal_actions()[0];
    REQUIRE(game.swap(action.from, action.to));
    CHECK(game.undo());
    CHECK(game.state_hash() == before);
    game.keep_history(UndoDepth{0});
    CHECK_FALSE(game.can_redo());
    play_turns(game, 1);
    CHECK_FALSE(game.can_undo());
}

TEST_CASE("an undo takes back no purchase, and leaves the blueprint where it is") {
    DynamicGame game = busy_game();
    const Blueprint* level = &game.blueprint();
    game.keep_history();
    play_turns(game, 2);
    REQUIRE(game.give(hammer, 3));
    REQUIRE(game.undo());
    CHECK(game.stock(hammer) == 5);
    CHECK(&game.blueprint() == level);
}

TEST_CASE("a new deal, a load and a new depth each clear the history, and leave it on") {
    DynamicGame game = busy_game();
    game.keep_history();
    const std::string save = game.save();
    play_turns(game, 2);
    REQUIRE(game.undo());
    SUBCASE("restart") { REQUIRE(game.restart(Seed{2})); }
    SUBCASE("restart_with") { REQUIRE(game.restart_with({})); }
    SUBCASE("read_save") { REQUIRE(game.read_save(save).empty()); }
    SUBCASE("keep_history") { game.keep_history(UndoDepth{5}); }
    CHECK_FALSE(game.can_undo());
    CHECK_FALSE(game.can_redo());
    play_turns(game, 1);
    CHECK(game.can_undo());
}

TEST_CASE("no undo goes back to before the recording began") {
    DynamicGame game = plain_game();
    game.keep_history();
    play_turns(game, 1);
    game.start_recording();
    CHECK_FALSE(game.undo());
    const DynamicGame start = game;
    play_turns(game, 2);
    CHECK(verified(start.verify(*game.replay())).state_hash() == game.state_hash());
}
