// Plays a fixed set of games and compares one hash of all their states with pinned_hash.txt. Run it from the root
// of the repository. `--repin` rewrites that file, for when the games have been changed on purpose.
#include "stored/erratic_host.hpp"
#include "stored/sample_level.hpp"

#include <match3/level/identity.hpp>
#include <match3/level/start_level.hpp>
#include <match3/play/state_hash.hpp>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <variant>

namespace {

using namespace match3;

constexpr std::uint64_t seeds = 12;
constexpr const char* pin = "tests/platforms/pinned_hash.txt";

struct Tally {
    Hash hash{};
    int games = 0;
    int states = 0;

    void add(Hash part) { hash.value = detail::scramble(hash.value + part.value); }

    template <AnyGame G> void play(G game) {
        ++games;
        add(identity_of(game).rules_hash);
        add(identity_of(game).setup_hash);
        Random random{game.settings().seed};
        for (int call = 0; call < 2000 && !game.is_over(); ++call, ++states) {
            act_erratically(game, random);
            // Time in floating point, as most hosts pass it.
            game.advance(std::chrono::duration<double>{1.0 / 60});
            add(state_hash(game));
        }
    }
};

Problems play_level(const std::string& path, Tally& tally) {
    const auto level = read_unchecked_level(path);
    if (!level) return level.error();
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const auto started = start_level<11, 9>(*level, Seed{seed});
        if (!started) return started.error();
        std::visit([&](const auto& game) { tally.play(game); }, *started);
    }
    return {};
}

int fail(const Problems& problems, std::string_view path) {
    std::fputs(to_string(problems, path).c_str(), stderr);
    return 2;
}

} // namespace

int main(int argc, char** argv) {
    Tally tally;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Settings settings{.seed = Seed{seed * 0x0123456789abcdef},
                                .colours = Colours{3 + static_cast<int>(seed % 6)},
                                .limit = seed < seeds / 2 ? Settings{}.limit : Limit::of_moves(60)};
        // A cell set of one word, of two and of three: each has its own code.
        tally.play(*Game<9, 7, Classic>::create(settings));
        tally.play(*Game<9, 9, Arcade>::create(settings));
        tally.play(*Game<12, 12, Saga>::create(settings));
    }
    for (const char* name : {"crate-yard", "creeper-cellar", "hourglass", "jelly-pond", "open-field", "orchard"}) {
        const std::string path = "examples/levels/" + std::string{name} + ".json";
        if (const Problems problems = play_level(path, tally); !problems.empty()) return fail(problems, path);
    }

    const std::string hash = to_string(tally.hash);
    if (argc > 1 && std::string_view{argv[1]} == "--repin")
        if (const Problems problems = replace_file(pin, hash + '\n'); !problems.empty()) return fail(problems, pin);
    const auto pinned = read_file(pin, 64);
    if (!pinned) return fail(pinned.error(), pin);
    const bool same = detail::trimmed(*pinned) == hash;
    std::printf("%s from %d states of %d games: %s\n", hash.c_str(), tally.states, tally.games,
                same ? "as pinned" : "NOT the pinned hash");
    return same ? 0 : 1;
}
