#pragma once

#include <match3/core/problems.hpp>
#include <match3/level/level_plan.hpp>

#include <cstddef>
#include <string>

namespace match3 {
namespace detail {

/// "row 4, columns 0 to 2; row 5, column 1", and after some such runs how many cells there are besides.
template <AnyCellSet Cells> [[nodiscard]] std::string cells_in_words(Cells cells) {
    constexpr int most_runs = 12;
    std::string text;
    for (int runs = 0; cells.any(); ++runs) {
        if (runs == most_runs) return join({text, "; and ", cells.size(), " more"});
        const Position first = (cells & Cells::row(cells.top_row())).front();
        const Cells run = flood<0, 1>(Cells::of(first), cells);
        text += join(
            {text.empty() ? "" : "; ", "row ", first.row, run.size() == 1 ? ", column " : ", columns ", first.column});
        if (run.size() > 1) text += join({" to ", first.column + run.size() - 1});
        cells -= run;
    }
    return text;
}

} // namespace detail

/// What is allowed in a level, but seldom meant. It has no effect on play. It is a template so that only
/// its callers compile a board of that size.
template <int Side = max_side> [[nodiscard]] Problems notices(const Blueprint& level) {
    using Cells = CellSet<Side, Side>;
    Report report;
    if (const Cells dry = detail::Reach<Cells>{level}.never_refilled(); dry.any())
        report.add("board",
                   {"no new piece can reach these cells, so they are never refilled: ", detail::cells_in_words(dry)});

    const detail::LevelPlan<Side, Side> plan{level};
    for (std::size_t index = 0; index < level.obstacles.size(); ++index) {
        const Obstacle& type = level.obstacles[index];
        const Cells stranded = plan.start.obstacles.of_type(static_cast<ObstacleId>(index)) - plan.fit_for(type);
        if (stranded.any())
            report.add("board", {detail::in_quotes(type.name), " can never reach an exit from ",
                                 detail::cells_in_words(stranded)});
    }
    for (std::size_t index = 0; index < level.supplies.size(); ++index)
        if (!plan.can_supply(level[level.supplies[index].obstacle.type]))
            report.add(detail::place_of("supplies", index), {"none will enter, since no spawner leads to an exit"});
    return report.problems();
}

} // namespace match3
