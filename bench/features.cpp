// All that a host or a tool calls, on crowded levels.
#include "harness.hpp"
#include "scenes.hpp"

#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>
#include <match3/level/verify.hpp>
#include <match3/sim/sim.hpp>

namespace bench {
namespace {

constexpr int positions_in_rotation = 256;

/// A position from the middle of a game.
template <class Game> Game random_position(Game game, match3::Random& random) {
    do { // NOLINT(*-avoid-do-while): a game that ends early is dealt again
        game.restart(match3::Seed{random.next()});
        game.settle();
        for (int moves = random.below(10); moves > 0 && !game.is_over(); --moves) {
            game.play(random.pick(game.legal_actions()));
            game.settle();
        }
    } while (game.is_over());
    return game;
}

template <class Game, class Work> void add_on_positions(const std::string& name, const Game& game, const Work& work) {
    add_rotation(
        name, [=](match3::Random& random) { return random_position(game, random); }, work, positions_in_rotation);
}

/// Times a booster and its cascade, on positions that accept it. They are put back with the clock stopped.
template <class Game> void add_booster(const std::string& name, const Game& game, match3::BoosterId booster) {
    const auto use = [=](Game& position) {
        return position.use(booster, match3::Action::tap(position.hittable().front()));
    };
    const auto accepting = [=](match3::Random& random) {
        for (;;) {
            Game position = random_position(game, random);
            position.give(booster, 1);
            if (Game trial = position; use(trial)) return position;
        }
    };
    add(name, [=](benchmark::State& state) {
        const auto originals = make_inputs(accepting, positions_in_rotation);
        auto positions = originals;
        while (state.KeepRunningBatch(positions_in_rotation)) {
            for (Game& position : positions) {
                if (!use(position)) std::abort();
                position.settle();
            }
            state.PauseTiming();
            benchmark::DoNotOptimize(positions);
            positions = originals;
            state.ResumeTiming();
        }
        state.SetItemsProcessed(state.iterations());
    });
}

/// Times `work` on one input.
template <class Work> void add_single(const std::string& name, const Work& work) {
    add_rotation(name, [](match3::Random& /*random*/) { return 0; }, [=](int /*input*/) { return work(); }, 1);
}

template <class Game> void add_play_features(const std::string& size, const Game& game) {
    add_on_positions("restart/" + size, game, [](Game& position) { return position.restart(); });
    add_on_positions("copy/" + size, game, [](const Game& position) { return position; });
    add_on_positions("hint/" + size, game, [](const Game& position) { return hint(position); });
    using Rules = typename Game::Rules;
    add_booster("booster/hammer/" + size, game, match3::booster_id<Rules, match3::Hammer>);
    add_booster("booster/row/" + size, game, match3::booster_id<Rules, match3::RowBooster>);
    add_booster("booster/shuffle/" + size, game, match3::booster_id<Rules, match3::ShuffleBooster>);
    const auto add_bot = [&](const std::string& name, auto bot) {
        add_on_positions("bot/" + name + "/" + size, game, [=](const Game& position) {
            match3::Random random{position.settings().seed};
            return bot.choose(position, random);
        });
    };
    add_bot("random", match3::RandomBot{});
    add_bot("greedy", match3::GreedyBot{});
    add_bot("search", match3::SearchBot{});
}

template <class Game> void add_file_features(const std::string& size, const match3::Level& level, const Game& game) {
    add_single("read_level/" + size, [=, text = write_level(level)] { return level_from(text); });
    add_on_positions("state_hash/" + size, game, [](const Game& position) { return state_hash(position); });
    add_on_positions("write_save/" + size, game, [](const Game& position) { return write_save(position); });
    add_single("read_save/" + size, [=, text = write_save(game)] { return or_exit(read_save(text, game), size); });

    // Each of these is a whole game. One game can take ten times as long as the next, so many are in rotation.
    constexpr int games = 128;
    const auto deal = [=](match3::Random& random) {
        Game dealt = game;
        dealt.restart(match3::Seed{random.next()});
        return dealt;
    };
    const auto record = [](const Game& dealt) {
        match3::Recorded recorded{dealt};
        match3::Random random{match3::Seed{1}};
        for (recorded.settle(); !recorded.is_over(); recorded.settle())
            recorded.play(random.pick(recorded.legal_actions()));
        return write_replay(recorded.replay());
    };
    add_rotation("write_replay/" + size, deal, record, games);
    const auto upload = [=](match3::Random& random) {
        const Game dealt = deal(random);
        return std::pair{dealt, record(dealt)};
    };
    const auto judge = [=](const std::pair<Game, std::string>& played) {
        const auto end = verify(or_exit(match3::read_replay(played.second), size).replay, played.first);
        if (!end) std::abort();
        return end->score();
    };
    add_rotation("verify_replay/" + size, upload, judge, games);
}

template <int Rows, int Cols> void add_features_on(match3::Size size) {
    for (const match3::Colours colours : {match3::Colours{}, match3::Colours{3}, match3::Colours{8}})
        add_turn("crowded/" + label(size.rows, size.columns, colours),
                 game_of<Rows, Cols, match3::Saga>(crowded_level(size, colours)));
    const match3::Level level = crowded_level(size);
    const auto game = game_of<Rows, Cols, match3::Saga>(level);
    add_play_features(label(size.rows, size.columns), game);
    add_file_features(label(size.rows, size.columns), level, game);
}

} // namespace

void add_features() {
    add_features_on<11, 9>({5, 5});
    add_features_on<11, 9>({11, 9});
    add_features_on<16, 16>({16, 16});
    add_features_on<32, 32>({32, 32});
}

} // namespace bench
