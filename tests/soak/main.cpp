// Plays many turns of many kinds of game, and stops at the first that breaks an invariant. See README.md.

#include "workloads.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace {

using namespace match3;

/// Plays whole boards until it has played `quota` turns, and returns how many it did; nothing after a fault.
std::optional<std::int64_t> run(const soak::Workload& workload, Random seeds, std::int64_t quota) {
    const std::clock_t start = std::clock();
    std::int64_t turns = 0;
    std::int64_t boards = 0;
    for (; turns < quota; ++boards) {
        const soak::Played played = workload.play(Seed{seeds.next()});
        if (!played) {
            fmt::print(stderr, "{}, board {}, after {} turns: {}\n", workload.name, boards, turns, played.error());
            return std::nullopt;
        }
        turns += *played;
    }
    fmt::print("{:22} {:10} turns {:8} boards {:8.2f} s\n", workload.name, turns, boards,
               static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    std::fflush(stdout);
    return turns;
}

} // namespace

int main(int argc, char** argv) {
    constexpr std::int64_t million = 1'000'000;
    std::int64_t turns = million;
    std::uint64_t seed = 0;
    std::string only;
    std::vector<std::string> names;
    for (const soak::Workload& workload : soak::workloads()) names.emplace_back(workload.name);

    CLI::App app{"Plays random games across rule sets, levels and worst cases, with invariants checked."};
    app.add_option("--turns", turns, "How many turns to play, at least")
        ->check(CLI::Range(std::int64_t{1}, million * million))
        ->capture_default_str();
    app.add_option("--seed", seed, "The same seed plays the same games")->capture_default_str();
    app.add_option("--only", only, "Play only this workload's part of the run")->check(CLI::IsMember(names));
    CLI11_PARSE(app, argc, argv);

    Random seeds{Seed{seed}};
    std::int64_t total = 0;
    for (const soak::Workload& workload : soak::workloads()) {
        const Random own_seeds{Seed{seeds.next()}};
        if (!only.empty() && only != workload.name) continue;
        const std::optional<std::int64_t> played =
            run(workload, own_seeds, (turns * workload.share + million - 1) / million);
        if (!played) return 1;
        total += *played;
    }
    fmt::print("{} turns, no fault\n", total);
}
