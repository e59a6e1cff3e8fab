#pragma once

#include "finding.hpp"

#include <match3/core/problems.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace simulator {

struct LevelFiles {
    std::vector<LevelFile> good{};
    bool any_bad = false;
};

/// Loads level files, campaign files and folders, and says on standard error what is wrong with any. A folder
/// gives the levels of its campaign.json, then its other .json files in natural order: 2 before 10.
LevelFiles load_levels(const std::vector<std::string>& paths);

/// What stays the same wherever a level is kept: its contents and its file's name.
std::string likeness_of(const LevelFile& file);

Result<LevelFile, Problems> level_from_text(const std::string& path, std::string_view text);

/// Writes each problem to standard error.
void complain_of(std::string_view source, const Problems& problems);

} // namespace simulator
