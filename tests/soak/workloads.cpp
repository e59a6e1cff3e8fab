#include "workloads.hpp"

#include "quick_play.hpp"

#include <match3/level/start_level.hpp>

#include <support/random_level.hpp>

#include <array>
#include <cstddef>
#include <limits>
#include <variant>

namespace match3::soak {
namespace {

constexpr Size largest{max_side, max_side};
constexpr Size usual{9, 9};

// Levels

Level endless_level(Random& random, Size size, std::string_view symbols) {
    Level level{.rules = std::string{random.pick(std::array{Classic::name, Arcade::name, Saga::name})},
                .colours = min_colours + random.below(3),
                .moves = Level::most_moves,
                .goals = {Level::Goal::score(Level::highest_score)}};
    for (int row = 0; row < size.rows; ++row) {
        std::string& text = level.board.emplace_back();
        for (int column = 0; column < size.columns; ++column) text += random.pick(symbols);
    }
    return level;
}

Level small_level(Random& random) { return test::random_level(Seed{random.next()}, {.largest = usual}); }

/// Few can be won, since the end bonus of a large board can cost as much as a thousand turns.
Level any_level(Random& random) {
    Level level = test::random_level(Seed{random.next()});
    if (random.below(16) != 0) level.goals.push_back(Level::Goal::score(Level::highest_score));
    return level;
}

Level three_colours(Random& random) {
    Level level = endless_level(random, largest, "?");
    level.colours = min_colours;
    return level;
}

/// Specials keep coming, too.
Level only_specials(Random& random) {
    const int side = random.below(4) == 0 ? max_side : usual.rows;
    Level level = endless_level(random, {side, side}, "*-|@");
    for (int column = 0; column < side; ++column) {
        std::string& script = level.refills.emplace_back();
        for (int piece = 0; piece < 4 * side; ++piece)
            script += random.pick(level.rules == Saga::name ? std::array{"(1*)", "(2-)", "(3|)", "@"}
                                                            : std::array{"*", "-", "|", "@"});
    }
    return level;
}

Level one_row(Random& random) { return endless_level(random, {1, 4 + random.below(max_side - 3)}, "?"); }

/// One cell in twenty is open, and a room at the top has space for a move.
Level nearly_all_wall(Random& random) {
    Level level = endless_level(random, largest, "##################_?");
    const auto column = static_cast<std::size_t>(random.below(max_side - 3));
    for (const std::size_t row : {0U, 1U}) level.board[row].replace(column, 3, "???");
    return level;
}

/// Plays a level for up to `Turns` turns, and deals it again whenever it ends.
template <Level (*Draw)(Random&), Size Capacity, int Turns> Played quick_level(Seed seed) {
    Random random{seed};
    auto started = start_level<Capacity.rows, Capacity.columns>(Draw(random), seed);
    if (!started) return to_string(started.error());
    const auto play = [&](auto& game) -> Played {
        int turns = 0;
        // Some levels are over before their first move.
        for (int deals = 0; turns < Turns && deals <= Turns / 16; ++deals) {
            Played played = play_quickly(game, random, Turns - turns);
            if (!played) return played;
            turns += *played;
            if (const Status dealt = game.restart(); !dealt)
                return "a new deal failed: " + std::string{dealt.message()};
        }
        return turns;
    };
    return std::visit(play, *started);
}

template <Level (*Draw)(Random&), int Turns> Played refereed_level(Seed seed) {
    Random random{seed};
    auto started = start_level<largest.rows, largest.columns>(Draw(random), seed);
    if (!started) return to_string(started.error());
    return std::visit([&](auto& game) { return test::play_refereed(game, {Seed{random.next()}, Turns}); }, *started);
}

Level worst_case(Random& random) {
    return random.pick(std::array{three_colours, only_specials, one_row, nearly_all_wall})(random);
}

// Games without a level

template <class G, int MostColours, int Turns> Played open_board(Seed seed) {
    Random random{seed};
    const Colours colours{MostColours - random.below(MostColours == min_colours ? 1 : MostColours - min_colours)};
    auto game = G::create({.seed = Seed{random.next()}, .colours = colours, .limit = Limit::none()});
    if (!game) return game.error().message();
    return play_quickly(*game, random, Turns);
}

/// One game, until its score has passed what 32 bits hold, with or without a sign. A move in each round keeps one
/// cascade going for all that time, so that the round number, and with it the points, grow without bound.
Played long_game(Seed seed) {
    Random random{seed};
    Level level = three_colours(random);
    level.rules = Saga::name;
    auto game = start_level<largest.rows, largest.columns, Saga>(level, seed);
    if (!game) return to_string(game.error());
    while (game->score() <= Score{std::numeric_limits<std::uint32_t>::max()}) {
        const auto actions = game->legal_actions();
        if (game->is_over()) return "the game has ended at " + std::to_string(game->score()) + " points";
        if (!actions.empty()) game->play(random.pick(actions));
        do game->step();
        while (game->is_processing() && game->next_step() != Step::checkpoint);
    }
    Played played = play_quickly(*game, random, 5);
    if (!played) return played;
    if (remaining(*game, 0) != Level::highest_score - game->score())
        return std::string{"the score goal has miscounted"};
    return *played + 1;
}

constexpr std::array all_workloads{
    Workload{"classic", 175'000, open_board<Game<9, 7>, max_colours, 1000>},
    Workload{"arcade", 175'000, open_board<Game<9, 9, Arcade>, max_colours, 1000>},
    Workload{"saga", 175'000, open_board<Game<8, 8, Saga>, max_colours, 1000>},
    Workload{"small-levels", 420'000, quick_level<small_level, usual, 300>},
    Workload{"any-levels", 8'000, quick_level<any_level, largest, 50>},
    Workload{"three-colours", 500, quick_level<three_colours, largest, 5>},
    Workload{"three-colours-open", 500, open_board<Game<max_side, max_side>, min_colours, 5>},
    Workload{"only-specials", 3'000, quick_level<only_specials, largest, 20>},
    Workload{"one-row", 10'000, quick_level<one_row, largest, 100>},
    Workload{"one-row-open", 19'000, open_board<Game<1, max_side>, max_colours, 1000>},
    Workload{"nearly-all-wall", 10'000, quick_level<nearly_all_wall, largest, 100>},
    Workload{"long-game", 50, long_game},
    Workload{"refereed-small-levels", 3'700, refereed_level<small_level, 100>},
    Workload{"refereed-any-levels", 200, refereed_level<any_level, 20>},
    Workload{"refereed-worst-cases", 50, refereed_level<worst_case, 3>},
};

static_assert([] {
    std::int64_t total = 0;
    for (const Workload& workload : all_workloads) total += workload.share;
    return total == 1'000'000;
}());

} // namespace

std::span<const Workload> workloads() { return all_workloads; }

} // namespace match3::soak
