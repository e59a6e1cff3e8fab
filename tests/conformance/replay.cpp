#include "recording.hpp"

#include <match3/match3.hpp>

#include <algorithm>
#include <string>

namespace conformance {
namespace {

using namespace match3;

/// Takes each new piece from the recorded board.
template <class Board> struct RecordedPieces {
    Board after_refill{};

    [[nodiscard]] Piece next(Position cell) const { return after_refill[cell]; }
};

template <class Board> Board read_board(const std::string& text, const std::string& key) {
    const auto grid = parse_grid<Board::rows, Board::columns>(text);
    if (!grid) throw BadCase{key + ": " + grid.error().message()};
    return *grid;
}

void add_match(Json& list, const Match& match) {
    list.push_back({match.first.row, match.first.column, match.shape == Shape::horizontal ? "h" : "v", match.length});
}

void add_swap(Json& list, Action swap) {
    list.push_back({swap.from.row, swap.from.column, swap.from.row == swap.to.row ? "h" : "v"});
}

template <class Cells> Json listed(const MatchList<Cells>& matches) {
    Json list = Json::array();
    for (const Match match : matches) add_match(list, match);
    return list;
}

template <class Board> Json replay_board(Board grid, const Inputs& inputs) {
    Json answers;
    answers["matches"] = listed(get_matches(grid));
    answers["filtered"] = listed(get_matches(grid, inputs.filter));
    answers["matches_of_4"] = listed(get_matches(grid, MinLength{4}));
    answers["swaps"] = Json::array();
    const auto legal = legal_actions(grid);
    for_each_cell(grid, [&](Position cell, Piece /*piece*/) {
        for (const Position other : {Position{cell.row, cell.column + 1}, Position{cell.row + 1, cell.column}})
            if (legal.contains(Action::swap(cell, other))) add_swap(answers["swaps"], Action::swap(cell, other));
    });
    apply_gravity(grid);
    answers["after_gravity"] = to_string(grid);
    return answers;
}

template <class Board> Json replay_turn(const Board& grid, const Inputs& inputs) {
    auto game = Game<Board::rows, Board::columns, Classic, RecordedPieces<Board>>::create(
        {.colours = Colours{inputs.colours}, .limit = Limit::none(), .shuffle = false}, grid);
    if (!game) throw BadCase{game.error().message()};

    Json answers;
    const bool valid = static_cast<bool>(game->play(inputs.action));
    answers["valid"] = valid;
    // No recording has this key for a refused action, so one that changes the board fails.
    if (valid || game->grid() != grid) answers["after_action"] = to_string(game->grid());
    answers["rounds"] = Json::array();
    // One round more than was recorded is enough to show that the engine goes on.
    for (std::size_t index = 0; valid && game->is_processing() && index <= inputs.refills.size(); ++index) {
        if (index < inputs.refills.size())
            game->source() = {
                read_board<Board>(inputs.refills[index], "rounds[" + std::to_string(index) + "].after_refill")};
        Json round;
        game->step();
        for (const char* key : {"after_specials", "after_matches", "after_gravity", "after_refill"}) {
            game->step();
            round[key] = to_string(game->grid());
        }
        game->step();
        round["score"] = game->score();
        answers["rounds"].push_back(round);
    }
    const Statistics& statistics = game->statistics();
    answers["score"] = statistics.score;
    answers["matches"] = statistics.matches;
    answers["pops"] = statistics.pops;
    answers["specials"] = statistics.specials;
    return answers;
}

template <int Rows, int Cols> Json replay_on(const Inputs& inputs) {
    const auto grid = read_board<Grid<Rows, Cols>>(inputs.board, "board");
    return inputs.is_turn ? replay_turn(grid, inputs) : replay_board(grid, inputs);
}

/// By the number of rows and the length of the first, so that a ragged board gets the parser's message.
Size size_of(const std::string& board) {
    const auto first_row_end = std::find(board.begin(), board.end(), '/');
    return {static_cast<int>(std::count(board.begin(), board.end(), '/')) + 1,
            static_cast<int>(std::count_if(board.begin(), first_row_end, [](char c) { return c != ' '; }))};
}

} // namespace

Json replay(const Inputs& inputs) {
    const Size size = size_of(inputs.board);
    if (size == Size{9, 7}) return replay_on<9, 7>(inputs);
    if (size == Size{8, 8}) return replay_on<8, 8>(inputs);
    if (size == Size{9, 9}) return replay_on<9, 9>(inputs);
    if (size == Size{4, 5}) return replay_on<4, 5>(inputs);
    if (size == Size{12, 13}) return replay_on<12, 13>(inputs);
    throw BadCase{"board: unknown size " + std::to_string(size.rows) + "x" + std::to_string(size.columns) +
                  "; the sizes are 9x7, 8x8, 9x9, 4x5 and 12x13"};
}

} // namespace conformance
