// Plays whole classic games at random with no display: a few in view, then as many as fit in a second.
#include <match3/match3.hpp>

#include <chrono>
#include <cstdint>
#include <iomanip>
#include <iostream>

namespace {

using Game = match3::Game<9, 7>;
using Clock = std::chrono::steady_clock;

constexpr int moves_per_game = 30;

/// These settings are valid and a 9×7 board always has a deal, so the result needs no test.
Game deal(std::uint64_t number) {
    return *Game::create({.seed = match3::Seed{number}, .limit = match3::Limit::of_moves(moves_per_game)});
}

void play_out(Game& game, match3::Random& player) {
    while (!game.is_over()) {
        game.play(player.pick(game.legal_actions()));
        game.settle();
    }
}

void print_side_by_side(const Game::Board& first, const Game::Board& last) {
    for (int row = 0; row < Game::Board::rows; ++row) {
        for (const Game::Board& board : {first, last}) {
            std::cout << "   ";
            for (int column = 0; column < Game::Board::columns; ++column)
                std::cout << ' ' << match3::to_string(board[{row, column}]);
        }
        std::cout << '\n';
    }
}

void show_game(std::uint64_t number, match3::Random& player) {
    Game game = deal(number);
    const Game::Board first = game.grid();
    play_out(game, player);
    const match3::Statistics& statistics = game.statistics();
    std::cout << "Game " << number << ": score " << statistics.score << " in " << game.moves_played() << " turns ("
              << statistics.matches << " matches, " << statistics.specials << " specials). First and last board:\n";
    print_side_by_side(first, game.grid());
    std::cout << '\n';
}

void time_games(match3::Random& player) {
    std::uint64_t games = 0;
    std::int64_t turns = 0;
    match3::Score points = 0;
    const Clock::time_point start = Clock::now();
    std::chrono::duration<double> elapsed{};
    for (; elapsed < std::chrono::seconds{1}; elapsed = Clock::now() - start) {
        // In batches, so that reading the clock costs nothing beside the games.
        for (int batch = 0; batch < 100; ++batch) {
            Game game = deal(++games);
            play_out(game, player);
            turns += game.moves_played();
            points += game.score();
        }
    }
    std::cout << std::fixed << std::setprecision(2) << games << " games in " << elapsed.count()
              << " s on one thread: mean score " << static_cast<double>(points) / static_cast<double>(games) << ", "
              << static_cast<double>(turns) / elapsed.count() / 1e6 << " million turns a second\n";
}

} // namespace

int main() {
    match3::Random player{match3::Seed{2027}};
    for (std::uint64_t number = 1; number <= 3; ++number) show_game(number, player);
    time_games(player);
}
