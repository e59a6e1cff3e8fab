#include "json_line.hpp"
#include "level_files.hpp"
#include "options.hpp"

#include <match3/io/json_text.hpp>

#include <utility>

namespace simulator {
namespace {

constexpr JsonLimits line_limits{.bytes = std::size_t{16} << 20U};
/// Far above any score, and low enough to add to.
constexpr std::int64_t highest_value = INT64_MAX / 16;
constexpr std::size_t most_pairs = 20'000;

using Pair = std::pair<std::int64_t, GameCount>;

/// Zeros if it is wrong.
Pair read_pair(const Field& field, std::int64_t highest_first) {
    const std::vector<Field> items = field.items(2);
    if (items.size() != 2) {
        field.complain({"must be a pair of numbers"});
        return {};
    }
    return {items[0].integer<std::int64_t>(0, highest_first).value_or(0),
            items[1].integer<GameCount>(0, max_games).value_or(0)};
}

Counts read_counts(const Field& list, int highest_index) {
    Counts counts;
    for (const Field& item : list.items(most_pairs)) {
        const auto [index, count] = read_pair(item, highest_index);
        counts.add(static_cast<std::size_t>(index), count);
    }
    return counts;
}

Histogram read_histogram(const Field& list, std::int64_t highest = highest_value) {
    Histogram histogram;
    for (const Field& item : list.items(most_pairs)) {
        const auto [value, count] = read_pair(item, highest);
        histogram.add(value, count);
    }
    return histogram;
}

GameRange read_range(const Field& field) {
    const auto [first, count] = read_pair(field, max_games);
    const GameRange range{first, count};
    if (!range.is_valid()) field.complain({"goes past the last game number"});
    return range;
}

Tally read_tally(const Fields& line, const Fields& exact, const Blueprint& level) {
    const Trial trial{
        .seed = {line.required("seed").integer<std::uint64_t>().value_or(0)},
        .move_time =
            Duration{
                exact.required("move_nanoseconds").integer<std::int64_t>(1, Limit::longest_time.count()).value_or(1)},
        .horizon = line.required("horizon").integer(1, max_horizon)};
    Tally tally{.terms = Tally::Terms::of(trial, level.limit)};
    for (const Field& range : exact.required("played").items(most_pairs))
        if (!tally.numbers.merge(GameNumbers{read_range(range)})) range.complain({"repeats a game"});
    tally.turns = line.required("turns").integer<std::int64_t>(0, tally.games() * tally.terms.horizon).value_or(0);
    tally.shuffles = exact.required("shuffles").integer<std::int64_t>(0, tally.games() * 1'000'000).value_or(0);
    tally.outcomes = read_counts(exact.required("outcomes"), static_cast<int>(outcome_names.size()) - 1);
    tally.wins_by_move = read_counts(exact.required("wins_by_move"), tally.terms.horizon);
    tally.stars = read_counts(exact.required("stars"), 3);
    tally.winning_scores = read_histogram(exact.required("winning_scores"));
    tally.losing_scores = read_histogram(exact.required("losing_scores"));
    tally.nearness = read_histogram(exact.required("nearness"), 99);

    const std::vector<Field> remaining = exact.required("remaining").items(max_goals);
    const std::vector<Field> cells = exact.required("cells").items(max_goals);
    if (remaining.size() != level.goals.size() || cells.size() != level.goals.size())
        exact["remaining"].complain({"does not match the level's goals"});
    else
        for (std::size_t goal = 0; goal < cells.size(); ++goal)
            tally.goals[goal] = {read_histogram(remaining[goal]),
                                 read_counts(cells[goal], level.size.rows * level.size.columns - 1)};
    return tally;
}

bool adds_up(const Tally& tally) {
    const GameCount games = tally.games();
    for (const auto& [remaining, cells] : tally.goals) {
        if (remaining.total() > tally.losses()) return false;
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            if (cells[cell] > tally.losses()) return false;
    }
    return games > 0 && tally.outcomes.total() == games && tally.stars.total() == games &&
           tally.wins_by_move.total() <= games &&
           tally.wins_by_move.before(static_cast<std::size_t>(tally.terms.limit) + 1) == tally.wins() &&
           tally.winning_scores.total() == tally.wins() && tally.losing_scores.total() == tally.losses() &&
           tally.nearness.total() == tally.losses();
}

} // namespace

Result<Finding, Problems> read_json_line(std::string_view line) {
    Result<Json, Problems> document = parse_json(line, line_limits);
    if (!document) return Problems{{"", document.error().front().message}};
    if (!document->contains("exact")) return Problems{{"", "not a line that match3-sim --json printed"}};
    // The other keys are worked out from these, or are a user's own notes.
    constexpr auto keys = std::to_array<std::string_view>({"file", "bot", "seed", "turns", "horizon", "exact"});
    Json needed;
    for (const std::string_view key : keys)
        if (const auto found = document->find(std::string{key}); found != document->end())
            needed[found.key()] = std::move(*found);

    Report report;
    const Fields fields{Field{needed, report}, keys};
    const Fields exact{fields["exact"],
                       {"program", "level", "copy", "budget", "move_nanoseconds", "wanted", "played", "shuffles",
                        "outcomes", "wins_by_move", "stars", "winning_scores", "losing_scores", "nearness", "remaining",
                        "cells"}};
    if (const auto program = exact.required("program").text(); program && *program != version())
        return Problems{{"exact.program", "the part is from another version of match3-sim; this is " + version()}};
    const std::string path = fields.required("file").text().value_or("");
    const std::string text = exact.required("level").text().value_or("");
    if (!report.empty()) return report.problems();
    Result<LevelFile, Problems> file = level_from_text(path, text);
    if (!file) return Problems{{"exact.level", file.error().front().message}};

    Finding finding{.file = std::move(*file)};
    finding.file.copy = exact["copy"].integer(0).value_or(0);
    finding.bot = {static_cast<BotKind>(fields.required("bot").one_of(bot_names, "bot").value_or(0)),
                   exact.required("budget").integer(0, max_budget).value_or(0)};
    finding.wanted = read_range(exact.required("wanted"));
    finding.tally = read_tally(fields, exact, finding.file.blueprint());
    if (report.empty() && !adds_up(finding.tally)) report.add("exact", {"the counts do not add up"});
    if (!report.empty()) return report.problems();
    return finding;
}

} // namespace simulator
