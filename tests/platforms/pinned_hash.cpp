// Plays a fixed set of games and compares one hash of all their states with pinned_hash.txt. Run it from the root
// of the repository. `--repin` rewrites that file, for when the games have been changed on purpose.
#include "sample_levels.hpp"
#include "stored/erratic_host.hpp"

#include <match3/level/level_game.hpp>
#include <match3/level/recording/identity.hpp>
#include <match3/level/recording/migration.hpp>
#include <match3/level/with_rules.hpp>
#include <match3/play/state/state_hash.hpp>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace match3;

constexpr std::uint64_t seeds = 24;
constexpr const char* pin = "tests/platforms/pinned_hash.txt";
/// What release 0.1 gave. Its replays play only for as long as its rules, switched back on, give this too.
constexpr std::string_view version_1_pin = "ab166289bed943aa";

struct Tally {
    int rules_version = newest_rules;
    Hash hash{};
    int games = 0;
    int states = 0;

    void add(Hash part) { hash.value = detail::scramble(hash.value + part.value); }

    template <AnyGame G> void play(Result<G> game) {
        if (!game) return;
        ++games;
        if (rules_version == 1) detail::start_under_old_rules(*game);
        const Identity identity = identity_of(*game);
        add(identity.rules_hash);
        add(identity.setup_hash);
        Random random{game->settings().seed};
        for (int call = 0; call < 2000 && !game->is_over(); ++call, ++states) {
            act_erratically(*game, random);
            // Time in floating point, as most hosts pass it.
            game->advance(std::chrono::duration<double>{1.0 / 60});
            add(state_hash(*game));
        }
    }
};

Tally play_all(const std::vector<SampleLevel>& samples, int rules_version) {
    Tally tally{rules_version};
    for (std::uint64_t index = 0; index < seeds; ++index) {
        const Seed seed{index * 0x0123456789abcdef};
        tally.play(Game<9, 7>::create({.seed = seed, .colours = Colours{3 + static_cast<int>(index % 6)}}));
        for (const SampleLevel& sample : samples) {
            with_rules(sample.rules, [&]<class Rules>() {
                // Cell sets of one word, of two and of more each have their own code. Saga's samples get three.
                constexpr int side = Rules::name == "saga" ? 12 : 9;
                tally.play(deal_level<side, side, Rules>(sample.blueprint, settings_of(sample.blueprint, seed)));
            });
        }
    }
    return tally;
}

} // namespace

int main(int argc, char** argv) {
    const auto samples = load_sample_levels();
    if (!samples) {
        std::fputs(to_string(samples.error()).c_str(), stderr);
        return 2;
    }
    const Tally tally = play_all(*samples, newest_rules);
    const std::string hash = to_string(tally.hash);
    if (argc > 1 && std::string_view{argv[1]} == "--repin") std::ofstream{pin, std::ios::binary} << hash << '\n';
    std::string pinned;
    std::ifstream{pin} >> pinned;
    const bool right = hash == pinned && tally.games == static_cast<int>(seeds * (1 + samples->size()));
    std::printf("%s from %d states of %d games: %s\n", hash.c_str(), tally.states, tally.games,
                right ? "as pinned" : "NOT as pinned");
    const bool old_rules_hold = to_string(play_all(*samples, 1).hash) == version_1_pin;
    if (!old_rules_hold) std::puts("The rules of version 1 do NOT play as they did.");
    return right && old_rules_hold ? 0 : 1;
}
