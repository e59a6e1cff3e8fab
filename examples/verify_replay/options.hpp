#pragma once

#include "../common/number_options.hpp"

#include <match3/dynamic.hpp>

#include <CLI/CLI.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What the server expects. The defaults are the classic game, with no boosters.
struct Options {
    std::string replay{};
    std::string level{};
    std::string rules = "classic";
    match3::Size size{9, 7};
    match3::Settings settings{};
    /// As given. They go into the settings.
    std::optional<int> moves{};
    std::optional<int> seconds{};
    bool any_seed = false;
    match3::Terms terms{};
    bool unfinished = false;
    int fastest = 10;
    bool trust = false;
    bool json = false;
};

inline void add_options(CLI::App& app, Options& options) {
    using namespace match3;
    using common::add_integer;
    using common::Range;
    app.add_option("REPLAY", options.replay, "The replay file")->required();

    auto* seed = app.add_option_group("seed", "A player who may choose the seed can search for a lucky one");
    add_integer(*seed, "--seed", options.settings.seed.value, Range<std::uint64_t>{},
                "The seed that the player was given");
    seed->add_flag("--any-seed", options.any_seed, "Accept the replay's own seed");
    auto* trust = seed->add_flag("--trust", options.trust,
                                 "Accept its own seed, level, settings, boosters, pace and end too: for debugging");
    seed->require_option(1);

    auto* level = app.add_option("--level", options.level, "Your copy of the level")->excludes(trust);
    const auto without_level = [&](CLI::Option* option) {
        return option->group("A game without a level")->excludes(level)->excludes(trust);
    };
    const std::vector<std::string_view> rule_sets = rule_set_names();
    without_level(app.add_option("--rules", options.rules)->capture_default_str())
        ->transform(CLI::IsMember(std::vector<std::string>(rule_sets.begin(), rule_sets.end()), CLI::ignore_case));
    const auto with_default = [&](const std::string& name, auto& value, auto range, const std::string& help = {}) {
        return add_integer(app, name, value, range, help)->default_str(std::to_string(value));
    };
    without_level(with_default("--rows", options.size.rows, Range<int>{1, max_side}));
    without_level(with_default("--columns", options.size.columns, Range<int>{1, max_side}));
    without_level(
        with_default("--colours,--colors", options.settings.colours.count, Range<int>{min_colours, max_colours}));
    without_level(add_integer(app, "--moves", options.moves, Range<int>{1, Limit::most_moves}, "A move limit"));
    without_level(add_integer(app, "--seconds", options.seconds, Range<int>{1, 24 * 60 * 60},
                              "A time limit: 60 unless there is a move limit"));
    app.final_callback([&options] {
        Limit limit{.moves = options.moves};
        if (options.seconds) limit.time = std::chrono::seconds{*options.seconds};
        if (limit != Limit::none()) options.settings.limit = limit;
    });

    app.add_option_function<std::vector<std::string>>(
           "--allow",
           [&](const std::vector<std::string>& grants) {
               for (const std::string& grant : grants) {
                   const std::size_t equals = grant.find('=');
                   if (equals == std::string::npos) throw CLI::ValidationError{"--allow", "expected NAME=COUNT"};
                   options.terms.boosters.push_back(
                       {grant.substr(0, equals), Range<std::uint16_t>{}.read("--allow", grant.substr(equals + 1))});
               }
           },
           "Boosters that the player owns besides the level's: hammer=2,shuffle=1")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_flag("--unfinished", options.unfinished, "Accept a game that is not over");
    with_default("--fastest", options.fastest, Range<int>{1, 1'000'000},
                 "The most moves a second that a timed game may average");
    with_default("--most-steps", options.terms.most_steps, Range<std::int64_t>{1}, "Give up after this many steps");
    app.add_flag("--json", options.json, "Print the verdict as one JSON object");
}
