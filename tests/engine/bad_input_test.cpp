// Bad input returns its reason and changes nothing.

#include "support.hpp"

#include <limits>
#include <set>

namespace engine_test {

TEST_CASE("bad input: a position off the board") {
    constexpr int least = std::numeric_limits<int>::min();
    constexpr int most = std::numeric_limits<int>::max();
    const Small game = game_from(opening, {.free_moves = true});
    for (const Position outside : std::initializer_list<Position>{
             {-1, 0}, {0, -1}, {4, 0}, {0, 5}, {256, 0}, {0, 65536}, {least, least}, {most, most}, {least, most}}) {
        check_refused(game, Reason::off_board, Action::tap(outside));
        check_refused(game, Reason::off_board, Action::swap({0, 0}, outside));
        check_refused(game, Reason::off_board, Action::swap(outside, {0, 0}));
        CHECK(!game.legal_actions().contains(Action::swap({0, 0}, outside)));
        CHECK(!game.legal_actions().contains(Action::swap({most, 0}, outside)));
        CHECK(preview(game, Action::swap({0, 0}, outside)).status.reason() == Reason::off_board);

        auto grid = game.grid();
        CHECK(!is_valid_position(grid, outside));
        CHECK(reason_of(get_piece_type(grid, outside)) == Reason::off_board);
        CHECK(set_piece_type(grid, outside, Piece::of(Colour{1})).reason() == Reason::off_board);
        CHECK(swap_type_in_grid(grid, {0, 0}, outside).reason() == Reason::off_board);
        CHECK(swap_type_in_grid(grid, outside, {0, 0}).reason() == Reason::off_board);
        CHECK(get_matches(grid, {outside}).empty());
        CHECK(grid == game.grid());
    }
}

TEST_CASE("bad input: cells that are not neighbours") {
    const Small game = game_from("-2345/34512/11234/25123");
    for (const Position other : std::initializer_list<Position>{{0, 0}, {1, 1}, {0, 2}, {2, 0}, {0, 4}, {3, 0}})
        check_refused(game, Reason::not_neighbours, Action::swap({0, 0}, other));
    check_refused(game, Reason::not_neighbours, Action::swap({0, 4}, {1, 0}));
    check_refused(game, Reason::not_neighbours, Action::swap({0, 0}, {3, 1}));
    check_refused(game, Reason::not_neighbours, Action{{0, 0}, {0, 1}, Action::Type::tap});
}

TEST_CASE("bad input: an empty cell, a swap without a match, a tap on a common piece") {
    const Small game = game_from("-.345/34512/11234/25123");
    check_refused(game, Reason::empty_cell, Action::swap({0, 0}, {0, 1}));
    check_refused(game, Reason::empty_cell, Action::swap({0, 1}, {0, 0}));
    check_refused(game, Reason::empty_cell, Action::tap({0, 1}));
    check_refused(game, Reason::no_match, Action::swap({0, 3}, {0, 4}));
    check_refused(game, Reason::no_match, Action::swap({2, 0}, {2, 1}));
    check_refused(game, Reason::not_tappable, Action::tap({0, 2}));
    // A match elsewhere does not make a swap legal.
    check_refused(game_from("12345/34512/11134/25223"), Reason::no_match, Action::swap({0, 3}, {0, 4}));
}

TEST_CASE("bad input: while paused, and after the end") {
    Small game = game_from(opening);
    game.pause();
    check_refused(game, Reason::paused, first_move);
    game.resume();
    game.advance(60s);
    check_refused(game, Reason::game_over, first_move);
    check_refused(game, Reason::game_over, [](Small& over) { return over.advance(1s); });
}

TEST_CASE("bad input: too few or too many colours") {
    for (const int count : {std::numeric_limits<int>::min(), -1, 0, 2, 9, 256 + 5, 65536 + 5}) {
        const Settings settings{.colours = Colours{count}};
        CHECK(reason_of(Small::create(settings)) == Reason::bad_colour_count);
        CHECK(reason_of(Small::create(settings, grid_from<Small::Board>(opening))) == Reason::bad_colour_count);
        Random random;
        CHECK(reason_of(create_grid<4, 5>(random, Colours{count})) == Reason::bad_colour_count);
        CHECK(random == Random{});
    }
}

TEST_CASE("bad input: a time that is negative or not a number") {
    using Seconds = std::chrono::duration<double>;
    const Small game = game_from(opening);
    check_refused(game, Reason::bad_time, [](Small& copy) { return copy.advance(-1ns); });
    check_refused(game, Reason::bad_time, [](Small& copy) { return copy.advance(std::chrono::hours::min()); });
    for (const double time :
         {-1e-12, std::numeric_limits<double>::quiet_NaN(), -std::numeric_limits<double>::infinity()})
        check_refused(game, Reason::bad_time, [&](Small& copy) { return copy.advance(Seconds{time}); });
}

TEST_CASE("bad input: a limit that leaves no game") {
    const auto check = [](Limit limit, Reason reason) {
        CHECK(reason_of(Small::create({.limit = limit})) == reason);
        CHECK(reason_of(Small::create({.limit = limit}, grid_from<Small::Board>(opening))) == reason);
    };
    for (const int moves : {-1, 0, Limit::most_moves + 1}) check(Limit::of_moves(moves), Reason::bad_move_limit);
    for (const Duration time : {-1ns, 0ns, Duration::max()}) check(Limit::of_time(time), Reason::bad_time);
    check({.moves = Limit::most_moves, .time = Limit::longest_time}, Reason::none);
}

TEST_CASE("bad input: a piece that the grid or the rule set does not have") {
    const auto game = Small::create({}, grid_from<Small::Board>("12345/34^12/11234/25123"));
    CHECK(reason_of(game) == Reason::foreign_piece);
    CHECK(game.error().where == Position{1, 2});

    Grid<4, 5> grid;
    CHECK(set_piece_type(grid, {0, 0}, Piece::of(Colour{9})).reason() == Reason::bad_piece);
    CHECK(set_piece_type(grid, {0, 0}, {Colour{1}, Kind::row}).reason() == Reason::needs_coloured_grid);
    CHECK(grid.occupied().empty());

    CHECK(ScriptedPieces::parse({"12", "3x"}).error().where == Position{1, 1});
}

TEST_CASE("bad input: a board on which no move can exist") {
    using Tiny = Game<2, 2>;
    CHECK(reason_of(Tiny::create()) == Reason::no_move_possible);
    CHECK(reason_of(Tiny::create({}, grid_from<Tiny::Board>("12/31"))) == Reason::no_move_possible);

    // A special is a move, until it is used.
    Tiny game = game_from<Tiny>("-2/31");
    REQUIRE(game.tap({0, 0}));
    game.settle();
    CHECK(game.outcome() == Outcome::no_move_possible);
    check_refused(game, Reason::no_move_possible, [](Tiny& over) { return over.restart(); });
}

TEST_CASE("bad input: every reason has words of its own") {
    std::set<std::string_view> messages;
    for (int reason = 0; reason <= static_cast<int>(Reason::too_many_rows); ++reason)
        CHECK(messages.insert(describe(static_cast<Reason>(reason))).second);
    CHECK(!messages.contains("unknown reason"));
}

} // namespace engine_test
