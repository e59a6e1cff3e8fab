// The deal, the refill and the shuffle, judged by the model.

#include "scene.hpp"

#include <algorithm>
#include <cmath>

namespace engine_test {
namespace {

void check_playable(Rules rules, const model::Board& board) {
    INFO(model::to_string(board));
    CHECK(model::find_matches(board, model::matching_of(rules)).empty());
    CHECK(!model::legal_actions(rules, board).empty());
}

void check_dealt(Rules rules, const model::Board& board, int colours) {
    check_playable(rules, board);
    CHECK(model::cells_where(board.size(), [&](Position cell) {
              return !board[cell].has_colour() || board[cell].is_special() ||
                     static_cast<int>(board[cell].colour) > colours;
          }).empty());
}

template <int Rows, int Cols, RuleSet R = Classic> void check_small_deals(Rules rules = Rules::classic) {
    Random random;
    for (int number = 0; number < 120; ++number) {
        const auto grid = create_grid<Rows, Cols, R>(random, Colours{3 + number % 6});
        REQUIRE(grid);
        check_dealt(rules, model::board_of(*grid), 3 + number % 6);
    }
}

template <AnyGrid G> std::vector<int> colour_counts(const G& grid) {
    std::vector<int> counts;
    for (int colour = 1; colour <= max_colours; ++colour) counts.push_back(grid.of(nth_colour(colour)).size());
    return counts;
}

template <int Rows, int Cols, RuleSet R> void check_shuffles(Rules rules, int count) {
    Random random;
    for (int number = 0; number < count; ++number) {
        const Colours colours{3 + number % 6};
        auto grid = *create_grid<Rows, Cols, R, GridFor<Rows, Cols, R>::holds>(random, colours);
        if (number % 2 == 1) set_piece_type(grid, {1, 1}, model::special(rules, Kind::row, grid[{1, 1}].colour));
        const auto before = grid;
        REQUIRE(shuffle<R>(grid, random, *Palette::create(colours)));
        check_playable(rules, model::board_of(grid));
        CHECK(grid != before);
        CHECK(colour_counts(grid) == colour_counts(before));
        CHECK(grid.only(grid.specials()) == before.only(before.specials()));
    }
}

} // namespace

TEST_CASE("deal: every size and rule set gets a full board with a move and no match") {
    for (const model::EngineType& type : model::engine_types())
        for (int number = 0; number < (type.size.rows == 32 ? 12 : 60); ++number) {
            const int colours = 3 + number % 6;
            const auto engine =
                type.start({type.rules,
                            model::Board{type.size},
                            {.seed = {static_cast<std::uint64_t>(number)}, .colours = Colours{colours}}});
            REQUIRE(engine.get());
            check_dealt(type.rules, engine->state().board, colours);
        }
}

TEST_CASE("deal: the smallest boards that can have a move get one") {
    check_small_deals<1, 4>();
    check_small_deals<4, 1>();
    check_small_deals<2, 3>();
    check_small_deals<3, 2, Arcade>(Rules::arcade);
}

TEST_CASE("deal: a board that is too small is refused, and draws nothing") {
    Random random;
    CHECK(reason_of(create_grid<1, 1>(random)) == Reason::no_move_possible);
    CHECK(reason_of(create_grid<1, 3>(random)) == Reason::no_move_possible);
    CHECK(reason_of(create_grid<2, 2, Arcade>(random)) == Reason::no_move_possible);
    CHECK(random == Random{});
}

TEST_CASE("refill: in every cell each colour is about as likely as any other") {
    constexpr int boards = 4000;
    for (int colours = min_colours; colours <= max_colours; ++colours) {
        Random random;
        model::Array<int> lasts{{9, 9}};
        for (int number = 0; number < boards; ++number) {
            Grid<9, 9> grid;
            fill_up(grid, random, *Palette::create(Colours{colours}));
            for (const Position cell : grid.of(nth_colour(colours))) ++lasts[cell];
        }
        const double mean = double{boards} / colours;
        const double deviation = std::sqrt(mean * (1 - 1.0 / colours));
        for (const Position cell : model::all_cells({9, 9})) CHECK(std::abs(lasts[cell] - mean) < 5 * deviation);
    }
}

TEST_CASE("refill: weights favour a colour, and a weight of 0 leaves it out") {
    Random random;
    Grid<32, 32> grid;
    fill_up(grid, random, *Palette::create(Colours{5}, std::array{10, 0, 1, 1, 1}));
    const std::vector<int> counts = colour_counts(grid);
    CHECK(2 * counts[0] > 3 * counts[2]);
    CHECK(counts[1] == 0);
    CHECK(get_matches(grid).empty());

    for (const auto& weights : {std::vector{1, 1, 1}, {1, 1, 0, 0}, {1, 1, 1, -1}, {1, 1, 1, 256}})
        CHECK(reason_of(Palette::create(Colours{4}, weights)) == Reason::bad_weights);
}

TEST_CASE("refill: a colour's share rises with its weight, and levels off") {
    const auto pieces_with_weight = [](int weight) {
        Random random;
        int pieces = 0;
        for (int number = 0; number < 200; ++number) {
            Grid<9, 9> grid;
            fill_up(grid, random, *Palette::create(Colours{4}, std::array{weight, 1, 1, 1}));
            pieces += grid.of(Colour{1}).size();
        }
        return pieces;
    };
    CHECK(pieces_with_weight(3) > pieces_with_weight(1));
    CHECK(pieces_with_weight(10) > pieces_with_weight(3));
    // New pieces do not match among themselves, so it stops near one half.
    for (const int weight : {20, 50, Palette::max_weight}) CHECK(pieces_with_weight(weight) > 200 * 81 * 48 / 100);
}

TEST_CASE("shuffle: it keeps the counts and the specials, and leaves a move and no match") {
    check_shuffles<4, 5, Classic>(Rules::classic, 120);
    check_shuffles<9, 9, Arcade>(Rules::arcade, 120);
    check_shuffles<7, 7, Saga>(Rules::saga, 120);
    check_shuffles<32, 32, Classic>(Rules::classic, 12);
    check_shuffles<32, 32, Arcade>(Rules::arcade, 12);
}

TEST_CASE("hint and shuffle follow the rule set in what is a move") {
    const auto square = grid_from<Grid<4, 5>>("11234/15167/23458/67823");
    CHECK(find_hint(square) != Action::swap({1, 1}, {1, 2}));
    CHECK(find_hint<Arcade>(square) == Action::swap({1, 1}, {1, 2}));

    Scene striped{Rules::saga, "(1-)2345/34512/51234/23451", {}, Settings{}};
    CHECK(striped.statistics().shuffles == 1);
    CHECK(striped.state().board[{0, 0}] == Piece{Colour{1}, Kind::row});
    check_playable(Rules::saga, striped.state().board);
}

TEST_CASE("shuffle: it recolours when no order will do, and changes nothing when no colouring will") {
    Random random;
    for (const char* text : {"123/451/234", "111/111/111"}) {
        auto grid = grid_from<Grid<3, 3>>(text);
        REQUIRE(shuffle(grid, random));
        check_dealt(Rules::classic, model::board_of(grid), 5);
    }

    const Random drawn = random;
    auto tiny = grid_from<Grid<2, 2>>("12/31");
    CHECK(shuffle(tiny, random).reason() == Reason::no_move_possible);
    CHECK(to_string(tiny) == "12/31");
    CHECK(random == drawn);
}

} // namespace engine_test
