// The free functions by example; ../model compares them on random boards.

#include "support.hpp"

#include <type_traits>

namespace engine_test {
namespace {

template <class... Arguments>
concept GetsMatches = requires(Grid<3, 4> grid, Arguments... arguments) { get_matches(grid, arguments...); };

static_assert(GetsMatches<MinLength> && !GetsMatches<int>);
static_assert(std::is_trivially_copyable_v<Grid<9, 7>> && std::is_trivially_copyable_v<Game<9, 7>>);
static_assert(sizeof(Grid<9, 7>) == 4 * sizeof(std::uint64_t));
#ifndef _MSC_VER // where empty members take room
static_assert(sizeof(Game<9, 7>) <= 264);
#endif

template <int Rows, int Cols> constexpr auto worked_grid() {
    Random random{Seed{3}};
    auto grid = *create_grid<Rows, Cols>(random);
    const Action action = *find_hint(grid);
    swap_type_in_grid(grid, action.from, action.to);
    for (const Match match : get_matches(grid))
        for (const Position cell : match) set_piece_type(grid, cell, {});
    apply_gravity(grid);
    fill_up(grid, random);
    shuffle(grid, random);
    return grid;
}

constexpr Statistics worked_game() {
    auto game = *Game<9, 7>::create({.colours = Mode::easy, .limit = Limit::of_moves(3)});
    while (!game.is_over()) {
        game.play(game.legal_actions()[0]);
        game.settle();
    }
    return game.statistics();
}

} // namespace

TEST_CASE("grid: the first example of the API") {
    auto parsed = match3::parse_grid<3, 4>("1211/2134/3142");
    REQUIRE(parsed);
    match3::Grid<3, 4> grid = match3::clone_grid(*parsed);
    match3::Position from{0, 0};
    match3::Position to{0, 1};
    match3::swap_type_in_grid(grid, from, to);
    std::string cells;
    for (auto match : match3::get_matches(grid))
        for (match3::Position cell : match) cells += detail::name_of(cell);
    CHECK(cells == "(0,1)(0,2)(0,3)(0,1)(1,1)(2,1)");
    CHECK(match3::get_matches(grid, {from, to}).size() == 2);
    match3::apply_gravity(grid);
    CHECK(match3::to_string(grid) == "2111/2134/3142");
    CHECK(match3::to_string(*parsed) == "1211/2134/3142");
}

TEST_CASE("grid: results own their data, so temporaries cannot dangle") {
    std::vector<Match> matches;
    for (const Match match : get_matches(*parse_grid<3, 4>("1111/2134/3142"), std::vector<Position>{{2, 1}}))
        matches.push_back(match);
    CHECK(matches == std::vector<Match>{{{0, 1}, 3, Shape::vertical}});

    std::vector<Action> actions;
    for (const Action action : legal_actions(*parse_grid<3, 4>("1123/3415/5678"))) actions.push_back(action);
    CHECK(actions == std::vector{Action::swap({0, 2}, {1, 2})});
}

TEST_CASE("grid: a filter and a minimum length") {
    const auto grid = grid_from<Grid<3, 4>>("1111/---2/...2");
    CHECK(get_matches(grid).size() == 2);
    CHECK(get_matches(grid)[1] == Match{{1, 0}, 3, Shape::horizontal});
    CHECK(get_matches(grid, MinLength{4}).size() == 1);
    CHECK(get_matches(grid, MinLength{2}).size() == 3);
    CHECK(get_matches(grid, MinLength{1'000'000'000}).empty());
    CHECK(get_matches(grid, {{1, 2}, {1, 1}}).size() == 1);
    CHECK(get_matches(grid, {{1, 2}}, MinLength{4}).empty());
    CHECK(get_matches(grid, std::vector<Position>{}).empty());
    CHECK(get_matches<Arcade>(grid).size() == 1);
}

TEST_CASE("grid: pieces are read and written one by one") {
    Grid<3, 4> grid;
    CHECK(get_empty_positions(grid).size() == 12);
    CHECK(set_piece_type(grid, {2, 3}, Piece::of(Colour{8})));
    CHECK(set_piece_type(grid, {2, 3}, Piece::of(Kind::blast)));
    CHECK(*get_piece_type(grid, {2, 3}) == Piece::of(Kind::blast));
    CHECK(swap_type_in_grid(grid, {2, 3}, {0, 0}));
    CHECK(swap_type_in_grid(grid, {0, 0}, {0, 0}));
    CHECK(to_string(grid) == "*.../..../....");
}

TEST_CASE("grid: gravity reports what fell where") {
    auto grid = grid_from<Grid<3, 4>>("12../.-.3/...4");
    const auto falls = apply_gravity(grid);
    CHECK(to_string(grid) == "..../.2.3/1-.4");
    REQUIRE(falls.size() == 3);
    CHECK(falls[0] == Fall{{0, 0}, {2, 0}});
    CHECK(falls[1] == Fall{{1, 1}, {2, 1}});
    CHECK(falls.destination({0, 1}) == Position{1, 1});
    CHECK(apply_gravity(grid).empty());
}

TEST_CASE("grid: constant evaluation gives what the running program does") {
    constexpr auto one_word = worked_grid<4, 5>();
    constexpr auto two_words = worked_grid<9, 9>();
    constexpr Statistics statistics = worked_game();
    static_assert(get_matches(one_word).empty() && !is_dead(two_words) && statistics.matches >= 3);
    static_assert(get_matches(*parse_grid<3, 4>("2111/2134/3142")).size() == 2);

    // Through volatile pointers, so that the compiler cannot fold these as well.
    const volatile auto small_at_run_time = &worked_grid<4, 5>;
    const volatile auto large_at_run_time = &worked_grid<9, 9>;
    const volatile auto game_at_run_time = &worked_game;
    CHECK(small_at_run_time() == one_word);
    CHECK(large_at_run_time() == two_words);
    CHECK(game_at_run_time() == statistics);
}

} // namespace engine_test
