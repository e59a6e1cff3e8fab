#pragma once

#include <match3/hide_macros.inc>

#include <match3/campaign/check_campaign.hpp>
#include <match3/io/document.hpp>
#include <match3/io/files.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// The campaign file and a player's progress file, which docs/levels.md describes.
namespace match3 {

inline constexpr int campaign_file_version = 1;
inline constexpr int progress_file_version = 1;
/// Of both files: room for the longest campaign with the longest names.
inline constexpr JsonLimits campaign_file_limits{.bytes = std::size_t{8} << 20U};

namespace detail {

/// From Mode::test up.
inline constexpr auto mode_names = std::to_array<std::string_view>({"test", "easy", "normal", "hard"});
inline constexpr auto first_mode = static_cast<std::size_t>(Mode::test);

[[nodiscard]] inline Campaign::Entry read_entry(const Field& field) {
    const Fields fields{field, {"name", "level", "mode", "after", "stars_to_pass"}};
    Campaign::Entry entry{.name = read_trimmed(fields.required("name"))};
    if (fields["level"]) entry.level = trimmed(fields["level"].text().value_or("?"));
    if (fields["mode"])
        entry.mode = static_cast<Mode>(first_mode + fields["mode"].one_of(mode_names, "mode").value_or(0));
    if (fields["after"]) {
        std::vector<std::string>& names = entry.after.emplace();
        for (const Field& item : fields["after"].items(Campaign::most_entries)) names.push_back(read_trimmed(item));
    }
    entry.stars_to_pass = fields["stars_to_pass"].integer().value_or(entry.stars_to_pass);
    return entry;
}

[[nodiscard]] inline Campaign campaign_from_json(const Field& document) {
    const Fields fields{document, {"version", "name", "entries"}};
    static_cast<void>(fields.required("version").integer(1, campaign_file_version));
    Campaign campaign{.name = fields["name"].text().value_or("")};
    for (const Field& item : fields.required("entries").items(Campaign::most_entries))
        campaign.entries.push_back(read_entry(item));
    return campaign;
}

[[nodiscard]] inline CampaignProgress progress_from_json(const Field& document) {
    const Fields fields{document, {"version", "results"}};
    static_cast<void>(fields.required("version").integer(1, progress_file_version));
    CampaignProgress progress;
    for (const Field& item : fields.required("results").items(2 * Campaign::most_entries)) {
        const Fields result{item, {"name", "score", "stars"}};
        progress.results.push_back({read_trimmed(result.required("name")),
                                    result.required("score").integer<Score>(0).value_or(0),
                                    result.required("stars").integer(0, max_stars).value_or(0)});
    }
    return progress;
}

[[nodiscard]] inline Problems repeated_results(const CampaignProgress& progress) {
    Report report;
    const NameIndex index{progress.results};
    for (std::size_t i = 0; i < progress.results.size(); ++i)
        if (index.find(progress.results[i].name) != i)
            report.add(place_of(place_of("results", i), "name"),
                       {in_quotes(progress.results[i].name), " has an earlier result"});
    return report.problems();
}

} // namespace detail

/// A campaign that check_campaign() accepts, or every problem of the text.
inline Result<Campaign, Problems> read_campaign(std::string_view text) {
    return detail::read_document<Campaign>(text, campaign_file_version, detail::campaign_from_json, check_campaign,
                                           campaign_file_limits);
}

/// It does not open the levels: see level_path().
inline Result<Campaign, Problems> load_campaign(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, campaign_file_limits.bytes);
    if (!text) return text.error();
    return read_campaign(*text);
}

/// Where the level of an entry in this campaign file is. A backslash parts folders on every system, unless there is
/// a file that has it in its name.
[[nodiscard]] inline std::filesystem::path level_path(const std::filesystem::path& campaign_file,
                                                      const Campaign::Entry& entry) {
    std::u8string level{entry.level.begin(), entry.level.end()};
    if (std::error_code unknown; !std::filesystem::exists(campaign_file.parent_path() / level, unknown))
        std::replace(level.begin(), level.end(), u8'\\', u8'/');
    return campaign_file.parent_path() / level;
}

[[nodiscard]] inline std::string write_campaign(const Campaign& campaign) {
    Json file{{"version", campaign_file_version}, {"name", campaign.name}, {"entries", Json::array()}};
    for (const Campaign::Entry& entry : campaign.entries) {
        Json& object = file["entries"].emplace_back();
        object["name"] = entry.name;
        if (!entry.level.empty()) object["level"] = entry.level;
        if (entry.mode) {
            const std::size_t index = static_cast<std::size_t>(*entry.mode) - detail::first_mode;
            object["mode"] = index < detail::mode_names.size() ? detail::mode_names[index] : "unknown";
        }
        if (entry.after) object["after"] = *entry.after;
        if (entry.stars_to_pass != 1) object["stars_to_pass"] = entry.stars_to_pass;
    }
    return write_json(file);
}

inline Result<CampaignProgress, Problems> read_progress(std::string_view text) {
    return detail::read_document<CampaignProgress>(text, progress_file_version, detail::progress_from_json,
                                                   detail::repeated_results, campaign_file_limits);
}

/// A file that does not exist is a new player's progress. Do not save over one that has problems: it may be newer.
inline Result<CampaignProgress, Problems> load_progress(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error) && !error) return CampaignProgress{};
    const Result<std::string, Problems> text = read_file(path, campaign_file_limits.bytes);
    if (!text) return text.error();
    return read_progress(*text);
}

[[nodiscard]] inline std::string write_progress(const CampaignProgress& progress) {
    Json file{{"version", progress_file_version}, {"results", Json::array()}};
    for (const auto& [name, score, stars] : progress.results)
        file["results"].push_back({{"name", name}, {"score", score}, {"stars", stars}});
    return write_json(file);
}

/// Returns no problems if it was saved. Whatever happens, the previous file is not harmed: see replace_file().
[[nodiscard]] inline Problems save_progress(const std::filesystem::path& path, const CampaignProgress& progress) {
    return replace_file(path, write_progress(progress));
}

} // namespace match3

#include <match3/restore_macros.inc>
