#pragma once

#include "finding.hpp"

#include <match3/core/problems.hpp>

#include <string>
#include <string_view>

namespace simulator {

/// One JSON object, without a line break. Its key "exact" holds all that is needed to read the finding back.
std::string json_line(const Finding& finding, Target target);

/// It refuses a line from another version of the program, and one whose counts do not add up.
Result<Finding, Problems> read_json_line(std::string_view line);

} // namespace simulator
