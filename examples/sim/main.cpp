// match3-sim: has a bot play levels, and says how hard they are. docs/simulator.md is its manual.

#include "../common/interrupt.hpp"
#include "../common/path_text.hpp"
#include "json_line.hpp"
#include "level_files.hpp"
#include "merge.hpp"
#include "options.hpp"
#include "report.hpp"
#include "terminal.hpp"
#include "words.hpp"

#include <match3/io/files.hpp>
#include <match3/sim/threads.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <system_error>
#include <utility>

namespace simulator {
namespace {

using common::interrupted;

void flush_output() {
    if (std::fflush(stdout) != 0) throw std::system_error{errno, std::generic_category(), "cannot write the output"};
}

/// Prints each finding as it comes, and at the end the overview and the report.
class Output {
public:
    explicit Output(const Options& options) : options_{options} {}

    void add(Finding finding) {
        if (options_.json)
            fmt::print("{}\n", json_line(finding, options_.target));
        else
            print_finding(finding, options_.target);
        flush_output();
        findings_.push_back(std::move(finding));
    }

    /// Returns `status`, unless the report could not be written.
    [[nodiscard]] Exit finish(Exit status) const {
        if (findings_.empty()) return status;
        if (!options_.json) print_overview(findings_, options_.target);
        flush_output();
        if (options_.report.empty()) return status;
        const Problems problems = replace_file(common::path_of(options_.report), report_of(findings_, options_.target));
        complain_of(options_.report, problems);
        return problems.empty() ? status : Exit::failure;
    }

private:
    const Options& options_;
    std::vector<Finding> findings_;
};

void note_if_incomplete(const Finding& finding, GameCount wanted) {
    if (finding.tally.games() < wanted)
        complain(finding.file.path,
                 fmt::format("only {} of {} games", grouped(finding.tally.games()), grouped(wanted)));
}

Exit run_merge(const Options& options) {
    std::optional<std::vector<Finding>> findings = merge_parts(options.paths);
    if (!findings) return Exit::bad_input;
    Output output{options};
    for (Finding& finding : *findings) {
        note_if_incomplete(finding, finding.wanted.count);
        output.add(std::move(finding));
    }
    return output.finish(Exit::success);
}

Exit run_check(const Options& options) {
    const LevelFiles files = load_levels(options.paths);
    for (const LevelFile& file : files.good) {
        complain_of(file.path + ": notice", file.game.notices());
        if (!options.json) fmt::print("{}: ok\n", plain_text(file.path));
        flush_output();
    }
    return files.any_bad ? Exit::bad_input : Exit::success;
}

Exit run_levels(const Options& options) {
    LevelFiles files = load_levels(options.paths);
    common::catch_interrupt();
    Output output{options};
    ProgressBar bar{files.good.size()};
    for (std::size_t i = 0; i < files.good.size() && !interrupted; ++i) {
        const LevelFile& file = files.good[i];
        const auto play = [&](GameRange games) {
            return file.game.play_batch(options.bot, games, options.trial, &interrupted);
        };
        const std::string title = title_of(file);
        Result<Tally> tally = play_in_threads(play, options.part, Threads{options.threads}, [&](GameCount played) {
            bar.show(i, ratio(played, options.part.count), title);
        });
        bar.hide();
        if (!tally) {
            complain(file.path, tally.error().message());
            files.any_bad = true;
            continue;
        }
        Finding finding{file, options.bot, options.run, std::move(*tally)};
        note_if_incomplete(finding, options.part.count);
        if (finding.tally.games() > 0) output.add(std::move(finding));
    }
    if (!interrupted) return output.finish(files.any_bad ? Exit::bad_input : Exit::success);
    complain("match3-sim", "interrupted");
    return output.finish(Exit::interrupted);
}

/// Asked before any game is played, so that a slip costs neither a long run nor a level.
Problems problems_of_report(const std::filesystem::path& path) {
    std::error_code unknown;
    if (path.extension() == ".json" || path.extension() == ".jsonl")
        return {{"", "the report is HTML: give it a name like report.html"}};
    if (std::filesystem::is_directory(path, unknown))
        return {{"", "the report needs a file's name, and this is a folder"}};
    if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), unknown))
        return {{"", "the report's folder does not exist"}};
    return check_writable(path);
}

Exit run(const Options& options) {
    const Problems problems = options.report.empty() ? Problems{} : problems_of_report(common::path_of(options.report));
    complain_of(options.report, problems);
    if (!problems.empty()) return Exit::bad_input;
    if (options.check) return run_check(options);
    return options.merge ? run_merge(options) : run_levels(options);
}

} // namespace
} // namespace simulator

int main(int argc, char** argv) {
    using namespace simulator;
    Exit status = Exit::failure;
    try {
        const Result<Options, Exit> options = parse_options(argc, argv);
        status = options ? run(*options) : options.error();
    } catch (const std::exception& error) {
        complain("match3-sim", error.what());
    }
    common::pass_on_interrupt();
    return static_cast<int>(status);
}
