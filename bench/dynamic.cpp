// The work of levels.cpp, turns.cpp and features.cpp, through a DynamicGame.
#include "harness.hpp"
#include "scenes.hpp"

#include <match3/dynamic.hpp>

namespace bench {
namespace {

using match3::DynamicGame;

/// The level without its end bonus, as game_of() deals it.
DynamicGame dynamic_game_of(const match3::Level& level) {
    DynamicGame game = or_exit(DynamicGame::start(level, match3::Seed{1}), level.name);
    match3::Settings settings = game.settings();
    settings.end_bonus = false;
    game.restart_with(settings);
    return game;
}

/// As play_random_turn().
MATCH3_INLINE inline match3::Score play_dynamic_turn(DynamicGame& game, match3::Random& random,
                                                     match3::SinkRef sink = {}) {
    while (game.is_over()) {
        game.restart(match3::Seed{random.next()}, sink);
        game.settle(sink);
    }
    const match3::Score before = game.score();
    game.play(random.pick(game.legal_actions()), sink);
    game.settle(sink);
    return game.score() - before;
}

void add_dynamic_turn(const std::string& name, const DynamicGame& start) {
    add("turn/dynamic/" + name, [=](benchmark::State& state) {
        DynamicGame game = start;
        game.settle();
        time_turns(state, [&](match3::Random& random) { return play_dynamic_turn(game, random); });
    });
}

void add_dynamic_turn_with_events(const std::string& name, const DynamicGame& start) {
    add("turn/dynamic/events/" + name, [=](benchmark::State& state) {
        DynamicGame game = start;
        game.settle();
        match3::EventQueue events;
        time_turns(state, [&](match3::Random& random) {
            events.clear();
            const match3::Score points = play_dynamic_turn(game, random, events);
            benchmark::DoNotOptimize(events.begin());
            benchmark::ClobberMemory();
            return points;
        });
    });
}

void add_dynamic_features(match3::Size size) {
    constexpr int positions = 256;
    const std::string name = "/dynamic/" + label(size.rows, size.columns);
    // From the middle of a game, and drawn as in features.cpp.
    const auto position = [start = dynamic_game_of(crowded_level(size))](match3::Random& random) {
        for (DynamicGame game = start;;) {
            game.restart(match3::Seed{random.next()});
            game.settle();
            for (int moves = random.below(10); moves > 0 && !game.is_over(); --moves) play_dynamic_turn(game, random);
            if (!game.is_over()) return game;
        }
    };
    add_rotation("copy" + name, position, [](const DynamicGame& game) { return game; }, positions);
    add_rotation("hint" + name, position, [](const DynamicGame& game) { return game.hint(); }, positions);
    add_rotation("save" + name, position, [](const DynamicGame& game) { return game.save(); }, positions);
    add_rotation(
        "restore" + name, [=](match3::Random& random) { return position(random).save(); },
        [=](const std::string& save) { return or_exit(DynamicGame::restore(save), name); }, positions / 8);
}

} // namespace

void add_dynamic() {
    for (const std::string name : {"crate-yard", "creeper-cellar", "hourglass", "jelly-pond", "open-field", "orchard"})
        add_dynamic_turn(name, dynamic_game_of(sample_level(name)));

    DynamicGame pond = dynamic_game_of(sample_level("jelly-pond"));
    add_dynamic_turn_with_events("jelly-pond", pond);
    pond.start_recording();
    add_dynamic_turn("recorded/jelly-pond", pond);
    add_dynamic_turn("classic/9x7", or_exit(DynamicGame::create("classic", {9, 7}, short_game()), "classic"));

    for (const match3::Size size : {match3::Size{11, 9}, {16, 16}, {32, 32}}) add_dynamic_features(size);
}

} // namespace bench
