#pragma once

#include <match3/level/verify.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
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
    bool any_seed = false;
    match3::Terms terms{};
    bool unfinished = false;
    int fastest = 10;
    bool trust = false;
    bool json = false;
};

/// Decimal digits only: CLI11 would take "010" for 8 and "-1" for the largest seed.
template <class Number> Number whole_number(const std::string& option, std::string_view text) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || stop != text.data() + text.size())
        throw CLI::ValidationError{option, match3::detail::in_quotes(text) + " is not a whole number in range"};
    return number;
}

inline void add_options(CLI::App& app, Options& options) {
    using namespace match3;
    app.add_option("REPLAY", options.replay, "The replay file")->required();

    auto* seed = app.add_option_group("seed", "A player who may choose the seed can search for a lucky one");
    seed->add_option_function<std::string>(
        "--seed",
        [&](const std::string& text) { options.settings.seed = {whole_number<std::uint64_t>("--seed", text)}; },
        "The seed that the player was given");
    seed->add_flag("--any-seed", options.any_seed, "Accept the replay's own seed");
    auto* trust = seed->add_flag("--trust", options.trust,
                                 "Accept its own seed, level, settings, boosters, pace and end too: for debugging");
    seed->require_option(1);

    auto* level = app.add_option("--level", options.level, "Your copy of the level")->excludes(trust);
    const auto without_level = [&](CLI::Option* option) {
        return option->group("A game without a level")->excludes(level)->excludes(trust);
    };
    without_level(app.add_option("--rules", options.rules)->capture_default_str())
        ->transform(CLI::IsMember({"classic", "arcade", "saga"}, CLI::ignore_case));
    without_level(app.add_option("--rows", options.size.rows)->capture_default_str())->check(CLI::Range(1, max_side));
    without_level(app.add_option("--columns", options.size.columns)->capture_default_str())
        ->check(CLI::Range(1, max_side));
    without_level(app.add_option("--colours,--colors", options.settings.colours.count)->capture_default_str())
        ->check(CLI::Range(min_colours, max_colours));
    auto* moves = without_level(app.add_option_function<int>(
        "--moves", [&](int count) { options.settings.limit = Limit::of_moves(count); }, "A move limit"));
    moves->check(CLI::Range(1, Limit::most_moves));
    without_level(app.add_option_function<int>(
                      "--seconds",
                      [&, moves](int count) {
                          if (moves->empty()) options.settings.limit = {};
                          options.settings.limit.time = std::chrono::seconds{count};
                      },
                      "A time limit: 60 unless there is a move limit"))
        ->check(CLI::Range(1, 24 * 60 * 60));

    app.add_option_function<std::vector<std::string>>(
           "--allow",
           [&](const std::vector<std::string>& grants) {
               for (const std::string& grant : grants) {
                   const std::size_t equals = grant.find('=');
                   if (equals == std::string::npos) throw CLI::ValidationError{"--allow", "expected NAME=COUNT"};
                   const std::string name = grant.substr(0, equals);
                   if (!find_booster<Classic>(name))
                       throw CLI::ValidationError{"--allow", "there is no booster " + detail::in_quotes(name)};
                   options.terms.boosters.push_back(
                       {name, whole_number<std::uint16_t>("--allow", grant.substr(equals + 1))});
               }
           },
           "Boosters that the player owns besides the level's: hammer=2,shuffle=1")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_flag("--unfinished", options.unfinished, "Accept a game that is not over");
    app.add_option("--fastest", options.fastest, "The most moves a second that a timed game may average")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--most-steps", options.terms.most_steps, "Give up after this many steps")
        ->capture_default_str()
        ->check(CLI::PositiveNumber);
    app.add_flag("--json", options.json, "Print the verdict as one JSON object");
}
