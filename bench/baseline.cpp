#include "baseline.hpp"
#include "harness.hpp"

namespace bench {
namespace {

template <int Rows, int Cols> void add_byte_board() {
    using Board = ByteBoard<Rows, Cols>;
    const std::string size = label(Rows, Cols);
    const auto noisy = [](match3::Random& random) { return Board{noisy_grid<Rows, Cols>(random)}; };
    const auto dealt = [](match3::Random& random) { return Board{*match3::create_grid<Rows, Cols>(random)}; };

    // These two build lists, which `detect` and `moves` do not. The two after them only count, as those do.
    add_rotation("baseline/detect/" + size, noisy, [](Board& board) { return board.matches().size; });
    add_rotation("baseline/moves/" + size, dealt, [](Board& board) { return board.actions().size; });
    add_rotation("baseline/count_matches/" + size, noisy, [](Board& board) {
        int count = 0;
        board.each_match([&](auto /*line*/) { ++count; });
        return count;
    });
    add_rotation("baseline/count_moves/" + size, dealt, [](Board& board) {
        int count = 0;
        board.each_action([&](auto /*pair*/) { ++count; });
        return count;
    });

    add_rotation("baseline/get_matches/" + size, noisy, [](Board& board) {
        int sum = 0;
        board.each_match([&](auto line) {
            for (int i = 0; i < line.length; ++i) sum += sum_of(Board::position_of(line.start + i * line.step));
        });
        return sum;
    });
    add_rotation("baseline/list_moves/" + size, dealt, [](Board& board) {
        int sum = 0;
        board.each_action([&](auto pair) {
            for (const int cell : pair) sum += sum_of(Board::position_of(cell));
        });
        return sum;
    });
    add("baseline/turn/" + size, [](benchmark::State& state) {
        Board board;
        int turn = 0;
        time_turns(state, [&](match3::Random& random) {
            if (turn++ % turns_per_game == 0) board.deal(random);
            const match3::Score before = board.score();
            board.play_random_turn(random);
            return board.score() - before;
        });
    });
}

} // namespace

void add_baseline() {
    add_byte_board<9, 7>();
    add_byte_board<8, 8>();
    add_byte_board<9, 9>();
    add_byte_board<16, 16>();
    add_byte_board<32, 32>();
}

} // namespace bench
