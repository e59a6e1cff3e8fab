#include "baseline.hpp"
#include "harness.hpp"

namespace bench {
namespace {

template <int Rows, int Cols> void add_byte_board() {
    using Board = ByteBoard<Rows, Cols>;
    const std::string size = label(Rows, Cols);
    add_rotation(
        "baseline/detect/" + size, [](match3::Random& random) { return Board{noisy_grid<Rows, Cols>(random)}; },
        [](Board& board) { return board.matches().size; });
    add_rotation(
        "baseline/moves/" + size,
        [](match3::Random& random) { return Board{*match3::create_grid<Rows, Cols>(random)}; },
        [](Board& board) { return board.actions().size; });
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
