#pragma once

#include <match3/algorithm/action.hpp>
#include <match3/io/json_fields.hpp>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Reads one line of a recording. README.md describes the format.
namespace conformance {

using match3::Json;

/// A line that cannot be replayed.
struct BadCase : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What a line feeds to the engine. All its other fields are answers.
struct Inputs {
    std::string board{};
    bool is_turn = false;
    std::vector<match3::Position> filter{};
    int colours = 0;
    match3::Action action{};
    /// The board after each round's refill.
    std::vector<std::string> refills{};
};

Json parse_line(std::string_view line);

/// Takes the inputs out of a line, which leaves the answers.
Inputs take_inputs(Json& line);

/// The first field in which the engine's answers differ from the recorded ones; empty if none does.
std::string first_difference(const Json& recorded, const Json& played);

/// The engine's answers, in the format of the recording.
Json replay(const Inputs& inputs);

} // namespace conformance
