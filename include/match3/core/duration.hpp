#pragma once

#include <chrono>

namespace match3 {

using Duration = std::chrono::nanoseconds;

} // namespace match3
