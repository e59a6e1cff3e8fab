#pragma once

#include <match3/board/result.hpp>
#include <match3/sim/tally.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace match3 {

/// Something that plays a range of games, as a lambda around play_batch() does.
template <class T>
concept BatchPlayer = requires(const T& play, GameRange games) {
    { play(games) } -> std::same_as<Result<Tally>>;
};

struct Threads {
    /// 0 is one for each core.
    int count = 0;
};

struct NoProgress {
    void operator()(GameCount /*played*/) const {}
};

/// Shares a range of games among threads, the caller's included, and merges their tallies: the result is the same
/// for any number of them. A batch that fails or comes back short, as a stopped one does, ends the run.
///
/// `progress(games played)` is called every few milliseconds, by one thread at a time.
template <BatchPlayer Play, std::invocable<GameCount> Report = NoProgress>
Result<Tally> play_in_threads(const Play& play, GameRange games, Threads threads = {}, Report progress = {}) {
    if (!games.is_valid()) return Error{Reason::bad_game_range};
    Result<Tally> total = play(GameRange{games.first, 0});
    const GameCount wanted =
        threads.count > 0 ? GameCount{threads.count} : GameCount{std::thread::hardware_concurrency()};
    const GameCount workers = (std::max<GameCount>)((std::min)(wanted, games.count), 1);

    std::mutex mutex;
    const auto work = [&] {
        // Batches grow until they are worth their overhead, and shrink at the end so that threads finish together.
        constexpr std::chrono::milliseconds long_enough{10};
        GameCount appetite = 1;
        std::unique_lock lock{mutex};
        while (total && games.count > 0) {
            const GameRange share{games.first, (std::min)(appetite, games.count / (2 * workers) + 1)};
            games = {share.end(), games.count - share.count};
            lock.unlock();
            const auto began = std::chrono::steady_clock::now();
            const Result<Tally> tally = play(share);
            if (std::chrono::steady_clock::now() - began < long_enough) appetite = 2 * share.count;
            lock.lock();

            if (!total) return;
            if (!tally) {
                total = tally.error();
                return;
            }
            [[maybe_unused]] const bool merged = total->merge(*tally);
            MATCH3_ASSERT(merged);
            if (tally->games() < share.count) games.count = 0;
            progress(total->games());
        }
    };
    std::vector<std::thread> helpers;
    for (GameCount i = 1; i < workers; ++i) helpers.emplace_back(work);
    work();
    for (std::thread& helper : helpers) helper.join();
    return total;
}

} // namespace match3
