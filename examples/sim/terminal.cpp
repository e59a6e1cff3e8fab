#include "terminal.hpp"

#include "words.hpp"

#include <match3/sim/estimates.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace simulator {
namespace {

constexpr int bar_line_width = 78;

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

/// The limits over which the win rate changes: all of them if they fit in three lines, else evenly spaced ones.
void print_curve(const Tally& tally) {
    if (tally.wins_by_move.size() == 0) return;
    constexpr int most_lines = 3;
    const std::vector<Rate> rates = win_rates_by_limit(tally);
    const int first = *limit_for(tally, 0);
    const int last = std::max(first, static_cast<int>(tally.wins_by_move.size()) - 1);
    const int width = last < 1000 ? 4 : 6;
    const int per_line = 80 / width;
    const int stride = (last - first) / (most_lines * per_line) + 1;
    for (int start = first; start <= last; start += per_line * stride) {
        std::string limits;
        std::string wins;
        for (int limit = start; limit <= last && limit < start + per_line * stride; limit += stride) {
            limits += fmt::format("{:>{}}", limit, width);
            wins += fmt::format("{:>{}.0f}", 100 * rates[static_cast<std::size_t>(limit)].value, width);
        }
        fmt::print("  Limit   {}\n  % won   {}\n", limits, wins);
    }
}

/// The columns that text takes up, as fmt reckons them when it pads.
std::size_t display_width(const std::string& text) {
    const std::size_t ample = 2 * text.size() + 1;
    return ample - (fmt::formatted_size("{:<{}}", text, ample) - text.size());
}

} // namespace

void print_finding(const Finding& finding, Target target) {
    fmt::print("{} ({})\n", title_of(finding.file), outline_of(finding.file));
    for (const auto& [label, text] : facts_of(finding, target)) fmt::print("  {:<9} {}\n", label, text);
    print_curve(finding.tally);
    fmt::print("\n");
}

void print_overview(const std::vector<Finding>& findings, Target target) {
    const Rows rows = overview_of(findings, target);
    std::vector<std::size_t> widths(rows.front().size(), 1);
    for (const auto& row : rows)
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    for (const auto& row : rows) {
        std::string line = fmt::format("{:<{}}", row.front(), widths.front());
        for (std::size_t i = 1; i < row.size(); ++i) line += fmt::format("  {:>{}}", row[i], widths[i]);
        fmt::print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
    }
    fmt::print("({})\n", method_of(findings.front()));
}

ProgressBar::ProgressBar(std::size_t levels) : levels_{levels}, on_terminal_{is_terminal(stderr)} {}

void ProgressBar::show(std::size_t level, double done, const std::string& title) {
    const Clock::time_point now = Clock::now();
    if (!on_terminal_ || now < due_) return;
    due_ = now + std::chrono::milliseconds{100};
    constexpr int cells = 20;
    const double share = (static_cast<double>(level) + done) / static_cast<double>(levels_);
    const double left = share > 0 ? std::ceil(in_seconds(now - began_) * (1 - share) / share) : 0;
    const std::string line =
        fmt::format("[{:<{}}] {:3.0f}%  {:.0f} s left  {}", std::string(static_cast<std::size_t>(share * cells), '#'),
                    cells, std::floor(100 * share), left, plain_text(title, 16));
    fmt::print(stderr, "\r{:<{}}", line, bar_line_width);
    visible_ = true;
}

void ProgressBar::hide() {
    if (std::exchange(visible_, false)) fmt::print(stderr, "\r{:{}}\r", "", bar_line_width);
}

} // namespace simulator
