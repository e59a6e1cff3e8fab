// Game: settings, steps, time, limits and the end.

#include "support.hpp"

#include <vector>

namespace engine_test {

TEST_CASE("game: by default it has five colours and sixty seconds, and starts at rest") {
    const auto game = Game<9, 7>::create();
    REQUIRE(game);
    CHECK(game->settings().colours == Colours{5});
    CHECK(game->time_left() == Duration{60s});
    CHECK(!game->moves_left());
    CHECK(!game->is_processing());
    CHECK(!game->is_over());
    CHECK(game->statistics() == Statistics{});
    CHECK(game->grid().commons().size() == 63);
    CHECK(!game->legal_actions().empty());
}

TEST_CASE("game: each mode has its number of colours") {
    for (const auto& [mode, count] : {std::pair{Mode::test, 3}, {Mode::easy, 4}, {Mode::normal, 5}, {Mode::hard, 6}}) {
        const auto grid = Game<9, 7>::create({.colours = mode})->grid();
        for (int colour = 1; colour <= max_colours; ++colour)
            CHECK(grid.of(nth_colour(colour)).any() == (colour <= count));
    }
}

TEST_CASE("game: step() does one of the six steps at a time") {
    Small game = game_from(opening, {}, two_rounds());
    CHECK(game.step() == Step::none);
    REQUIRE(game.play(first_move));
    const auto expect = [&](int round, Step step, const std::string& board, Score score) {
        CHECK(game.round() == round);
        CHECK(game.next_step() == step);
        CHECK(game.step() == step);
        CHECK(to_string(game.grid()) == board);
        CHECK(game.score() == score);
    };
    expect(1, Step::score, "12345/34512/11134/25223", 4);
    expect(1, Step::specials, "12345/34512/11134/25223", 4);
    expect(1, Step::matches, "12345/34512/...34/25223", 7);
    expect(1, Step::gravity, "...45/12312/34534/25223", 7);
    expect(1, Step::refill, "54445/12312/34534/25223", 7);
    expect(1, Step::checkpoint, "54445/12312/34534/25223", 7);
    expect(2, Step::score, "54445/12312/34534/25223", 12);
    game.settle();
    expect(0, Step::none, "51235/12312/34534/25223", 15);
}

TEST_CASE("game: it starts from an unsettled board running, and from a dead one as told") {
    CHECK(game_from("11145/34512/21234/25123").next_step() == Step::score);
    CHECK(game_from(".2345/34512/11234/25123").next_step() == Step::score);

    const std::string dead = "12345/34512/51234/23451";
    const Small kept = game_from(dead, {.shuffle = false});
    CHECK(to_string(kept.grid()) == dead);
    CHECK(kept.legal_actions().empty());
    CHECK(!kept.is_over());
    CHECK(!game_from(dead).legal_actions().empty());
}

TEST_CASE("game: a script gives each column its pieces in order, and then leaves them to chance") {
    Small game = game_from("..345/..512/.1234/25123", {.colours = Colours{3}}, script({"8.-", "7"}));
    while (game.step() != Step::refill) {
    }
    const auto at = [&](int row, int column) { return to_string(game.grid()[{row, column}]); };
    CHECK(at(2, 0) + at(0, 0) + at(1, 1) == "8-7");
    for (const std::string& drawn : {at(1, 0), at(0, 1)}) CHECK((drawn >= "1" && drawn <= "3"));
}

TEST_CASE("game: with free moves any two neighbours swap") {
    Small game = game_from(opening, {.free_moves = true});
    CHECK(game.legal_actions().size() == 3 * 5 + 4 * 4);
    REQUIRE(game.swap({0, 0}, {0, 1}));
    game.settle();
    CHECK(to_string(game.grid()) == "21345/34512/11234/25123");
    CHECK(game.score() == 0);
    CHECK(game.moves_played() == 1);
    check_refused(game, Reason::not_neighbours, Action::swap({0, 0}, {1, 1}));
    check_refused(game, Reason::not_tappable, Action::tap({0, 0}));
}

TEST_CASE("game: the countdown runs on the time that the host passes") {
    Small game = game_from(opening);
    EventQueue events;
    CHECK(game.advance(1500ms, events));
    CHECK(game.advance(std::chrono::duration<float>{0.5F}, events));
    CHECK(game.advance(0s, events));
    CHECK(game.elapsed() == 2s);
    CHECK(game.advance(58s - 1ns, events));
    CHECK(game.time_left() == 1ns);
    CHECK(events.empty());

    CHECK(game.advance(1h, events));
    CHECK(game.elapsed() == 60s);
    CHECK(game.is_over());
    REQUIRE(events.size() == 2);
    CHECK(std::holds_alternative<event::TimeUp>(events[0]));
    CHECK(events_of<event::GameOver>(events).at(0).outcome == Outcome::out_of_time);
    CHECK(game.legal_actions().empty());
}

TEST_CASE("game: when time is up input stops at once, and the cascade still scores") {
    Small game = game_from(opening, {}, two_rounds());
    EventQueue events;
    game.play(first_move);
    game.advance(60s, events);
    CHECK(events_of<event::TimeUp>(events).size() == 1);
    CHECK(!game.is_over());
    CHECK(game.legal_actions().empty());
    check_refused(game, Reason::time_up, second_move);

    game.settle(events);
    CHECK(game.is_over());
    REQUIRE(events_of<event::GameOver>(events).size() == 1);
    CHECK(std::get<event::GameOver>(events[events.size() - 1]).score == 15);
}

TEST_CASE("game: a pause between any two steps stops the clock, the processor and input") {
    Small game = game_from(opening, {}, two_rounds());
    game.play(first_move);
    for (int steps = 0; steps <= 12; ++steps) {
        game.pause();
        game.pause();
        const Small paused = game;
        CHECK(game.is_paused());
        CHECK(game.advance(1s).reason() == Reason::paused);
        CHECK(game.play(second_move).reason() == Reason::paused);
        CHECK(game.legal_actions().empty());
        CHECK(game.step() == Step::none);
        game.settle();
        CHECK(!difference(game, paused));
        game.resume();
        CHECK((game.step() != Step::none) == (steps < 12));
    }
    CHECK(game.score() == 15);
    CHECK(game.elapsed() == 0s);
    CHECK(game.play(second_move));
}

TEST_CASE("game: a move limit counts accepted actions, and ends the game after the last cascade") {
    Small game = game_from(opening, {.limit = Limit::of_moves(1)}, two_rounds());
    CHECK(!game.time_left());
    CHECK(!game.swap({0, 0}, {0, 1}));
    CHECK(game.moves_left() == 1);
    REQUIRE(game.play(first_move));
    CHECK(game.moves_left() == 0);
    CHECK(!game.is_over());
    check_refused(game, Reason::no_moves_left, second_move);
    game.settle();
    CHECK(game.outcome() == Outcome::out_of_moves);
    CHECK(game.score() == 15);
}

TEST_CASE("game: with both limits the first ends it, and with neither nothing does") {
    Small timed = game_from(opening, {.limit = {.moves = 1, .time = 5s}}, one_round());
    Small counted = timed;
    timed.advance(5s);
    CHECK(timed.outcome() == Outcome::out_of_time);
    counted.play(first_move);
    counted.settle();
    CHECK(counted.outcome() == Outcome::out_of_moves);

    Small endless = game_from(opening, {.limit = Limit::none()});
    for (int turn = 0; turn < 200; ++turn) {
        REQUIRE(endless.advance(std::chrono::hours::max()));
        REQUIRE(endless.play(endless.legal_actions()[0]));
        endless.settle();
    }
    CHECK(endless.elapsed() > 0s);
    CHECK(endless.moves_played() == 200);
    CHECK(!endless.is_over());
}

TEST_CASE("game: the grade needs more than 0.8, 8 and 16 points a second") {
    for (const auto& [score, expected] :
         {std::pair{0, 0}, {48, 0}, {49, 1}, {480, 1}, {481, 2}, {960, 2}, {961, 3}, {1'000'000'000, 3}})
        CHECK(grade(score, 60s) == expected);
    CHECK(grade(100, 0s) == 0);

    Small game = game_from(opening, {}, two_rounds());
    game.play(first_move);
    game.settle();
    game.advance(1s);
    CHECK(game.grade() == 2);
    game.advance(1s);
    CHECK(game.grade() == 1);
}

TEST_CASE("game: a restart is a new game with the same settings, from any state") {
    const Settings settings{.seed = {1}, .colours = Mode::hard, .limit = {.moves = 3, .time = 9s}};
    Settings reseeded = settings;
    reseeded.seed = {2};
    const Small fresh = *Small::create(reseeded, two_rounds());

    Small running = game_from(opening, settings, two_rounds());
    running.play(first_move);
    while (running.round() == 1) running.step();
    Small paused = running;
    paused.pause();
    Small over = running;
    over.advance(9s);
    over.settle();
    for (Small game : {running, paused, over}) {
        REQUIRE(game.restart(Seed{2}));
        CHECK(std::string{difference(game, fresh).value_or("")} == "");
    }

    Small again = fresh;
    again.restart();
    const auto second_board = again.grid();
    again.restart();
    CHECK(second_board != fresh.grid());
    CHECK(second_board != again.grid());
}

TEST_CASE("game: one seed is one game, and a reseeded copy has another future") {
    const auto play_out = [](Game<9, 7> game) {
        for (int turn = 0; turn < 10; ++turn) {
            game.play(game.legal_actions()[0]);
            game.settle();
        }
        return to_string(game.grid());
    };
    const auto game = *Game<9, 7>::create({.seed = {7}});
    CHECK(play_out(game) == play_out(*Game<9, 7>::create({.seed = {7}})));
    CHECK(play_out(game) != play_out(*Game<9, 7>::create({.seed = {8}})));
    CHECK(game.reseeded(Seed{9}).grid() == game.grid());
    CHECK(play_out(game) != play_out(game.reseeded(Seed{9})));
    CHECK(game_from(opening, {}, one_round()).reseeded(Seed{9}).source().empty());
}

} // namespace engine_test
