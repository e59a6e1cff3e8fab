#pragma once

#include <match3/campaign/campaign.hpp>
#include <match3/dynamic.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>

namespace game {

/// A level's stars, or the grade of a timed mode.
inline int stars_of(const match3::DynamicGame& game) { return game.level() != nullptr ? game.stars() : game.grade(); }

/// Tells the player that something went wrong.
using Complain = std::function<void(const std::string&)>;

/// One campaign, and the player's files for it: progress, a save for each entry, and replays.
///
/// A file is only ever replaced whole. One that cannot be read is reported and renamed, and never written over.
class Profile {
public:
    using Entry = match3::Campaign::Entry;

    /// The player's files go in a folder inside `data`.
    static Profile of_modes(const std::filesystem::path& data, const Complain& complain);
    /// Reports a file that has problems, and has an empty campaign for it.
    static Profile of_campaign(const std::filesystem::path& file, const std::filesystem::path& data,
                               const Complain& complain);
    /// A campaign of one entry. All of these share a folder.
    static Profile of_level(const std::filesystem::path& file, const std::filesystem::path& data,
                            const Complain& complain);

    [[nodiscard]] const match3::Campaign& campaign() const { return campaign_; }
    [[nodiscard]] const match3::CampaignProgress& progress() const { return progress_; }
    [[nodiscard]] bool has_save(const Entry& entry) const;

    /// Nothing, after a complaint, if the level cannot be played.
    [[nodiscard]] std::optional<match3::DynamicGame> start(const Entry& entry, match3::Seed seed) const;
    /// Brings a game that has just been started to the entry's save, if there is one.
    void resume(const Entry& entry, match3::DynamicGame& game);
    /// Saves a game that is running. Of one that is over it keeps the result and the replay instead.
    void keep(const Entry& entry, const match3::DynamicGame& game);

private:
    using Writer = std::function<match3::Problems(const std::filesystem::path&)>;

    /// The levels are found from the folder of `file`, and the player's files are in `folder`.
    Profile(match3::Campaign campaign, std::filesystem::path file, std::filesystem::path folder, Complain complain);

    [[nodiscard]] std::filesystem::path progress_file() const { return folder_ / "progress.json"; }
    [[nodiscard]] std::filesystem::path save_file(const Entry& entry) const;
    void read_progress();
    void set_aside(const std::filesystem::path& file, const match3::Problems& problems);
    /// False, after a complaint, if it could not.
    bool write(const std::filesystem::path& file, const Writer& writer) const; // NOLINT(*-use-nodiscard)

    match3::Campaign campaign_;
    match3::CampaignProgress progress_;
    /// It holds results that could not be written.
    bool unsaved_ = false;
    std::filesystem::path file_;
    std::filesystem::path folder_;
    Complain complain_;
    /// Damaged files that could not be renamed.
    std::set<std::filesystem::path> untouchable_;
};

} // namespace game
