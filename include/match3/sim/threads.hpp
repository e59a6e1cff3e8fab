#pragma once

#include <match3/hide_macros.inc>

#include <match3/core/result.hpp>
#include <match3/sim/tally.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <exception>
#include <iterator>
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

namespace detail {

/// Calls `task`, and returns what it threw, if anything.
template <std::invocable Task> std::exception_ptr thrown_by(const Task& task) {
#ifdef __cpp_exceptions
    try {
        task();
    } catch (...) {
        return std::current_exception();
    }
#else
    task();
#endif
    return nullptr;
}

/// Calls `work(threads)`, which must not throw, on each of `wanted` threads, the caller's included. If the system
/// refuses one, it starts again with half as many as it got: their stacks may have left no memory for the work.
template <std::invocable<GameCount> Work> void run_on_threads(GameCount wanted, const Work& work) {
    for (bool all_started = false; !all_started;) {
        std::mutex gate;
        const auto help = [&] {
            std::unique_lock passing{gate};
            passing.unlock();
            if (all_started) work(wanted);
        };
        std::vector<std::thread> helpers;
        std::unique_lock closed{gate};
        all_started = !thrown_by([&] {
            while (std::ssize(helpers) + 1 < wanted) helpers.emplace_back(help);
        });
        if (!all_started) wanted = (std::max<GameCount>)(std::ssize(helpers) / 2, 1);
        closed.unlock();
        help();
        for (std::thread& helper : helpers) helper.join();
    }
}

} // namespace detail

/// Shares a range of games among threads, the caller's included, and merges their tallies: the result is the same
/// for any number of them. A batch that fails or comes back short, as a stopped one does, ends the run.
///
/// `progress(games played)` is called every few milliseconds, by one thread at a time. If it or `play` throws, the
/// run ends, and the first exception is thrown again from here.
///
/// It uses fewer threads if the system refuses some. Without exceptions, std::thread ends the program instead.
template <BatchPlayer Play, std::invocable<GameCount> Report = NoProgress>
Result<Tally> play_in_threads(const Play& play, GameRange games, Threads threads = {}, Report progress = {}) {
    if (!games.is_valid()) return Error{Reason::bad_game_range};
    Result<Tally> total = play(GameRange{games.first, 0});
    const GameCount wanted =
        threads.count > 0 ? GameCount{threads.count} : GameCount{std::thread::hardware_concurrency()};

    std::mutex mutex;
    const auto work = [&](GameCount workers) {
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
    std::exception_ptr first_thrown;
    detail::run_on_threads((std::max<GameCount>)((std::min)(wanted, games.count), 1), [&](GameCount workers) {
        const std::exception_ptr thrown = detail::thrown_by([&] { work(workers); });
        if (!thrown) return;
        const std::scoped_lock lock{mutex};
        games.count = 0;
        if (!first_thrown) first_thrown = thrown;
    });
    if (first_thrown) std::rethrow_exception(first_thrown);
    return total;
}

} // namespace match3

#include <match3/restore_macros.inc>
