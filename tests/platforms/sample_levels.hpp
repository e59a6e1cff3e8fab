#pragma once

#include <match3/core/problems.hpp>
#include <match3/core/result.hpp>
#include <match3/level/blueprint.hpp>

#include <string>
#include <vector>

struct SampleLevel {
    std::string rules;
    match3::Blueprint blueprint;
};

/// The six samples in examples/levels. Their reader is compiled apart, without the optimiser, which is slow on it.
match3::Result<std::vector<SampleLevel>, match3::Problems> load_sample_levels();
