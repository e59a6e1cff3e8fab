#pragma once

#include <match3/level/start_level.hpp>
#include <match3/play/check_rules.hpp>

#include <support/random_player.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace match3::fuzz {

/// The only game types that are compiled. The samples all fit.
inline constexpr Size capacity{11, 9};
using SomeLevel = SomeLevelGame<capacity.rows, capacity.columns>;
using OpenGame = Game<4, 5, Classic, ScriptedPieces>;

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    void (*run)(std::string_view input);
    /// They are made afresh, so that they hold the current formats and hashes.
    Seeds (*seeds)();
};

extern const Target notation_target;
extern const Target level_target;
extern const Target campaign_target;
extern const Target progress_target;
extern const Target save_target;
extern const Target replay_target;
extern const Target calls_target;

/// Ends the run as a finding.
[[noreturn]] inline void fail(const std::string& problem) {
    std::fprintf(stderr, "match3-fuzz: %s\n", problem.c_str());
    std::abort();
}
inline void require(bool condition, const char* problem) {
    if (!condition) fail(problem);
}

/// A refusal must say something, and nothing that a terminal would act on.
inline void check_refusal(const Problems& problems) {
    require(!problems.empty() && problems.size() <= max_problems + 1, "a refusal has no problems, or too many");
    for (const Problem& problem : problems) {
        require(!problem.message.empty(), "a problem has no message");
        for (const char character : problem.place + problem.message)
            require(character >= ' ' && character <= '~', "a problem is not printable");
    }
}

inline SomeLevel start(const Level& level, Seed seed) {
    auto started = start_level<capacity.rows, capacity.columns>(level, seed);
    if (!started) fail(to_string(started.error()));
    return std::move(*started);
}

/// Whatever has loaded must play by the rules.
template <AnyGame G> void play_on(const G& loaded) {
    constexpr int turns = 3;
    if constexpr (AnyLevelGame<G>) {
        G game = loaded;
        if (const auto played = test::play_refereed(game, {.most_turns = turns}); !played) fail(played.error());
    } else {
        if (const auto checked = check_rules(loaded, {.turns = turns}); !checked) fail(checked.error().message());
    }
}

} // namespace match3::fuzz
