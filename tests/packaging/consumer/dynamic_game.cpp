// Plays a level file to its end, and restores its save.
#include <match3/dynamic.hpp>

int main() {
    auto game = match3::DynamicGame::load("jelly-pond.json", match3::Seed{1});
    if (!game) return 1;
    for (game->settle(); !game->is_over(); game->settle()) game->play(game->legal_actions()[0]);
    const auto later = match3::DynamicGame::restore(game->save());
    return later && later->score() == game->score() && game->score() > 0 ? 0 : 1;
}
