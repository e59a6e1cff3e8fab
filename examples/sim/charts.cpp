#include "pictures.hpp"
#include "words.hpp"

#include <match3/sim/estimates.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace simulator {
namespace {

/// Maps values to coordinates.
struct Axis {
    double least;
    double most;
    double start;
    double end;

    template <class Number> double operator()(Number value) const {
        return start + (static_cast<double>(value) - least) / (most - least) * (end - start);
    }
};

class Chart {
public:
    Chart(int width, int height, std::string_view label, Axis across, Axis up) : x{across}, y{up} {
        add(R"(<svg class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}">)", width, height, label);
    }

    template <class... Args> void add(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(std::back_inserter(svg_), format, std::forward<Args>(args)...);
    }
    void text(double left, double top, std::string_view style, std::string_view words) {
        add(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, left, top, escaped(words));
    }
    void level_line(double value, std::string_view style) {
        add(R"(<path class="{}" d="M{} {:.1f}H{}"/>)", style, x.start, y(value), x.end);
    }
    void upright_line(double value, std::string_view label) {
        add(R"(<path class="mark" d="M{:.1f} {}V{}"/>)", x(value), y.start, y.end - 3);
        text(x(value), y.end - 7, "middle", label);
    }
    /// Lines across the chart, labelled in per cent.
    void percent_grid(double step) {
        for (int i = 0; i * step <= y.most * 1.001; ++i) {
            level_line(i * step, "grid");
            text(x.start - 6, y(i * step) + 4, "end", fmt::format("{:.0f}%", 100 * i * step));
        }
    }
    [[nodiscard]] std::string finish() const { return svg_ + "</svg>"; }

