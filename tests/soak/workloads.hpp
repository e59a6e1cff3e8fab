#pragma once

#include <match3/core/random.hpp>
#include <match3/core/result.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace match3::soak {

/// The number of turns played, or what went wrong.
using Played = Result<int, std::string>;

struct Workload {
    std::string_view name;
    /// Its part of every million turns.
    std::int64_t share;
    /// Plays one board or level for a while.
    Played (*play)(Seed seed);
};

std::span<const Workload> workloads();

} // namespace match3::soak
