// match3-conformance FILE... replays recorded boards and turns, and compares every field.

#include "recording.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace {

using namespace conformance;

constexpr std::size_t longest_line = 1 << 20;

struct Tally {
    long long passed = 0;
    long long failed = 0;

    /// No problem is a pass.
    void count(const std::string& place, const std::string& problem) {
        ++(problem.empty() ? passed : failed);
        if (!problem.empty()) std::cerr << place << ": " << problem << '\n';
    }
};

std::string problem_with(std::string_view text) {
    try {
        Json recorded = parse_line(text);
        const Json played = replay(take_inputs(recorded));
        return first_difference(recorded, played);
    } catch (const BadCase& error) {
        return error.what();
    }
}

/// Returns what is wrong with the file as a whole, if anything is.
std::string replay_file(const std::string& path, Tally& tally) {
    const auto unreadable = [] { return "cannot read: " + std::generic_category().message(errno); };
    std::ifstream file{path, std::ios::binary};
    if (!file) return unreadable();

    const long long cases_before = tally.passed + tally.failed;
    std::vector<char> buffer(longest_line + 1);
    long long number = 1;
    for (; file.getline(buffer.data(), static_cast<std::streamsize>(buffer.size())); ++number) {
        std::string_view line{buffer.data(), static_cast<std::size_t>(file.gcount() - (file.eof() ? 0 : 1))};
        if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF")) return "the file is UTF-16; save it as UTF-8";
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        if (line.find_first_not_of(" \t\r") != std::string_view::npos)
            tally.count(path + ':' + std::to_string(number), problem_with(line));
    }
    if (file.bad()) return unreadable();
    if (!file.eof()) return "line " + std::to_string(number) + " is longer than 1 MiB";
    return tally.passed + tally.failed == cases_before ? "the file holds no cases" : "";
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> paths(argv + 1, argv + argc);
    if (paths.empty() || paths.front() == "--help" || paths.front() == "-h") {
        (paths.empty() ? std::cerr : std::cout)
            << "usage: match3-conformance FILE...\n"
               "Replays recorded boards and turns, one JSON object a line, and compares every field.\n";
        return paths.empty() ? 2 : EXIT_SUCCESS;
    }
    Tally tally;
    for (const std::string& path : paths)
        if (const std::string problem = replay_file(path, tally); !problem.empty()) tally.count(path, problem);
    std::cout << tally.passed << " passed, " << tally.failed << " failed\n";
    return tally.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::cerr << "match3-conformance: " << error.what() << '\n';
    return EXIT_FAILURE;
}
