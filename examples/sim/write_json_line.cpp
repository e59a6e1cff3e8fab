#include "json_line.hpp"
#include "options.hpp"
#include "words.hpp"

#include <match3/io/level_json.hpp>
#include <match3/sim/estimates.hpp>

#include <cmath>

namespace simulator {
namespace {

std::string on_one_line(const Json& value) {
    // In ASCII, so that no name can put a control code on a terminal or a line separator in the stream.
    return value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

double rounded(double share) { return std::round(share * 1e6) / 1e6; }

template <class T> Json or_null(const std::optional<T>& value) { return value ? Json(*value) : Json(); }

/// [[index, count], ...], without the zeros.
Json pairs_of(const Counts& counts) {
    Json pairs = Json::array();
    for (std::size_t index = 0; index < counts.size(); ++index)
        if (counts[index] != 0) pairs.push_back({index, counts[index]});
    return pairs;
}
Json pairs_of(const Histogram& histogram) {
    Json pairs = Json::array();
    histogram.for_each([&](std::int64_t value, GameCount count) { pairs.push_back({value, count}); });
    return pairs;
}

Json quantiles_of(const Histogram& histogram) {
    if (histogram.empty()) return {};
    Json object;
    for (const int point : {0, 5, 25, 50, 75, 95, 100})
        object["p" + std::to_string(point)] = histogram.quantile(point / 100.0);
    return object;
}

Json exact_of(const Finding& finding) {
    const Tally& tally = finding.tally;
    Json exact;
    exact["program"] = version();
    exact["level"] = on_one_line(level_to_json(finding.file.level()));
    if (finding.file.copy > 0) exact["copy"] = finding.file.copy;
    exact["budget"] = finding.bot.budget;
    exact["move_nanoseconds"] = tally.terms.move_time.count();
    exact["wanted"] = {finding.wanted.first, finding.wanted.count};
    exact["played"] = Json::array();
    for (const GameRange range : tally.numbers.ranges()) exact["played"].push_back({range.first, range.count});
    exact["shuffles"] = tally.shuffles;
    exact["outcomes"] = pairs_of(tally.outcomes);
    exact["wins_by_move"] = pairs_of(tally.wins_by_move);
    exact["stars"] = pairs_of(tally.stars);
    exact["winning_scores"] = pairs_of(tally.winning_scores);
    exact["losing_scores"] = pairs_of(tally.losing_scores);
    exact["nearness"] = pairs_of(tally.nearness);
    for (std::size_t goal = 0; goal < finding.file.blueprint().goals.size(); ++goal) {
        exact["remaining"].push_back(pairs_of(tally.goals[goal].remaining));
        exact["cells"].push_back(pairs_of(tally.goals[goal].cells));
    }
    return exact;
}

} // namespace

std::string json_line(const Finding& finding, Target target) {
    const Tally& tally = finding.tally;
    const Blueprint& level = finding.file.blueprint();
    const Rate rate = win_rate(tally);
    Json line;
    line["name"] = level.name;
    line["file"] = finding.file.path;
    line["bot"] = finding.bot.name();
    line["seed"] = tally.terms.seed.value;
    line["games"] = tally.games();
    line["wins"] = tally.wins();
    line["turns"] = tally.turns;
    line["win_rate"] = rate.value;
    line["interval"] = {rounded(rate.low), rounded(rate.high)};
    line["flag"] = flag_of(tally).empty() ? Json() : Json(flag_of(tally));
    line["limit"] = tally.terms.limit;
    line["horizon"] = tally.terms.horizon;
    for (const Rate by_limit : win_rates_by_limit(tally)) line["win_rate_by_limit"].push_back(rounded(by_limit.value));
    line["target"] = target.share;
    line["limit_for_target"] = or_null(limit_for(tally, target.share));
    line["scores"] = quantiles_of(all_scores(tally));
    line["suggested_stars"] = or_null(suggested_stars(tally));
    for (const LossCause& cause : loss_causes) line["losses"][cause.key] = tally.count(cause.outcome);
    line["percent_done_when_lost"] = quantiles_of(tally.nearness);
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal) {
        const Histogram& remaining = tally.goals[goal].remaining;
        line["goals"].push_back(
            {{"goal", goal_of(level, goal)}, {"unmet", remaining.total()}, {"remaining", quantiles_of(remaining)}});
    }
    line["shuffles_per_game"] = rounded(ratio(tally.shuffles, tally.games()));
    line["notices"] = Json::array();
    for (const auto& [place, message] : finding.file.game.notices())
        line["notices"].push_back({{"place", place}, {"message", message}});
    line["exact"] = exact_of(finding);
    return on_one_line(line);
}

} // namespace simulator
