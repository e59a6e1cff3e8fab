// Verifies a replay as a server would before it trusts a score. The file says only what the player did: the level,
// settings, seed and boosters come from the command line, and the score from playing the game again.
#include "options.hpp"

#include <match3/dynamic.hpp>
#include <match3/io/json_text.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace match3;

enum class Exit : std::uint8_t { accepted, rejected, bad_input, gave_up };

Exit reject(const Options& options, const Divergence& why) {
    if (options.json) {
        const Json verdict{{"accepted", false},
                           {"gave_up", why.gave_up},
                           {"input", why.input ? Json(*why.input) : Json{}},
                           {"cause", why.cause}};
        fmt::print("{}\n", verdict.dump());
    } else if (why.gave_up) {
        fmt::print("gave up: {}; raise --most-steps to judge it\n", why.message());
    } else {
        fmt::print("rejected: {}\n", why.message());
    }
    return why.gave_up ? Exit::gave_up : Exit::rejected;
}

Exit accept(const Options& options, const DynamicGame& game) {
    const double seconds = std::chrono::duration<double>{game.elapsed()}.count();
    if (!options.trust && !options.unfinished && !game.is_over()) return reject(options, {{}, "the game is not over"});
    // The client keeps the clock, and could stop it. The first move needs no time.
    if (!options.trust && game.time_left() && static_cast<double>(game.moves_played() - 1) > seconds * options.fastest)
        return reject(options, {{}, fmt::format("{} moves in {:.1f} s is too fast", game.moves_played(), seconds)});

    const std::string_view outcome = outcome_names[static_cast<std::size_t>(game.outcome())];
    if (options.json) {
        const Json verdict{{"accepted", true},   {"score", game.score()},
                           {"outcome", outcome}, {"moves", game.moves_played()},
                           {"seconds", seconds}, {"seed", std::to_string(game.settings().seed.value)}};
        fmt::print("{}\n", verdict.dump());
    } else {
        fmt::print("accepted: {} points, {}, {} moves in {:.1f} s, seed {}\n", game.score(), outcome,
                   game.moves_played(), seconds, game.settings().seed.value);
    }
    return Exit::accepted;
}

Exit cannot_start(const Options& options, std::string_view why) {
    return reject(options, {{}, fmt::format("the game cannot start: {}", why)});
}

Exit complain(const Problems& problems, const std::string& path) {
    fmt::print(stderr, "{}", to_string(problems, path));
    return Exit::bad_input;
}

/// Throws a CLI::ValidationError if the game's rule set lacks a booster that is allowed.
Exit judge(const Options& options, const Replay& replay, const DynamicGame& start) {
    for (const BoosterCount& allowed : options.terms.boosters)
        if (!start.find_booster(allowed.booster))
            throw CLI::ValidationError{"--allow", "there is no booster " + detail::in_quotes(allowed.booster)};
    Terms terms = options.terms;
    terms.any_boosters = options.trust;
    terms.any_pace = options.trust;
    const auto end = start.verify(replay, terms);
    return end ? accept(options, *end) : reject(options, end.error());
}

Seed expected_seed(const Options& options, const Replay& replay) {
    return options.any_seed ? replay.settings.seed : options.settings.seed;
}

Exit judge_level(const Options& options, const ReplayFile& file) {
    if (options.trust && !file.level)
        return complain({{"level", "the replay has no copy of its level; use --level and --any-seed"}}, options.replay);
    DynamicGame::Started game = options.trust ? DynamicGame::start(*file.level) : DynamicGame::load(options.level);
    if (!game) return complain(game.error(), options.trust ? options.replay : options.level);
    const Status dealt =
        options.trust ? game->restart_with(file.replay.settings) : game->restart(expected_seed(options, file.replay));
    return dealt ? judge(options, file.replay, *game) : cannot_start(options, dealt.message());
}

Exit judge_without_level(const Options& options, const Replay& replay) {
    Settings expected = options.settings;
    expected.seed = expected_seed(options, replay);
    const DynamicGame::Started game = options.trust
                                          ? DynamicGame::create(replay.game.rules, replay.game.size, replay.settings)
                                          : DynamicGame::create(options.rules, options.size, expected);
    if (game) return judge(options, replay, *game);
    if (game.error().front().place != "rules") return cannot_start(options, game.error().front().message);
    const std::vector<std::string_view> known = rule_set_names();
    std::string expected_rules = "expected " + std::string{known.front()};
    for (std::size_t i = 1; i < known.size(); ++i)
        expected_rules.append(i + 1 < known.size() ? ", " : " or ").append(known[i]);
    return complain({{"game.rules", expected_rules}}, options.replay);
}

Exit run(const Options& options) {
    const Result<ReplayFile, Problems> file = DynamicGame::load_replay(options.replay);
    if (!file) return complain(file.error(), options.replay);
    const bool has_level = options.trust ? file->replay.game.level.has_value() : !options.level.empty();
    return has_level ? judge_level(options, *file) : judge_without_level(options, file->replay);
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app{"Plays a match3 replay again. Exits with 0 if it is accepted, 1 if it is rejected, 2 for a file or "
                 "option that is wrong, and 3 if it is too long to judge within --most-steps."};
    Options options;
    add_options(app, options);
    try {
        app.parse(argc, argv);
        return static_cast<int>(run(options));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(Exit::bad_input);
    }
}
