#pragma once

#include <cstddef>

namespace match3::test {

/// How often this thread has called `new`. Add allocations.cpp to its sources.
std::size_t allocations();

} // namespace match3::test
