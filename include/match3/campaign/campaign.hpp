#pragma once

#include <match3/algorithm/palette.hpp>
#include <match3/campaign/name_index.hpp>
#include <match3/core/problems.hpp>
#include <match3/events/events.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace match3 {

inline constexpr int max_stars = 3;

/// Levels or modes that unlock when others are passed. It may hold anything: check_campaign() checks it.
struct Campaign {
    static constexpr std::size_t most_entries = 10'000;

    struct Entry {
        /// What `after` and a player's progress call it, in any letter case.
        std::string name{};
        /// The level's file, from the campaign file's folder; or whatever else the host finds its level by.
        std::string level{};
        /// In place of a level: the timed classic game, whose grade counts as its stars.
        std::optional<Mode> mode{};
        /// The entries that must all be passed first. If not given, the one before it in the list.
        std::optional<std::vector<std::string>> after{};
        int stars_to_pass = 1;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::string name{};
    std::vector<Entry> entries{};

    /// Null if there is none of that name.
    [[nodiscard]] const Entry* find(std::string_view entry_name) const {
        for (const Entry& entry : entries)
            if (detail::same_name(entry.name, entry_name)) return &entry;
        return nullptr;
    }
    friend bool operator==(const Campaign&, const Campaign&) = default;
};

/// The classic game's easy, normal and hard modes, each unlocked by a star in the one before.
[[nodiscard]] inline Campaign classic_campaign() {
    return {"Classic",
            {{.name = "easy", .mode = Mode::easy},
             {.name = "normal", .mode = Mode::normal},
             {.name = "hard", .mode = Mode::hard}}};
}

/// One player's best results. They are kept by name, so a campaign can gain, lose or reorder entries under them.
struct CampaignProgress {
    struct Best {
        std::string name{};
        Score score = 0;
        int stars = 0;

        friend bool operator==(const Best&, const Best&) = default;
    };

    std::vector<Best> results{};

    /// Zeros for an entry that has not been played.
    [[nodiscard]] Best best(std::string_view name) const {
        for (const Best& result : results)
            if (detail::same_name(result.name, name)) return result;
        return {std::string{name}};
    }
    friend bool operator==(const CampaignProgress&, const CampaignProgress&) = default;
};

namespace detail {
/// Which entries of a campaign a player has passed and unlocked.
class Standing {
public:
    Standing(const Campaign& campaign, const CampaignProgress& progress)
        : entries_{campaign.entries}, index_{campaign.entries}, passed_(campaign.entries.size()) {
        for (const CampaignProgress::Best& result : progress.results)
            if (const std::optional<std::size_t> entry = index_.find(result.name))
                passed_[*entry] = result.stars >= entries_[*entry].stars_to_pass;
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const { return index_.find(name); }
    [[nodiscard]] bool is_passed(std::optional<std::size_t> entry) const { return entry && passed_[*entry]; }
    [[nodiscard]] bool is_unlocked(std::optional<std::size_t> entry) const {
        if (!entry || passed_[*entry]) return entry.has_value();
        const auto& after = entries_[*entry].after;
        if (!after) return *entry == 0 || passed_[*entry - 1];
        for (const std::string& earlier : *after)
            if (!is_passed(find(earlier))) return false;
        return true;
    }

private:
    const std::vector<Campaign::Entry>& entries_;
    NameIndex index_;
    std::vector<bool> passed_;
};
} // namespace detail

[[nodiscard]] inline bool is_passed(const Campaign& campaign, const CampaignProgress& progress, std::string_view name) {
    const detail::Standing standing{campaign, progress};
    return standing.is_passed(standing.find(name));
}

/// Whether an entry may be played. One that has been passed stays open, whatever is later put before it.
[[nodiscard]] inline bool is_unlocked(const Campaign& campaign, const CampaignProgress& progress,
                                      std::string_view name) {
    const detail::Standing standing{campaign, progress};
    return standing.is_unlocked(standing.find(name));
}

/// The first entry that is unlocked and not yet passed; null if there is none.
[[nodiscard]] inline const Campaign::Entry* next_entry(const Campaign& campaign, const CampaignProgress& progress) {
    const detail::Standing standing{campaign, progress};
    for (std::size_t entry = 0; entry < campaign.entries.size(); ++entry)
        if (!standing.is_passed(entry) && standing.is_unlocked(entry)) return &campaign.entries[entry];
    return nullptr;
}

/// Keeps a finished game's score and stars, each if it is the best so far; a lost game has no stars. Returns no
/// problems, or else changes nothing.
[[nodiscard]] inline Problems record_result(const Campaign& campaign, CampaignProgress& progress,
                                            const CampaignProgress::Best& result) {
    Report report;
    if (!is_unlocked(campaign, progress, result.name))
        report.add("name", {detail::in_quotes(result.name),
                            campaign.find(result.name) == nullptr ? " is not in the campaign" : " is still locked"});
    report.check_range("score", result.score, 0, INT64_MAX);
    report.check_range("stars", result.stars, 0, max_stars);
    if (!report.empty()) return report.problems();
    for (CampaignProgress::Best& best : progress.results) {
        if (!detail::same_name(best.name, result.name)) continue;
        best.score = result.score > best.score ? result.score : best.score;
        best.stars = result.stars > best.stars ? result.stars : best.stars;
        return {};
    }
    progress.results.push_back(result);
    return {};
}

} // namespace match3
