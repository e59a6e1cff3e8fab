// A new special, a combo for it and a booster, all from outside the library. docs/extending.md walks through it.
#include <match3/match3.hpp>
#include <match3/play/check_rules.hpp>

#include <iostream>
#include <string_view>

namespace {

/// Made where a match of four or more crosses another. Pops its row and its column. Its symbol is '+'.
struct Star {
    static constexpr match3::Kind kind = match3::Kind::custom1;

    static constexpr auto sites(const auto& matches) {
        const auto across = matches.horizontal().template at_least<4>().cells();
        const auto down = matches.vertical().template at_least<4>().cells();
        return matches.crossings() & (across | down);
    }
    static constexpr void fire(auto& shot) { shot.hit(shot.rows() | shot.columns()); }
};

/// A star swapped with a line or another star pops a wide diamond.
struct Supernova {
    static constexpr std::string_view name = "supernova";
    static constexpr match3::Kinds first{Star::kind};
    static constexpr match3::Kinds second{Star::kind, match3::Kind::row, match3::Kind::column};

    static constexpr void fire(auto& shot) { shot.hit(shot.diamond(match3::Radius{4})); }
};

/// Turns the piece that the player points at into a star.
struct Wand {
    static constexpr std::string_view name = "wand";
    static constexpr match3::Aim aim = match3::Aim::cell;

    static constexpr match3::Status check(const auto& game, match3::Action at) {
        return game.free_pieces().contains(at.from) ? match3::Reason::none : match3::Reason::nothing_to_hit;
    }
    static constexpr void fire(auto& use) { use.convert(use.cell(), Star::kind); }
};

struct Starry : match3::Arcade {
    static constexpr std::string_view name = "starry";
    using Specials = match3::Prepend<Arcade::Specials, Star>;
    using Combos = match3::Prepend<Arcade::Combos, Supernova>;
    using Boosters = match3::Append<Arcade::Boosters, Wand>;
};

using Game = match3::Game<7, 7, Starry>;

void show(std::string_view title, const Game& game) {
    std::cout << title << '\n' << match3::to_string(game.grid(), '\n') << "\n\n";
}

bool demonstrate(Game game) {
    show("The start", game);
    game.swap({3, 3}, {4, 3});
    // Stop before anything falls, to see the star where it was made.
    while (game.next_step() != match3::Step::gravity && game.is_processing()) game.step();
    show("A long T makes a star", game);
    game.settle();

    const auto stars = game.grid().of(Star::kind);
    if (stars.empty()) return false;
    const match3::Position star = stars.front();
    const match3::Position beside{star.row, star.column + 1};
    game.give<Wand>();
    if (!game.use<Wand>(match3::Action::tap(beside))) return false;
    show("The wand makes another", game);

    std::string_view fired;
    game.swap(beside, star, [&](const match3::event::ComboFired& combo) { fired = combo.name; });
    show("Swapped together", game);
    return fired == Supernova::name;
}

} // namespace

int main() {
    const auto board = match3::parse_grid<7, 7>("2345234/3452345/4523452/5231523/2114134/3451345/4521452");
    const auto game = Game::create({.limit = match3::Limit::none()}, *board);
    if (!game || !demonstrate(*game)) return 1;

    const auto checked = match3::check_rules(*game, {.turns = 1000});
    if (!checked) {
        std::cerr << checked.error().message() << '\n';
        return 1;
    }
    std::cout << "The rules held for " << checked->turns << " turns of random play\n";
}
