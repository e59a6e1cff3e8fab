#include "games.hpp"

TEST_CASE("undo and redo walk through every state, boosters included") {
    PlainClassic game = *PlainClassic::create({.seed = Seed{1}, .limit = Limit::of_moves(20)});
    REQUIRE(game.give<Hammer>(1));
    History<PlainClassic> history;
    CHECK_FALSE(history.undo(game));
    CHECK_FALSE(history.redo(game));

    std::vector<Hash> states{state_hash(game)};
    for (int turn = 0; turn < 5; ++turn) {
        REQUIRE((turn == 2 ? history.use(game, hammer, Action::tap({4, 4})) : history.play(game, first_move(game))));
        game.settle();
        states.push_back(state_hash(game));
    }
    CHECK(game.stock<Hammer>() == 0);
    for (std::size_t i = states.size() - 1; i > 0; --i) {
        REQUIRE(history.undo(game));
        CHECK(state_hash(game) == states[i - 1]);
    }
    CHECK(game.stock<Hammer>() == 1);
    CHECK_FALSE(history.can_undo());
    for (std::size_t i = 1; i < states.size(); ++i) {
        REQUIRE(history.redo(game));
        CHECK(state_hash(game) == states[i]);
    }
    CHECK_FALSE(history.can_redo());
}

TEST_CASE("only accepted input is remembered, and only that ends the redo") {
    PlainClassic game = *PlainClassic::create();
    History<PlainClassic> history;
    REQUIRE(history.play(game, first_move(game)));
    REQUIRE(history.undo(game));

    CHECK(history.play(game, Action::swap({0, 0}, {5, 5})) == Status{Reason::not_neighbours});
    CHECK(history.use(game, hammer, Action::tap({0, 0})) == Status{Reason::out_of_stock});
    CHECK_FALSE(history.can_undo());
    CHECK(history.can_redo());
    REQUIRE(history.play(game, first_move(game)));
    CHECK_FALSE(history.can_redo());
    history.clear();
    CHECK_FALSE(history.can_undo());
}

TEST_CASE("a history forgets what is beyond its depth") {
    const auto undoable_of_120 = [](History<PlainClassic> history) {
        PlainClassic game = *PlainClassic::create({.limit = Limit::none()});
        for (int turn = 0; turn < 120; ++turn) {
            REQUIRE(history.play(game, first_move(game)));
            game.settle();
        }
        while (history.undo(game)) {
        }
        return 120 - game.moves_played();
    };
    CHECK(undoable_of_120({}) == 100);
    CHECK(undoable_of_120(History<PlainClassic>{UndoDepth{3}}) == 3);
    CHECK(undoable_of_120(History<PlainClassic>{UndoDepth{0}}) == 0);
}

TEST_CASE("undo keeps the pause and what was bought, and reports the board") {
    PlainClassic game = *PlainClassic::create();
    History<PlainClassic> history;
    REQUIRE(history.play(game, first_move(game)));
    REQUIRE(history.give(game, hammer, 2));
    game.pause();

    Mirror mirror;
    REQUIRE(history.undo(game, mirror));
    CHECK(game.moves_played() == 0);
    CHECK(game.is_paused());
    CHECK(game.stock(hammer) == 2);
    CHECK(difference(mirror, game) == std::nullopt);

    game.resume();
    REQUIRE(history.redo(game));
    CHECK_FALSE(game.is_paused());
    CHECK(game.stock(hammer) == 2);
}

TEST_CASE("a booster that has been taken away cannot be spent by a redo") {
    PlainClassic game = *PlainClassic::create();
    History<PlainClassic> history;
    REQUIRE(history.give(game, hammer, 1));
    REQUIRE(history.use(game, hammer, Action::tap({0, 0})));
    REQUIRE(history.undo(game));
    REQUIRE(history.give(game, hammer, -1));
    CHECK_FALSE(history.can_redo());
}
