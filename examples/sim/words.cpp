#include "words.hpp"

#include <match3/sim/estimates.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <utility>

namespace simulator {
namespace {

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string interval_of(const Rate& rate) { return percent(rate.low) + " to " + percent(rate.high); }
std::string target_label(Target target) { return fmt::format("For {:g}%", 100 * target.share); }

std::string advice_of(const Finding& finding, Target target) {
    const Tally& tally = finding.tally;
    const std::vector<Rate> rates = win_rates_by_limit(tally);
    const std::optional<int> moves = limit_for(tally, target.share);
    if (!moves)
        return fmt::format("not reached by {}, which wins {}", counted(tally.terms.horizon, "move"),
                           percent(rates.back().value));
    const std::string time = fmt::format(" ({:g} s)", in_seconds(tally.terms.move_time * *moves));
    return fmt::format("{}{}, which wins {}", counted(*moves, "move"), finding.file.blueprint().limit.time ? time : "",
                       percent(rates[static_cast<std::size_t>(*moves)].value));
}

std::string scores_of(const Tally& tally) {
    const Histogram scores = all_scores(tally);
    const auto at = [&](double share) { return grouped(scores.quantile(share)); };
    return fmt::format("median {}; half in {} to {}; nine in ten in {} to {}", at(0.5), at(0.25), at(0.75), at(0.05),
                       at(0.95));
}

std::string stars_of(const Finding& finding) {
    const Tally& tally = finding.tally;
    const auto suggested = suggested_stars(tally);
    if (!suggested) return "no win to judge by";
    std::string text =
        fmt::format("try {} / {} / {}", grouped((*suggested)[0]), grouped((*suggested)[1]), grouped((*suggested)[2]));
    const auto earning = [&](std::size_t stars) { return percent(ratio(tally.stars[stars], tally.wins()), 0); };
    if (finding.file.blueprint().stars)
        text += fmt::format("; now {} of wins get one, {} two, {} three", earning(1), earning(2), earning(3));
    return text;
}

std::string causes_of(const Tally& tally) {
    std::vector<std::string> parts;
    for (const auto& [outcome, key, words] : loss_causes)
        if (tally.count(outcome) > 0) parts.push_back(fmt::format("{} {}", grouped(tally.count(outcome)), words));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string nearness_of(const Tally& tally) {
    constexpr int few = 5;
    std::string text = fmt::format("{}% done in the median loss", tally.nearness.quantile(0.5));
    const int longer = tally.terms.limit + few;
    if (longer > tally.terms.horizon) return text;
    const GameCount saved = tally.wins_by_move.before(static_cast<std::size_t>(longer) + 1) - tally.wins();
    return fmt::format("{}; {} more moves would save {}", text, few, percent(ratio(saved, tally.losses()), 0));
}

/// The moves that the level's own limits allow, which may be more than any game is played for.
std::int64_t moves_in(const Finding& finding) {
    const Limit& limit = finding.file.blueprint().limit;
    if (limit.moves || !limit.time) return finding.tally.terms.limit;
    return Trial{.move_time = finding.tally.terms.move_time}.moves_within(*limit.time);
}

std::string cut_off_of(const Tally& tally) {
    return fmt::format("{} stopped unfinished at {} and counted as lost; raise --move-time",
                       counted(tally.cut_off(), "game"), counted(max_horizon, "move"));
}

/// The length of the UTF-8 character at the front, and its code; 0 for the length if there is none.
std::pair<std::size_t, char32_t> front_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return {1, lead};
    if (length == 1 || length > 4 || length > text.size()) return {};
    char32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if (std::countl_one(static_cast<unsigned char>(next)) != 1) return {};
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (code < least[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
    return {length, code};
}

/// Control codes, line separators, and the marks that reverse the text after them.
bool acts_on_display(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::string plain_text(std::string_view text, std::size_t longest) {
    std::string plain;
    for (std::size_t written = 1; !text.empty(); ++written) {
        const auto [length, code] = front_character(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(character.size());
        if (written == longest && !text.empty()) return plain + "…";
        plain += length == 0 || acts_on_display(code) ? "\uFFFD" : character;
    }
    return plain;
}

void complain(std::string_view place, std::string_view message) {
    fmt::print(stderr, "{}: {}\n", plain_text(place), plain_text(message));
}

std::string grouped(std::int64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string percent(double share, int decimals) {
    const double least = std::pow(10, -decimals);
    if (share > 0 && 100 * share < least) return fmt::format("<{:.{}f}%", least, decimals);
    if (share < 1 && 100 * share > 100 - least) return fmt::format(">{:.{}f}%", 100 - least, decimals);
    return fmt::format("{:.{}f}%", 100 * share, decimals);
}

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

double in_seconds(Duration time) { return std::chrono::duration<double>{time}.count(); }

std::string title_of(const LevelFile& file, std::size_t longest) { return plain_text(file.title, longest); }

std::string outline_of(const LevelFile& file) {
    const Blueprint& level = file.blueprint();

    std::string text = fmt::format("{}, {}×{}, {} colours", plain_text(file.level().rules), level.size.rows,
                                   level.size.columns, level.palette.colours().count);
    if (level.limit.moves) text += ", " + counted(*level.limit.moves, "move");
    if (level.limit.time) text += fmt::format(", {:g} s", in_seconds(*level.limit.time));
    return text;
}

std::string method_of(const Finding& finding) {
    const std::string budget = finding.bot.budget > 0 ? fmt::format(" with a budget of {}", finding.bot.budget) : "";
    return fmt::format("{} bot{}, seed {}", finding.bot.name(), budget, finding.tally.terms.seed.value);
}

std::string goal_of(const Blueprint& level, std::size_t goal) {
    using Type = Blueprint::Goal::Type;
    const Blueprint::Goal& wanted = level.goals[goal];
    const std::string count = grouped(wanted.count);
    const auto name = [&] { return plain_text(level[wanted.obstacle].name, 40); };
    switch (wanted.type) {
    case Type::score: break;
    case Type::clear: return "clear " + name();
    case Type::collect_colour: return fmt::format("collect {} of colour {}", count, static_cast<int>(wanted.colour));
    case Type::collect_obstacle: return fmt::format("collect {} × {}", count, name());
    }
    return "score " + count;
}

std::string_view flag_of(const Tally& tally) {
    switch (verdict(tally)) {
    case Verdict::mixed: break;
    case Verdict::never_won: return "never won";
    case Verdict::always_won: return "always won";
    case Verdict::cut_off: return "cut off";
    }
    return "";
}

std::vector<Fact> facts_of(const Finding& finding, Target target) {
    const Tally& tally = finding.tally;
    const Blueprint& level = finding.file.blueprint();
    const Rate rate = win_rate(tally);
    std::vector<Fact> facts{
        {"Won", fmt::format("{} of {} (95% interval {})", percent(rate.value), counted(tally.games(), "game"),
                            interval_of(rate))},
        {target_label(target), advice_of(finding, target)},
        {"Score", scores_of(tally)},
        {"Stars", stars_of(finding)},
    };
    if (tally.cut_off() > 0) facts.insert(facts.begin() + 1, {"Cut off", cut_off_of(tally)});
    if (tally.losses() > 0) facts.push_back({"Lost", causes_of(tally)});
    if (tally.losses() > 0 && !level.goals.empty()) facts.push_back({"How near", nearness_of(tally)});
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal) {
        const Histogram& left = tally.goals[goal].remaining;
        if (left.empty()) continue;
        facts.push_back(
            {"Unmet", fmt::format("{}: in {} of losses, by a median of {}", goal_of(level, goal),
                                  percent(ratio(left.total(), tally.losses()), 0), grouped(left.quantile(0.5)))});
    }
    facts.push_back({"Shuffles", fmt::format("{:.2f} a game", ratio(tally.shuffles, tally.games()))});
    if (level.limit.time)
        facts.push_back({"Pace", fmt::format("{:g} s a move, which allows {}", in_seconds(tally.terms.move_time),
                                             counted(moves_in(finding), "move"))});
    for (const Problem& notice : finding.file.game.notices())
        facts.push_back({"Notice", notice.place + ": " + notice.message});
    return facts;
}

Rows overview_of(const std::vector<Finding>& findings, Target target) {
    Rows rows{{"Level", "Games", "Won", "95% interval", "Moves", target_label(target), "Median score", "Shuffles", ""}};
    for (const Finding& finding : findings) {
        const Tally& tally = finding.tally;
        const std::optional<int> moves = limit_for(tally, target.share);
        rows.push_back({title_of(finding.file, 24), grouped(tally.games()), percent(win_rate(tally).value),
                        interval_of(win_rate(tally)), grouped(moves_in(finding)),
                        moves ? grouped(*moves) : ">" + grouped(tally.terms.horizon),
                        grouped(all_scores(tally).quantile(0.5)),
                        fmt::format("{:.2f}", ratio(tally.shuffles, tally.games())), std::string{flag_of(tally)}});
    }
    return rows;
}

} // namespace simulator
