#pragma once

#include <match3/campaign/campaign.hpp>
#include <match3/core/names.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3 {
namespace detail {

/// For each entry, the indices of those that it waits for.
using Waits = std::vector<std::vector<std::size_t>>;

/// Reports each entry at which a depth-first walk closes a circle.
inline void check_cycles(const Campaign& campaign, Waits waits, Report& report) {
    enum class Seen : std::uint8_t { no, on_path, done };
    std::vector<Seen> seen(waits.size());
    std::vector<std::size_t> path;
    for (std::size_t start = 0; start < waits.size(); ++start) {
        for (path.push_back(start); !path.empty();) {
            const std::size_t entry = path.back();
            seen[entry] = waits[entry].empty() ? Seen::done : Seen::on_path;
            if (seen[entry] == Seen::done) {
                path.pop_back();
                continue;
            }
            const std::size_t next = waits[entry].back();
            waits[entry].pop_back();
            if (seen[next] == Seen::no) path.push_back(next);
            if (seen[next] == Seen::on_path)
                report.add(
                    place_of(place_of("entries", entry), "after"),
                    {"a cycle: ", in_quotes(campaign.entries[entry].name), " waits for ",
                     next == entry ? "itself" : in_quotes(campaign.entries[next].name) + ", which waits for it"});
        }
    }
}

inline void check_entry(const Campaign::Entry& entry, std::string_view place, Report& report) {
    if (trimmed(entry.name).empty() || count_characters(entry.name) > longest_name)
        report.add(place_of(place, "name"), {"an entry needs a name of 1 to ", longest_name, " characters"});
    if (entry.level.empty() != entry.mode.has_value())
        report.add(place, {R"(an entry has exactly one of "level" and "mode")"});
    if (entry.level.find('\0') != std::string::npos) report.add(place_of(place, "level"), {"holds a zero byte"});
    if (entry.mode && (*entry.mode < Mode::test || *entry.mode > Mode::hard))
        report.add(place_of(place, "mode"), {"there is no such mode"});
    report.check_range(place_of(place, "stars_to_pass"), entry.stars_to_pass, 1, max_stars);
}

inline void report_unknown_entry(const Campaign& campaign, std::string_view name, std::string_view place,
                                 Report& report) {
    // A search of a long campaign is slow, so only the first few problems get a suggestion.
    std::vector<std::string_view> names(report.problems().size() < 10 ? campaign.entries.size() : 0);
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = campaign.entries[i].name;
    const std::optional<std::size_t> nearest = nearest_name(name, names);
    report.add(place, {"unknown entry ", in_quotes(name),
                       nearest ? join({"; did you mean ", in_quotes(names[*nearest]), "?"}) : ""});
}

} // namespace detail

/// Every problem of a campaign. If there is none, each of its entries can be unlocked.
[[nodiscard]] inline Problems check_campaign(const Campaign& campaign) {
    using detail::place_of;
    Report report;
    const std::size_t count = campaign.entries.size();
    if (count == 0 || count > Campaign::most_entries) {
        report.add("entries", {"a campaign needs 1 to ", Campaign::most_entries, " entries, not ", count});
        return report.problems();
    }
    const detail::NameIndex index{campaign.entries};
    detail::Waits waits(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Campaign::Entry& entry = campaign.entries[i];
        const std::string place = place_of("entries", i);
        detail::check_entry(entry, place, report);
        if (index.find(entry.name) != i)
            report.add(place_of(place, "name"), {detail::in_quotes(entry.name), " is the name of an earlier entry"});
        if (!entry.after) {
            if (i > 0) waits[i].push_back(i - 1);
            continue;
        }
        for (const std::string& name : *entry.after) {
            if (const std::optional<std::size_t> earlier = index.find(name))
                waits[i].push_back(*earlier);
            else
                detail::report_unknown_entry(campaign, name, place_of(place, "after"), report);
        }
    }
    detail::check_cycles(campaign, std::move(waits), report);
    return report.problems();
}

} // namespace match3
