#include "support.hpp"

#include <algorithm>
#include <limits>

namespace engine_test {
namespace {

template <Booster B> Small holding(std::string_view board, Limit limit = {.moves = 10, .time = 60s}) {
    Small game = game_from(board, {.limit = limit}, one_round());
    REQUIRE(game.give<B>());
    return game;
}

/// Uses a booster, and checks what holds for them all. Returns the board straight afterwards.
template <Booster B> std::string board_after(Small& game, Action aim = {}) {
    EventQueue events;
    game.announce(events);
    const int stock = game.stock<B>();
    const auto moves = game.moves_played();
    CHECK(game.can_use(booster_id<Classic, B>, aim));
    REQUIRE(game.use<B>(aim, events));
    CHECK(game.stock<B>() == stock - 1);
    CHECK(game.moves_played() == moves);

    const auto used = events_of<event::BoosterUsed>(events);
    REQUIRE(used.size() == 1);
    CHECK((used[0].booster == booster_id<Classic, B> && used[0].aim == aim && used[0].status));
    Mirror mirror;
    for (const Event& event : events) mirror(event);
    CHECK(difference(mirror, game).value_or("") == "");
    return to_string(game.grid());
}

template <Booster B> std::string board_after(std::string_view board, Action aim) {
    Small game = holding<B>(board);
    std::string after = board_after<B>(game, aim);
    game.settle();
    CHECK(get_empty_positions(game.grid()).empty());
    CHECK(game.moves_left() == 10);
    CHECK(game.time_left() == Duration{60s});
    return after;
}

template <Booster B> void check_unusable(const Small& game, Reason reason, Action aim = {}) {
    CHECK(game.can_use(booster_id<Classic, B>, aim).reason() == reason);
    EventQueue events;
    check_refused(game, reason, [&](Small& copy) { return copy.use<B>(aim, events); });
    REQUIRE(events.size() == 1);
    CHECK(std::get<event::BoosterUsed>(events[0]).status.reason() == reason);
}

std::string sorted(std::string text) {
    std::sort(text.begin(), text.end());
    return text;
}

} // namespace

TEST_CASE("boosters: the hammer hits one cell, and sets off a special there") {
    CHECK(board_after<Hammer>(opening, Action::tap({0, 0})) == ".2345/34512/11234/25123");
    CHECK(board_after<Hammer>(opening, Action::tap({3, 4})) == "12345/34512/11234/2512.");
    CHECK(board_after<Hammer>("12345/34-12/11234/25123", Action::tap({1, 2})) == "12345/...../11234/25123");
    check_unusable<Hammer>(holding<Hammer>(opening), Reason::off_board, Action::tap({4, 0}));
    check_unusable<Hammer>(holding<Hammer>(".2345/34512/11234/25123"), Reason::nothing_to_hit, Action::tap({0, 0}));
}

TEST_CASE("boosters: row and column") {
    CHECK(board_after<RowBooster>(opening, Action::tap({3, 1})) == "12345/34512/11234/.....");
    CHECK(board_after<ColumnBooster>(opening, Action::tap({1, 4})) == "1234./3451./1123./2512.");
    CHECK(board_after<RowBooster>("1234|/34512/11234/25123", Action::tap({0, 0})) == "...../3451./1123./2512.");
    check_unusable<ColumnBooster>(holding<ColumnBooster>(opening), Reason::off_board, Action::tap({0, -1}));
    check_unusable<RowBooster>(holding<RowBooster>("...../34512/11234/25123"), Reason::nothing_to_hit,
                               Action::tap({0, 2}));
}

TEST_CASE("boosters: a free swap needs no match and fires nothing, but a match that it makes pops") {
    CHECK(board_after<FreeSwap>(opening, Action::swap({0, 0}, {0, 1})) == "21345/34512/11234/25123");
    CHECK(board_after<FreeSwap>("-*345/34512/11234/25123", Action::swap({0, 0}, {0, 1})) == "*-345/34512/11234/25123");

    Small game = holding<FreeSwap>(opening);
    check_unusable<FreeSwap>(game, Reason::not_neighbours, Action::swap({0, 0}, {1, 1}));
    check_unusable<FreeSwap>(game, Reason::not_neighbours, Action::tap({0, 0}));
    check_unusable<FreeSwap>(game, Reason::nothing_to_hit, Action::swap({2, 0}, {2, 1})); // two alike
    check_unusable<FreeSwap>(game, Reason::off_board, Action::swap({0, 0}, {-1, 0}));
    board_after<FreeSwap>(game, first_move);
    game.settle();
    CHECK(game.score() == 7);
}

TEST_CASE("boosters: a board that a free swap leaves dead is shuffled") {
    Small game = holding<FreeSwap>("21312/23123/31231/12312");
    REQUIRE(game.statistics().shuffles == 0);
    board_after<FreeSwap>(game, Action::swap({0, 0}, {0, 1}));
    CHECK(game.statistics().shuffles == 1);
    CHECK(!game.legal_actions().empty());
}

TEST_CASE("boosters: a shuffle keeps the pieces, and the specials in their cells") {
    const std::string before = "*2345/34512/11234/2512-";
    Small game = holding<ShuffleBooster>(before);
    Small moving = game;
    const std::string after = board_after<ShuffleBooster>(game);
    CHECK(after != before);
    CHECK(sorted(after) == sorted(before));
    CHECK((after.front() == '*' && after.back() == '-'));
    CHECK(!game.is_processing());

    moving.play(first_move);
    check_unusable<ShuffleBooster>(moving, Reason::board_moving);
}

TEST_CASE("boosters: extra moves, even after the last") {
    Small game = holding<ExtraMoves>(opening, Limit::of_moves(1));
    Small early = game;
    CHECK(board_after<ExtraMoves>(early) == std::string{opening});
    CHECK(early.moves_left() == 6);

    game.play(first_move);
    Small last_cascade = game;
    board_after<ExtraMoves>(last_cascade);
    last_cascade.settle();
    CHECK(!last_cascade.is_over());

    game.settle();
    REQUIRE(game.outcome() == Outcome::out_of_moves);
    board_after<ExtraMoves>(game);
    CHECK(game.moves_left() == 5);
    CHECK(game.legal_actions().contains(second_move));
    CHECK(game.play(second_move));

    check_unusable<ExtraMoves>(holding<ExtraMoves>(opening, Limit::none()), Reason::no_such_limit);
}

TEST_CASE("boosters: extra time, even after it is up") {
    Small game = holding<ExtraTime>(opening);
    game.give<ExtraTime>();
    game.give<ExtraMoves>();
    board_after<ExtraTime>(game);
    CHECK(game.time_left() == Duration{75s});
    game.advance(1h);
    REQUIRE(game.outcome() == Outcome::out_of_time);
    check_unusable<ExtraMoves>(game, Reason::game_over);
    board_after<ExtraTime>(game);
    CHECK(game.time_left() == Duration{15s});
    CHECK(game.play(first_move));

    check_unusable<ExtraTime>(holding<ExtraTime>(opening, Limit::of_moves(3)), Reason::no_such_limit);
}

TEST_CASE("boosters: during the last cascade, only the one that extends the spent limit is taken") {
    Small game = holding<ExtraMoves>(opening, {.moves = 5, .time = 1s});
    game.give<ExtraTime>();
    game.play(first_move);
    game.advance(1s);
    check_unusable<ExtraMoves>(game, Reason::time_up);
    CHECK(game.can_use(booster_id<Classic, ExtraTime>));
}

TEST_CASE("boosters: specials placed before the start") {
    const auto check = []<Booster B>(B /*booster*/, Kind kind) {
        Small game = holding<B>(opening);
        Small started = game;
        board_after<B>(game);
        CHECK(game.grid().of(kind).size() == 1);
        CHECK(game.grid().differences(started.grid()) == game.grid().of(kind));
        CHECK(game.legal_actions().taps() == game.grid().of(kind));
        CHECK(game.score() == 0);

        started.play(first_move);
        started.settle();
        check_unusable<B>(started, Reason::already_started);
    };
    check(StartLine{}, Kind::row);
    check(StartBomb{}, Kind::blast);
    check(StartColour{}, Kind::colour);
}

TEST_CASE("boosters: one used in mid-cascade joins the rounds, but not on a scored match") {
    Small game = holding<Hammer>(opening);
    game.play(first_move);
    game.step();
    check_unusable<Hammer>(game, Reason::already_matched, Action::tap({2, 0}));
    CHECK(board_after<Hammer>(game, Action::tap({0, 4})) == "1234./34512/11134/25223");
    CHECK(game.next_step() == Step::specials);
}

TEST_CASE("boosters: none can be used while paused, after the end or without stock") {
    Small game = holding<Hammer>(opening);
    check_unusable<RowBooster>(game, Reason::out_of_stock, Action::tap({0, 0}));
    check_refused(game, Reason::unknown_booster, [](Small& copy) { return copy.use(BoosterId{200}); });
    game.pause();
    check_unusable<Hammer>(game, Reason::paused, Action::tap({0, 0}));
    game.resume();
    game.advance(60s);
    check_unusable<Hammer>(game, Reason::game_over, Action::tap({0, 0}));
}

TEST_CASE("boosters: the inventory") {
    Small game = game_from(opening);
    CHECK(game.stock<Hammer>() == 0);
    CHECK(game.give<Hammer>(3));
    CHECK(game.give<Hammer>(-1));
    for (const int count : {-3, 65534, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()})
        check_refused(game, Reason::bad_count, [&](Small& copy) { return copy.give<Hammer>(count); });
    check_refused(game, Reason::unknown_booster, [](Small& copy) { return copy.give(BoosterId{200}, 1); });
    CHECK(game.stock(BoosterId{200}) == 0);
    game.restart();
    CHECK(game.stock<Hammer>() == 2);

    for (const BoosterInfo& booster : boosters_of<Classic>) CHECK(find_booster<Classic>(booster.name) == booster.id);
    CHECK(!find_booster<Classic>("spanner"));
}

} // namespace engine_test
