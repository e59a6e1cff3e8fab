// Plays a level file to its end.
#include <match3/io/level_file.hpp>
#include <match3/level/compile.hpp>
#include <match3/levels.hpp>

int main() {
    const auto level = match3::load_level("jelly-pond.json");
    if (!level) return 1;
    const auto blueprint = match3::compile(*level);
    if (!blueprint) return 1;
    auto game = match3::deal_level<9, 9, match3::Saga>(*blueprint, match3::settings_of(*blueprint, match3::Seed{1}));
    if (!game) return 1;
    while (!game->is_over()) {
        if (!game->play(game->legal_actions()[0])) return 1;
        game->settle();
    }
    return game->score() > 0 ? 0 : 1;
}
