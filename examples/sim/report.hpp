#pragma once

#include "finding.hpp"

#include <string>
#include <vector>

namespace simulator {

/// One HTML page that loads nothing and runs no script. There is at least one finding.
std::string report_of(const std::vector<Finding>& findings, Target target);

} // namespace simulator
