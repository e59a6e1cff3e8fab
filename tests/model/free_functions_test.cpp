#include "random_board.hpp"

#include <match3/algorithm/commonest.hpp>
#include <match3/algorithm/find_hint.hpp>
#include <match3/algorithm/gravity.hpp>
#include <match3/algorithm/match_list.hpp>
#include <match3/algorithm/refill.hpp>
#include <match3/rules/arcade.hpp>
#include <match3/rules/classic.hpp>
#include <match3/rules/saga.hpp>

#include <doctest/doctest.h>

#include <optional>

namespace model {
namespace {

struct Question {
    Board board;
    Positions filter;
    int min_length;
    match3::Colours colours;
};

/// What the free functions say of one board.
struct Answers {
    std::string text;
    Board reparsed;
    std::vector<Match> matches;
    std::vector<Match> filtered;
    std::vector<Action> legal;
    std::vector<Action> free;
    bool dead;
    std::optional<Action> hint;
    Colour commonest;
    Positions empty;
    std::vector<Fall> falls;
    Board fallen;
    Board filled;
};

template <class Range> auto listed(const Range& range) {
    std::vector<decltype(*range.begin())> items;
    for (const auto item : range) items.push_back(item);
    return items;
}

template <int Rows, int Cols, match3::RuleSet R> Answers ask(const Question& question, match3::Random& random) {
    using Grid = match3::GridFor<Rows, Cols, R>;
    const auto grid = grid_of<Grid>(question.board);
    Grid fallen = grid;
    Grid filled = grid;
    match3::fill_up<R>(filled, random, *match3::Palette::create(question.colours));
    return {match3::to_string(grid),
            board_of(*match3::parse_grid<Rows, Cols, Grid::holds>(to_string(question.board))),
            listed(match3::get_matches<R>(grid)),
            listed(match3::get_matches<R>(grid, question.filter, match3::MinLength{question.min_length})),
            listed(match3::legal_actions<R>(grid)),
            listed(match3::detail::free_actions<R>(grid)),
            match3::is_dead<R>(grid),
            match3::find_hint<R>(grid),
            match3::commonest_colour(grid),
            listed(match3::get_empty_positions(grid)),
            listed(match3::apply_gravity(fallen)),
            board_of(fallen),
            board_of(filled)};
}

void check_matches(Rules rules, const Question& question, const Answers& answers) {
    CHECK(answers.matches == find_matches(question.board, matching_of(rules)));
    std::vector<Match> filtered = find_matches(question.board, matching_of(rules), question.min_length);
    std::erase_if(filtered, [&](const Match& match) {
        return std::none_of(match.begin(), match.end(), [&](Position cell) { return contains(question.filter, cell); });
    });
    CHECK(answers.filtered == filtered);
}

void check_actions(Rules rules, const Board& board, const Answers& answers, match3::Random& random) {
    const std::vector<Action> legal = legal_actions(rules, board);
    CHECK(answers.legal == legal);
    CHECK(answers.free == legal_actions(rules, board, true));
    CHECK(answers.dead == legal.empty());
    REQUIRE(answers.hint.has_value() == !legal.empty());
    if (!answers.hint) return;
    const auto matched_cells = [&](Action action) {
        Board after = board;
        std::swap(after[action.from], after[action.to]);
        return cells_of(find_matches(after, matching_of(rules)), after.size()).size();
    };
    CHECK(std::count(legal.begin(), legal.end(), *answers.hint) == 1);
    for (int rival = 0; rival < 3; ++rival) CHECK(matched_cells(*answers.hint) >= matched_cells(random.pick(legal)));
}

void check_falling(Rules rules, const Question& question, const Answers& answers) {
    const Board& board = question.board;
    CHECK(answers.empty == cells_where(board.size(), [&](Position cell) { return board[cell].is_empty(); }));
    Board fallen = board;
    CHECK(answers.falls == apply_gravity(fallen));
    CHECK(answers.fallen == fallen);

    Board old = answers.filled;
    Board fresh{board.size()};
    for (const Position cell : answers.empty) std::swap(old[cell], fresh[cell]);
    CHECK(old == board);
    CHECK(find_matches(fresh, matching_of(rules)).empty());
    CHECK(answers.empty == cells_where(board.size(), [&](Position cell) {
              return fresh[cell].has_colour() && !fresh[cell].is_special() &&
                     static_cast<int>(fresh[cell].colour) <= question.colours.count;
          }));
}

void compare(Rules rules, Size size, Answers (*ask_engine)(const Question&, match3::Random&)) {
    match3::Random random{{1}};
    const int boards = std::max(18, 12'000 / (20 + size.rows * size.columns));
    for (int number = 0; number < boards; ++number) {
        const match3::Colours colours{3 + number % 6};
        Question question{random_board(rules, size, colours, random), {}, 1 + random.below(6), colours};
        for (int count = random.below(size.rows * size.columns / 2); count > 0; --count)
            question.filter.push_back({random.below(size.rows + 2) - 1, random.below(size.columns + 2) - 1});
        const std::string text = to_string(question.board);
        INFO(text, ", minimum length ", question.min_length);

        const Answers answers = ask_engine(question, random);
        CHECK(answers.text == text);
        CHECK(answers.reparsed == question.board);
        CHECK(answers.commonest == commonest_colour(question.board));
        check_matches(rules, question, answers);
        check_actions(rules, question.board, answers, random);
        check_falling(rules, question, answers);
    }
}

template <int Rows, int Cols, match3::RuleSet R = match3::Classic> void compare(Rules rules = Rules::classic) {
    compare(rules, {Rows, Cols}, &ask<Rows, Cols, R>);
}

} // namespace

TEST_CASE("the free functions agree with the model under the classic rules") {
    compare<9, 7>();
    compare<8, 8>();
    compare<5, 13>();
    compare<8, 16>();
    compare<10, 13>();
    compare<1, 32>();
    compare<32, 1>();
    compare<32, 32>();
}

TEST_CASE("the free functions agree with the model under the arcade rules") {
    compare<8, 8, match3::Arcade>(Rules::arcade);
    compare<10, 13, match3::Arcade>(Rules::arcade);
    compare<1, 32, match3::Arcade>(Rules::arcade);
    compare<32, 32, match3::Arcade>(Rules::arcade);
}

TEST_CASE("the free functions agree with the model under the saga rules") {
    compare<9, 7, match3::Saga>(Rules::saga);
    compare<5, 13, match3::Saga>(Rules::saga);
    compare<32, 1, match3::Saga>(Rules::saga);
}

} // namespace model
