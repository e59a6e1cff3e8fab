#include "sample_levels.hpp"

#include <match3/io/level_file.hpp>

match3::Result<std::vector<SampleLevel>, match3::Problems> load_sample_levels() {
    using namespace match3;
    std::vector<SampleLevel> samples;
    for (const char* name : {"crate-yard", "creeper-cellar", "hourglass", "jelly-pond", "open-field", "orchard"}) {
        const std::string path = "examples/levels/" + std::string{name} + ".json";
        const Result<Level, Problems> level = load_level(path);
        if (!level) return Problems{{path, level.error().front().message}};
        samples.push_back({level->rules, *compile(*level)});
    }
    return samples;
}
