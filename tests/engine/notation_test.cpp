#include "support.hpp"

namespace engine_test {

TEST_CASE("notation: each symbol names its piece") {
    const auto grid = grid_from<Grid<2, 4, Pieces::coloured_specials>>("8.*-/|@^(2-)");
    std::vector<Piece> pieces;
    for_each_cell(grid, [&](Position /*cell*/, Piece piece) { pieces.push_back(piece); });
    CHECK(pieces == std::vector<Piece>{Piece::of(Colour{8}),
                                       {},
                                       Piece::of(Kind::blast),
                                       Piece::of(Kind::row),
                                       Piece::of(Kind::column),
                                       Piece::of(Kind::colour),
                                       Piece::of(Kind::homing),
                                       {Colour{2}, Kind::row}});
}

TEST_CASE("notation: every piece round-trips") {
    using Wide = Grid<max_colours + 1, special_kinds + 1, Pieces::coloured_specials>;
    Wide grid;
    const auto piece_for = [](Position cell) { return Piece{nth_colour(cell.row), static_cast<Kind>(cell.column)}; };
    for (const Position cell : Wide::Cells::all()) REQUIRE(set_piece_type(grid, cell, piece_for(cell)));
    for (const char separator : {'/', '\n'}) {
        const auto again = grid_from<Wide>(to_string(grid, separator));
        for (const Position cell : Wide::Cells::all()) CHECK(again[cell] == piece_for(cell));
    }
}

TEST_CASE("notation: a board as people type it") {
    for (const char* text : {"1-3/4.6", " 1-3 / 4.6 ", "1 - 3\n4 . 6\n", "\xEF\xBB\xBF\r\n1-3\r\n\r\n4.6\r\n",
                             "1-3/\n4.6", "1\t-\t3\r4.6", "1-3/4.6/"})
        CHECK(to_string(grid_from<Grid<2, 3>>(text)) == "1-3/4.6");
}

TEST_CASE("notation: a malformed board says what is wrong and where") {
    const auto check = [](std::string_view text, Reason reason, Position where) {
        INFO(std::string{text});
        const auto grid = parse_grid<2, 3>(text);
        CHECK(reason_of(grid) == reason);
        CHECK(grid.error().where == where);
    };
    check("", Reason::too_few_rows, {0, 0});
    check("123", Reason::too_few_rows, {1, 0});
    check("123/456/123", Reason::too_many_rows, {2, 0});
    check("123/45", Reason::row_too_short, {1, 2});
    check("123//456", Reason::row_too_short, {1, 0});
    check("1234/456", Reason::row_too_long, {0, 3});
    check(std::string(1'000'000, '1'), Reason::row_too_long, {0, 3});
    for (const char symbol : {'0', '9', 'x', ')', '#', '\0', '\xFF'})
        check(std::string{"123/4"} + symbol + "6", Reason::unknown_symbol, {1, 1});
    for (const char* ending : {"(", "(2", "(2-", "(-2)", "(22)", "(2.)", "(9-)", "()"})
        check(std::string{"123/45"} + ending, Reason::unclosed_bracket, {1, 2});
    check("123/45(2-)", Reason::needs_coloured_grid, {1, 2});

    CHECK(parse_grid<2, 3>("123/45").error().message() == "row 1, column 2: the row has too few cells");
}

TEST_CASE("notation: a board may fill only the top left of a grid") {
    const auto grid = parse_grid<3, 4>("12/34", {2, 2});
    REQUIRE(grid);
    CHECK(to_string(*grid) == "12../34../....");
    CHECK(to_string(*grid, '/', {2, 2}) == "12/34");
    CHECK(!parse_grid<3, 4>("12345/12345", {2, 5}));
}

} // namespace engine_test
