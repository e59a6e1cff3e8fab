#include "options.hpp"

#include "../common/number_options.hpp"
#include "words.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace simulator {
namespace {

using common::add_integer;
using common::add_real;
using common::Range;

constexpr int max_threads = 1024;
constexpr int max_parts = 1'000'000;

void require_within(const std::string& name, double value, double least, double most) {
    if (value < least || value > most)
        throw CLI::ValidationError{name, fmt::format("{} is not from {} to {}", value, least, most)};
}

GameRange part_of(GameRange run, std::string_view text) {
    const std::size_t slash = text.find('/');
    const int index = common::parse_decimal<int>(text.substr(0, slash)).value_or(0);
    const int parts =
        slash == std::string_view::npos ? 0 : common::parse_decimal<int>(text.substr(slash + 1)).value_or(0);
    if (index < 1 || index > parts || parts > max_parts)
        throw CLI::ValidationError{"--part", fmt::format("'{}' is not like 2/8: the second of eight parts", text)};
    if (parts > run.count)
        throw CLI::ValidationError{"--part", fmt::format("{} games cannot make {} parts", run.count, parts)};
    return run.part(index - 1, parts);
}

BotKind bot_named(const std::string& name) {
    for (std::size_t kind = 0; kind < bot_names.size(); ++kind)
        if (bot_names[kind] == CLI::detail::to_lower(name)) return static_cast<BotKind>(kind);
    throw CLI::ValidationError{"--bot", fmt::format("'{}' is not one of {}", name, fmt::join(bot_names, ", "))};
}

} // namespace

std::string version() {
    return fmt::format("{}.{}.{}", MATCH3_VERSION_MAJOR, MATCH3_VERSION_MINOR, MATCH3_VERSION_PATCH);
}

Result<Options, Exit> parse_options(int argc, char** argv) {
    Options options;
    std::string bot{options.bot.name()};
    std::string part = "1/1";
    int budget = default_budget;
    double percent = 100 * options.target.share;
    double seconds = in_seconds(options.trial.move_time);

    CLI::App app{"Has a bot play match-3 levels, and says how hard they are.", "match3-sim"};
    app.footer(
        "Exit status: 0, or 2 for a bad level, part or option, 1 if the run or its output failed, 130 after Ctrl-C.");
    app.set_version_flag("--version", version());
    app.add_option("LEVEL", options.paths, "Level files, campaign files, or folders of them")
        ->required()
        ->type_name("");
    const std::vector<CLI::Option*> playing{
        app.add_option("--bot", bot, "random, greedy or search")->type_name("NAME")->capture_default_str(),
        add_integer(app, "--games", options.run.count, Range<GameCount>{1, max_games}, "Games of each level")
            ->default_str(std::to_string(options.run.count)),
        add_integer(app, "--seed", options.trial.seed.value, Range<std::uint64_t>{},
                    "Names the run: the same seed gives the same result")
            ->default_str("0"),
        add_integer(app, "--budget", budget, Range<int>{2, max_budget}, "The search bot's playouts for each move")
            ->default_str(std::to_string(budget)),
        add_integer(app, "--horizon", options.trial.horizon, Range<int>{0, max_horizon},
                    "Play lost games on to this many moves [twice the limit]"),
        add_real(app, "--move-time", seconds, "What a move takes from a time limit")
            ->type_name("SECONDS")
            ->capture_default_str(),
        add_integer(app, "--first-game", options.run.first, Range<GameCount>{0, max_games},
                    "Start at this game number, to add to an earlier run"),
        app.add_option("--part", part, "Play only one of N equal parts of the games, from 1")->type_name("I/N"),
    };
    add_integer(app, "--threads", options.threads, Range<int>{0, max_threads}, "Threads to play on [all cores]");
    add_real(app, "--target", percent, "Find the move limit that gives this win rate")
        ->type_name("PERCENT")
        ->capture_default_str();
    app.add_flag("--json", options.json, "Print one JSON object a line for each level");
    CLI::Option* report = app.add_option("--report", options.report, "Also write an HTML page")->type_name("FILE.html");
    CLI::Option* merge = app.add_flag("--merge", options.merge, "Join files of --json output (- is standard input)");
    app.add_flag("--check", options.check, "Only check the levels");

    try {
        app.parse(argc, argv);
        for (const CLI::Option* option : playing)
            if (options.merge && option->count() > 0) throw CLI::ExcludesError{merge->get_name(), option->get_name()};
        if (options.check && (options.merge || report->count() > 0))
            throw CLI::ExcludesError{"--check", (options.merge ? merge : report)->get_name()};
        if (report->count() > 0 && options.report.empty()) throw CLI::ValidationError{"--report", "the name is empty"};
        if (!options.run.is_valid())
            throw CLI::ValidationError{"--first-game", fmt::format("game numbers must stay below {}", max_games)};
        if (percent > 0 && percent < 1)
            throw CLI::ValidationError{"--target", "give the rate in per cent, such as 50, and at least 1"};
        require_within("--target", percent, 1, 100);
        require_within("--move-time", seconds, 0.001, 3600);
        options.part = part_of(options.run, part);
        options.bot.kind = bot_named(bot);
        if (options.bot.kind != BotKind::search && app.count("--budget") > 0)
            throw CLI::RequiresError{"--budget", "--bot search"};
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        complain("match3-sim", fmt::format("{} (see --help)", error.what()));
        return Exit::bad_input;
    }
    if (options.bot.kind == BotKind::search) options.bot.budget = budget;
    options.trial.move_time = std::chrono::round<Duration>(std::chrono::duration<double>{seconds});
    options.target.share = percent / 100;
    return options;
}

} // namespace simulator
