#pragma once

#include "finding.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace simulator {

/// A file's name with that many of the folders before it. The path may be from another system.
std::string_view path_end(std::string_view path, std::size_t folders = 0);

/// Gives each level its title: its name, or its file's if it has none. Levels that would share one also get as much
/// of their paths as tells them apart.
void give_titles(const std::vector<LevelFile*>& files);

} // namespace simulator
