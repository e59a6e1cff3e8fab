#pragma once

#include <atomic>
#include <csignal>

// Ctrl-C, for a program that has something to save first.
namespace common {

inline std::atomic<bool> interrupted{false};
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may set only a lock-free flag");

/// From now on Ctrl-C only sets `interrupted`.
inline void catch_interrupt() {
    static_cast<void>(std::signal(SIGINT, [](int /*signal*/) { interrupted = true; }));
}

/// Ends the program by the signal, if it came: a shell stops its loop for that, but not for an exit status. No
/// stream is flushed. On Windows it returns, since raising would only exit with status 3.
inline void pass_on_interrupt() {
#ifndef _WIN32
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
    if (interrupted) static_cast<void>(std::raise(SIGINT));
#endif
}

} // namespace common
