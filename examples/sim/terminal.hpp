#pragma once

#include "finding.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace simulator {

void print_finding(const Finding& finding, Target target);
void print_overview(const std::vector<Finding>& findings, Target target);

/// A line on standard error, if that is a terminal, once the run has lasted long enough to need one.
class ProgressBar {
public:
    explicit ProgressBar(std::size_t levels);

    /// `level` counts from 0, and `done` is the share of its games.
    void show(std::size_t level, double done, const std::string& title);
    /// Frees the line for other output.
    void hide();

private:
    using Clock = std::chrono::steady_clock;

    std::size_t levels_;
    bool on_terminal_;
    bool visible_ = false;
    Clock::time_point began_ = Clock::now();
    Clock::time_point due_ = began_ + std::chrono::milliseconds{500};
};

} // namespace simulator
