// Verifies a replay as a server would before it trusts a score. The file says only what the player did: the level,
// settings, seed and boosters come from the command line, and the score from playing the game again.
#include "options.hpp"
#include "sized_stage.hpp"

#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/level/level_game.hpp>
#include <match3/level/with_rules.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace {

using namespace match3;

enum class Exit : std::uint8_t { accepted, rejected, bad_input, gave_up };

/// The game that the replay has to be of.
struct Contest {
    std::string rules;
    Size size;
    Settings settings;
    std::optional<Blueprint> level{};
};

Result<Contest, Problems> contest_on(const Level& level, Seed seed) {
    const Result<Blueprint, Problems> board = compile(level);
    if (!board) return board.error();
    return Contest{level.rules, board->size, settings_of(*board, seed), *board};
}

Result<Contest, Problems> expected_contest(const Options& options, const Replay& replay) {
    Settings settings = options.settings;
    if (options.any_seed) settings.seed = replay.settings.seed;
    if (options.level.empty()) return Contest{options.rules, options.size, settings};
    const Result<Level, Problems> level = load_level(options.level);
    if (!level) return level.error();
    return contest_on(*level, settings.seed);
}

Result<Contest, Problems> claimed_contest(const ReplayFile& file) {
    const Replay& replay = file.replay;
    if (!replay.game.level) return Contest{replay.game.rules, replay.game.size, replay.settings};
    if (!file.level) return Problems{{"level", "the replay has no copy of its level; use --level and --any-seed"}};
    Result<Contest, Problems> contest = contest_on(*file.level, {});
    if (contest) contest->settings = replay.settings;
    return contest;
}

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

template <AnyGame G> Exit accept(const Options& options, const G& game) {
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

template <AnyGame G> Exit judge(const Options& options, const Replay& replay, const Result<G>& start) {
    if (!start) return reject(options, {{}, "the game cannot start: " + start.error().message()});
    Terms terms = options.terms;
    terms.any_boosters = options.trust;
    terms.any_pace = options.trust;
    const auto end = verify(replay, *start, terms);
    return end ? accept(options, *end) : reject(options, end.error());
}

Exit complain(const Problems& problems, const std::string& path) {
    fmt::print(stderr, "{}", to_string(problems, path));
    return Exit::bad_input;
}

Exit run(const Options& options) {
    const Result<ReplayFile, Problems> file = load_replay(options.replay);
    if (!file) return complain(file.error(), options.replay);
    const auto contest = options.trust ? claimed_contest(*file) : expected_contest(options, file->replay);
    if (!contest) return complain(contest.error(), options.trust ? options.replay : options.level);
    const std::optional<Exit> verdict = with_rules(contest->rules, [&]<class Rules>() {
        const auto& [rules, size, settings, level] = *contest;
        return level ? judge(options, file->replay, deal_level<max_side, max_side, Rules>(*level, settings))
                     : judge(options, file->replay, deal_sized<max_side, max_side, Rules>(size, settings));
    });
    if (verdict) return *verdict;
    return complain({{"game.rules", "expected classic, arcade or saga"}}, options.replay);
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app{"Plays a match3 replay again. Exits with 0 if it is accepted, 1 if it is rejected, 2 for a file or "
                 "option that is wrong, and 3 if it is too long to judge within --most-steps."};
    Options options;
    add_options(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(Exit::bad_input);
    }
    return static_cast<int>(run(options));
}
