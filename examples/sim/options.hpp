#pragma once

#include "finding.hpp"

#include <match3/core/result.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace simulator {

enum class Exit : std::uint8_t { success = 0, failure = 1, bad_input = 2, interrupted = 130 };

struct Options {
    /// Levels and folders; with `merge`, files of JSON lines.
    std::vector<std::string> paths{};
    BotChoice bot{};
    Trial trial{};
    /// The games of the whole run, and those to be played here.
    GameRange run{0, 1000};
    GameRange part{};
    int threads = 0;
    Target target{};
    std::string report{};
    bool json = false;
    bool check = false;
    bool merge = false;
};

/// If there is nothing to run, it has printed the help or the error, and returns the exit status.
Result<Options, Exit> parse_options(int argc, char** argv);

/// Such as "0.1.0".
std::string version();

} // namespace simulator