    Axis x;
    Axis y;

private:
    std::string svg_;
};

Chart small_chart(std::string_view label, double least, double most, double highest) {
    return {300, 220, label, {least, most, 38, 286}, {0, highest, 196, 20}};
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in that many steps.
std::int64_t round_step(std::int64_t span, int steps) {
    for (std::int64_t power = 1;; power *= 10)
        for (const int factor : {1, 2, 5})
            if (factor * power > (span - 1) / steps) return factor * power;
}

/// "1.5k"
std::string abridged(std::int64_t number) {
    constexpr std::string_view suffixes = "kMGTPE";
    if (number < 10'000) return std::to_string(number);
    double value = static_cast<double>(number) / 1000;
    std::size_t suffix = 0;
    for (; value >= 1000; ++suffix) value /= 1000;
    return fmt::format("{:.4g}{}", value, suffixes[suffix]);
}

void label_numbers(Chart& chart, std::int64_t least, std::int64_t most) {
    const std::int64_t step = round_step(most - least, 6);
    for (std::int64_t i = (least + step - 1) / step; i <= most / step; ++i)
        chart.text(chart.x(i * step), chart.y.start + 16, "middle", abridged(i * step));
}

/// The scores in bars of a round width. The last bar also holds the highest hundredth, which can lie far out.
struct Bars {
    std::int64_t least = 0;
    std::int64_t width = 1;
    Counts all{};
    Counts lost{};

    explicit Bars(const Tally& tally) {
        const Histogram scores = all_scores(tally);
        const std::int64_t most = scores.quantile(0.99);
        // No bar is narrower than a bucket of the histogram.
        width = std::max(round_step(most - scores.quantile(0), 40), round_step(most, 200));
        least = scores.quantile(0) / width * width;
        const auto bar = [&](std::int64_t score) {
            return static_cast<std::size_t>((std::min(score, most) - least) / width);
        };
        scores.for_each([&](std::int64_t score, GameCount count) { all.add(bar(score), count); });
        tally.losing_scores.for_each([&](std::int64_t score, GameCount count) { lost.add(bar(score), count); });
    }
    [[nodiscard]] std::int64_t start(std::size_t bar) const { return least + static_cast<std::int64_t>(bar) * width; }
};

} // namespace

std::size_t levels_to_a_point(std::size_t levels) {
    constexpr std::size_t most_points = 300;
    return (levels + most_points - 1) / most_points;
}

std::string difficulty_chart(const std::vector<Finding>& findings, const Sections& sections, Target target) {
    const std::size_t count = findings.size();
    // The axis runs downwards, so that a campaign that gets harder rises.
    Chart chart{
        1120, 250, "Win rate of each level", {-0.5, static_cast<double>(count) - 0.5, 44, 1112}, {0, 1, 20, 206}};
    chart.percent_grid(0.25);
    chart.level_line(target.share, "mark");
    std::string line;
    const std::size_t group = levels_to_a_point(count);
    for (std::size_t first = 0; first < count; first += group) {
        const std::size_t size = std::min(group, count - first);
        double sum = 0;
        for (std::size_t i = first; i < first + size; ++i) sum += win_rate(findings[i].tally).value;
        const double middle = (chart.x(first) + chart.x(first + size - 1)) / 2;
        line += fmt::format("{:.1f},{:.1f} ", middle, chart.y(sum / static_cast<double>(size)));
    }
    chart.add(R"(<polygon class="band faint" points="{:.1f},{} {}{:.1f},{}"/><polyline class="line" points="{}"/>)",
              chart.x(0), chart.y.end, line, chart.x(count - 1), chart.y.end, line);

    const double room = chart.x(1) - chart.x(0);
    const auto stride = static_cast<std::size_t>(round_step(static_cast<std::int64_t>(count), count < 1000 ? 40 : 20));
    for (std::size_t number = stride; number <= count; number += stride)
        chart.text(chart.x(number - 1), 225, chart.x(number - 1) > chart.x.end - 8 ? "end" : "middle",
                   std::to_string(number));
    for (const auto& [i, section] : sections) {
        const Rate rate = win_rate(findings[i].tally);
        chart.add(R"(<a href="#level-{}"><title>{}: {}</title><path class="whisker" d="M{:.1f} {:.1f}V{:.1f}"/>)",
                  i + 1, escaped(title_of(findings[i].file)), escaped(percent(rate.value)), chart.x(i),
                  chart.y(rate.low), chart.y(rate.high));
        chart.add(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/>)",
                  flag_of(findings[i].tally).empty() ? "won" : "flagged", chart.x(i), chart.y(rate.value),
                  room < 12 ? 2 : 4);
        if (room > 34) chart.text(chart.x(i), chart.y(rate.low) - 9, "middle strong", percent(rate.value, 0));
        if (room > 55)
            chart.text(chart.x(i), 241, "middle strong",
                       title_of(findings[i].file, static_cast<std::size_t>(room / 5.8)));
        chart.add("</a>");
    }
    return chart.finish();
}

std::string moves_chart(const Tally& tally, Target target) {
    const std::vector<Rate> rates = win_rates_by_limit(tally);
    const int horizon = tally.terms.horizon;
    Chart chart = small_chart("Win rate against the move limit", 0, horizon, 1);
    chart.percent_grid(0.25);
    chart.level_line(target.share, "mark");
    label_numbers(chart, 0, horizon);

    std::string line;
    std::string upper;
    std::string lower;
    const int points = std::min(horizon, 250);
    for (int i = 0; i <= points; ++i) {
        const int limit = i * horizon / points;
        const Rate rate = rates[static_cast<std::size_t>(limit)];
        const auto point = [&](double share) { return fmt::format("{:.1f},{:.1f} ", chart.x(limit), chart.y(share)); };
        line += point(rate.value);
        upper += point(rate.high);
        lower.insert(0, point(rate.low));
    }
    chart.add(R"(<polygon class="band" points="{}{}"/><polyline class="line" points="{}"/>)", upper, lower, line);
    chart.upright_line(tally.terms.limit, tally.cut_off() > 0 ? "cut off" : fmt::format("now {}", tally.terms.limit));
    chart.add(R"(<circle class="won" cx="{:.1f}" cy="{:.1f}" r="4"/>)", chart.x(tally.terms.limit),
              chart.y(win_rate(tally).value));
    return chart.finish();
}

std::string score_chart(const Finding& finding) {
    const Bars bars{finding.tally};
    const auto share = [&](GameCount count) { return ratio(count, finding.tally.games()); };
    GameCount tallest = 0;
    for (std::size_t bar = 0; bar < bars.all.size(); ++bar) tallest = std::max(tallest, bars.all[bar]);
    const double step = static_cast<double>(round_step(std::llround(std::ceil(100 * share(tallest))), 5)) / 100;
    const std::int64_t end = bars.start(bars.all.size());

    Chart chart = small_chart("Share of games by score", static_cast<double>(bars.least), static_cast<double>(end),
                              step * std::ceil(share(tallest) / step));
    chart.percent_grid(step);
    label_numbers(chart, bars.least, end);
    const double width = chart.x(bars.start(1)) - chart.x(bars.start(0));
    for (std::size_t bar = 0; bar < bars.all.size(); ++bar) {
        const auto block = [&](std::string_view style, GameCount from, GameCount to) {
            if (from == to) return;
            chart.add(
                R"(<rect class="{0}" x="{1:.1f}" y="{2:.1f}" width="{3:.1f}" height="{4:.1f}"><title>from {5}: {6} {0}</title></rect>)",
                style, chart.x(bars.start(bar)) + 0.5, chart.y(share(to)), width - 1,
                chart.y(share(from)) - chart.y(share(to)), grouped(bars.start(bar)), grouped(to - from));
        };
        block("lost", 0, bars.lost[bar]);
        block("won", bars.lost[bar], bars.all[bar]);
    }
    if (const auto& stars = finding.file.blueprint().stars) {
        std::string label;
        for (const std::int64_t score : *stars) {
            label += "★";
            if (score >= bars.least && score <= end) chart.upright_line(static_cast<double>(score), label);
        }
    }
    return chart.finish();
}

} // namespace simulator
