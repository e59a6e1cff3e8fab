#pragma once

#include "finding.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The report's pictures, as inline SVG. They take their colours from its style sheet.
namespace simulator {

/// Any text, made safe for the content of an element or a quoted attribute.
std::string escaped(std::string_view text);

/// The HTML of the levels that have a section in the report, by their index among the findings.
using Sections = std::map<std::size_t, std::string>;

/// The difficulty chart takes the mean of this many levels for each point, since more points would be a blot.
std::size_t levels_to_a_point(std::size_t levels);
/// A line through all levels, with a link to each section.
std::string difficulty_chart(const std::vector<Finding>& findings, const Sections& sections, Target target);
std::string moves_chart(const Tally& tally, Target target);
std::string score_chart(const Finding& finding);

std::string board_picture(const Blueprint& level);
/// A key to the obstacles in board_picture(), as HTML.
std::string board_key(const Blueprint& level);
/// How often each cell still held something of one goal when a game was lost.
std::string heat_map(const Finding& finding, std::size_t goal);
/// The share of lost games for which heat_map() uses its strongest colour.
double hottest(const Tally& tally, std::size_t goal);

} // namespace simulator
