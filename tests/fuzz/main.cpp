// match3-fuzz TARGET FOLDER-OR-FILE [libFuzzer's options]. See README.md.

#include "targets.hpp"

#include <match3/io/files.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>

namespace {

using namespace match3::fuzz;

const Target* chosen = nullptr;

const Target& choose(std::span<char*> arguments) {
    const std::array targets{&notation_target, &level_target,  &campaign_target, &progress_target,
                             &save_target,     &replay_target, &calls_target};
    std::string names;
    for (const Target* target : targets) {
        if (arguments.size() > 2 && arguments[2][0] != '-' && target->name == arguments[1]) return *target;
        names.append(" ").append(target->name);
    }
    std::fprintf(stderr, "usage: match3-fuzz TARGET FOLDER-OR-FILE [-option=value...]\ntargets:%s\n", names.c_str());
    std::_Exit(2);
}

void write_seeds(const Target& target, const std::filesystem::path& corpus) {
    std::filesystem::create_directories(corpus);
    int number = 0;
    for (const std::string& seed : target.seeds()) {
        const match3::Problems problems = match3::replace_file(corpus / ("seed-" + std::to_string(++number)), seed);
        if (!problems.empty()) fail(to_string(problems));
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) { // NOLINT(*-non-const-parameter): libFuzzer's signature
    const std::span arguments{*argv, static_cast<std::size_t>(*argc)};
    chosen = &choose(arguments);
    if (!std::filesystem::is_regular_file(arguments[2])) write_seeds(*chosen, arguments[2]);
    // libFuzzer would take the target's name for a folder.
    static std::string dictionary = "-dict=" MATCH3_SOURCE_DIR "/tests/fuzz/formats.dict";
    arguments[1] = dictionary.data();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
