#pragma once

#include "finding.hpp"

#include <optional>
#include <string>
#include <vector>

namespace simulator {

/// Joins the parts in files of JSON lines, "-" being standard input. Levels keep the order in which they first
/// appear. If any part is damaged or does not belong, it says why on standard error and gives nothing.
std::optional<std::vector<Finding>> merge_parts(const std::vector<std::string>& paths);

} // namespace simulator
