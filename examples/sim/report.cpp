#include "report.hpp"

#include "pictures.hpp"
#include "words.hpp"

#include <match3/sim/estimates.hpp>

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <map>

namespace simulator {
namespace {

/// What the levels' sections may take in all. One takes 15 KB to 1 MB, by its board and goals.
constexpr std::size_t room_for_sections = std::size_t{4} << 20U;

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Level difficulty</title>
<style>
:root { color-scheme: light dark; --page: #f2f4f8; --card: #fff; --ink: #1b2433; --soft: #5d697c; --rule: #e1e5ec;
  --tile: #edf0f5; --dealt: #c2cad8; --wall: #475266; --won: #2a6fdb; --lost: #f08c3a; --flag: #c92f3d }
@media (prefers-color-scheme: dark) { :root { --page: #11151c; --card: #1b212c; --ink: #e7ebf2; --soft: #9aa6b8;
  --rule: #303948; --tile: #283040; --dealt: #525e73; --wall: #0b0e13; --won: #63a0ff; --lost: #d9701f } }
body { max-width: 1180px; margin: 0 auto; padding: 20px; background: var(--page); color: var(--ink);
  font: 14px/1.45 system-ui, sans-serif }
h1, h2, p, figure, dl, dd { margin: 0 } h1 { font-size: 24px } h2 { font-size: 18px; overflow-wrap: anywhere }
section { margin-top: 16px; padding: 18px 22px; border: 1px solid var(--rule); border-radius: 12px;
  background: var(--card); break-inside: avoid }
header { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: baseline; margin-bottom: 10px }
header p, dt, th, summary, .key, h2 span { color: var(--soft); font-weight: 400 } header p { overflow-wrap: anywhere }
header b { margin-left: auto; color: var(--won); font-size: 20px }
mark { padding: 1px 10px; border-radius: 10px; background: var(--flag); color: #fff }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 14px 22px }
figcaption { margin-bottom: 6px; font-weight: 600; font-size: 13px }
.key { margin-top: 4px; font-size: 12px; text-align: center } .key span { margin: 0 4px; white-space: nowrap }
.key svg { width: 13px; margin-right: 4px; vertical-align: -2px }
.board, .nothing { width: 100%; height: 196px } .chart { width: 100% } svg.board, svg.chart { display: block }
.nothing { display: grid; place-items: center; border-radius: 8px; background: var(--tile); color: var(--soft) }
dl { columns: 2 420px; margin-top: 12px; padding-top: 12px; border-top: 1px solid var(--rule); font-size: 13px }
dl div { display: flex; break-inside: avoid } dt { flex: 0 0 76px }
details { overflow-x: auto } summary { cursor: pointer } table { width: 100%; border-collapse: collapse }
th, td { padding: 3px 8px; border-bottom: 1px solid var(--rule); text-align: right }
tr > :nth-child(-n+2) { text-align: left } td a { color: var(--won) }
text { fill: var(--soft); font-size: 11.5px } .middle { text-anchor: middle } .end { text-anchor: end }
.strong { fill: var(--ink) } .grid { stroke: var(--rule) } .mark { stroke: var(--soft); stroke-dasharray: 3 4 }
.line, .whisker { fill: none; stroke: var(--won); stroke-width: 2; stroke-linejoin: round }
.band { fill: var(--won); opacity: .2 } .faint { opacity: .07 }
.won { fill: var(--won) } .lost, .heat { fill: var(--lost) } .flagged { fill: var(--flag) }
.board text { font-size: 9px; text-anchor: middle; fill: var(--ink) } .board .share { font-size: 8px }
.board .hits { fill: #fff; font-weight: 700; stroke: #1b2433; stroke-width: 1.6; paint-order: stroke }
.tile { fill: var(--tile) } .wall { fill: var(--wall) } .dealt { fill: var(--dealt) }
.floor { fill: #f29cc8 } .fixed { fill: #c08a4e } .hard { fill: #8791a1 } .spreading { fill: #4c9a52 }
.loose { fill: #7556b8 } .cargo { fill: #e0483e } .rider, .cover { fill: none; stroke: var(--ink); stroke-width: 1.2 }
.colour0 { fill: #39445a } .colour1 { fill: #e5484d } .colour2 { fill: #3fb15e } .colour3 { fill: #3b82f6 }
.colour4 { fill: #eec22e } .colour5 { fill: #a05ce0 } .colour6 { fill: #f28a30 } .colour7 { fill: #27bfc9 }
.colour8 { fill: #ee7ab8 }
</style>
)";

std::string figure(std::string_view caption, std::string_view picture, std::string_view key) {
    return fmt::format("<figure><figcaption>{}</figcaption>{}<p class=\"key\">{}</p></figure>\n", escaped(caption),
                       picture, key);
}

std::string swatch(std::string_view style) {
    return fmt::format(
        R"(<span><svg viewBox="0 0 1 1"><rect class="{0}" width="1" height="1" rx=".2"/></svg>{0}</span>)", style);
}

std::string heat_figures(const Finding& finding) {
    const Blueprint& level = finding.file.blueprint();
    std::string html;
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal) {
        const double most = hottest(finding.tally, goal);
        if (most == 0) continue;
        html += figure("Left to do: " + goal_of(level, goal), heat_map(finding, goal),
                       escaped(fmt::format("% of lost games, at most {}", percent(most, 0))));
    }
    if (!html.empty()) return html;
    const std::string_view why = finding.tally.losses() == 0 ? "No game was lost" : "No unmet goal lay on the board";
    return figure("Left to do", fmt::format(R"(<p class="nothing">{}</p>)", why), "");
}

std::string level_section(const Finding& finding, std::size_t number, Target target) {
    const Tally& tally = finding.tally;
    const Blueprint& level = finding.file.blueprint();
    std::string about = outline_of(finding.file);
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal) about += " · " + goal_of(level, goal);
    const std::string flag = flag_of(tally).empty() ? "" : fmt::format("<mark>{}</mark>", flag_of(tally));

    std::string html = fmt::format("<section id=\"level-{0}\">\n<header><h2><span>{0}</span> "
                                   "<bdi>{1}</bdi></h2>{2}<p>{3}</p><b>{4} won</b></header>\n",
                                   number, escaped(title_of(finding.file)), flag, escaped(about),
                                   escaped(percent(win_rate(tally).value)));
    html += "<div class=\"figures\">\n" + figure("Board", board_picture(level), board_key(level));
    html += figure("Win rate by move limit", moves_chart(tally, target), "moves allowed");
    html += figure("Scores", score_chart(finding), swatch("won") + swatch("lost") + " top 1% in the last bar");
    html += heat_figures(finding) + "</div>\n<dl>";
    for (const auto& [label, text] : facts_of(finding, target))
        html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>\n", escaped(label), escaped(text));
    return html + "</dl>\n</section>\n";
}

/// As many as there is room for, taking first the levels whose win rate is furthest from the target.
Sections sections_of(const std::vector<Finding>& findings, Target target) {
    std::multimap<double, std::size_t, std::greater<>> by_distance;
    for (std::size_t i = 0; i < findings.size(); ++i)
        by_distance.emplace(std::abs(win_rate(findings[i].tally).value - target.share), i);
    Sections sections;
    std::size_t bytes = 0;
    for (const auto& [distance, i] : by_distance) {
        if (bytes >= room_for_sections) break;
        sections[i] = level_section(findings[i], i + 1, target);
        bytes += sections[i].size();
    }
    return sections;
}

/// A table's end tags may be left out, which saves a third of a long one.
std::string overview_table(const Rows& rows, const Sections& sections) {
    std::string html = "<details><summary>As a table</summary><table>\n<tr><th>";
    for (const std::string& cell : rows.front()) html += "<th>" + escaped(cell);
    for (std::size_t number = 1; number < rows.size(); ++number) {
        html += "\n<tr><td>";
        html += sections.contains(number - 1) ? fmt::format(R"(<a href="#level-{0}">{0}</a>)", number)
                                              : std::to_string(number);
        for (const std::string& cell : rows[number]) html += "<td>" + escaped(cell);
    }
    return html + "\n</table></details>\n";
}

std::string note_on_omissions(std::size_t levels, const Sections& sections, Target target) {
    std::string html;
    if (const std::size_t group = levels_to_a_point(levels); group > 1)
        html = fmt::format("<p>Each point of the line is the mean of {} levels.</p>\n", group);
    if (sections.size() == levels) return html;
    return html + fmt::format("<p>The table has all {} levels. Below are the {} whose win rate is furthest from "
                              "{:g}%. To see others, make a report of fewer levels.</p>\n",
                              grouped(static_cast<std::int64_t>(levels)), grouped(std::ssize(sections)),
                              100 * target.share);
}

} // namespace

std::string escaped(std::string_view text) {
    constexpr std::string_view markup = "<>&\"'";
    std::string html;
    for (const char character : text) {
        if (markup.find(character) == std::string_view::npos)
            html += character;
        else
            html += fmt::format("&#{};", int{character});
    }
    return html;
}

std::string report_of(const std::vector<Finding>& findings, Target target) {
    const Sections sections = sections_of(findings, target);
    std::string html{page_head};
    html += fmt::format(
        "<section>\n<header><h1>Level difficulty</h1><p>Win rate with its 95% interval; harder is higher · "
        "{}</p></header>\n{}\n{}{}</section>\n",
        escaped(method_of(findings.front())), difficulty_chart(findings, sections, target),
        overview_table(overview_of(findings, target), sections), note_on_omissions(findings.size(), sections, target));
    for (const auto& [index, section] : sections) html += section;
    return html + "</html>\n";
}

} // namespace simulator
