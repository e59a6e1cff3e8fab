#pragma once

#include "finding.hpp"

#include <string>
#include <vector>

namespace simulator {

/// One HTML page that loads nothing and runs no script. There is at least one finding. Of very many, only some get
/// their pictures, so that a browser can still open it.
std::string report_of(const std::vector<Finding>& findings, Target target);

} // namespace simulator
