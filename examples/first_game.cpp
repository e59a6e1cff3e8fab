// Five moves of the classic game, each of them the engine's own hint.
#include <match3/match3.hpp>

#include <iostream>

int main() {
    auto game = match3::Game<9, 7>::create({.seed = match3::Seed{2027}, .limit = match3::Limit::of_moves(5)});
    if (!game) {
        std::cerr << game.error().message() << '\n';
        return 1;
    }
    std::cout << match3::to_string(game->grid(), '\n') << "\n\n";

    // A sink is anything that can be called with the events that it cares about.
    const auto report = [](const match3::event::Matched& matched) {
        std::cout << "  round " << matched.round << ": " << matched.match.length << " in a line\n";
    };
    while (const auto action = match3::hint(*game)) {
        std::cout << "Move from row " << action->from.row << ", column " << action->from.column << '\n';
        game->play(*action, report);
        game->settle(report);
    }

    std::cout << '\n' << match3::to_string(game->grid(), '\n') << "\n\nScore: " << game->score() << '\n';
    return game->is_over() ? 0 : 1;
}
