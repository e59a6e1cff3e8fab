#include "profile.hpp"

#include "../common/path_text.hpp"
#include "file_names.hpp"

#include <match3/io/campaign_file.hpp>

namespace game {
namespace {

namespace fs = std::filesystem;
using common::path_of;
using common::text_of;
using match3::Campaign;
using match3::DynamicGame;
using match3::Problems;
using Entry = Campaign::Entry;

/// The largest level that the window has room for.
constexpr int most_side = 16;

/// The first of STEM-1.json, STEM-2.json and so on that does not exist.
fs::path numbered(const fs::path& folder, const std::string& stem) {
    for (int number = 1;; ++number)
        if (fs::path file = folder / path_of(stem + "-" + std::to_string(number) + ".json"); !is_there(file))
            return file;
}

fs::path save_in(const fs::path& folder, const Entry& entry) {
    return folder / "saves" / path_of(file_name_for(entry.name) + ".json");
}

DynamicGame::Started start_entry(const fs::path& campaign_file, const Entry& entry, match3::Seed seed) {
    if (entry.mode) return DynamicGame::create("classic", {9, 7}, {.seed = seed, .colours = *entry.mode});
    DynamicGame::Started game = DynamicGame::load(level_path(campaign_file, entry), seed);
    if (!game || std::max(game->size().rows, game->size().columns) <= most_side) return game;
    match3::Report report;
    report.add("board", {"is too large: ", game->size().rows, " rows and ", game->size().columns,
                         " columns, and the window has room for ", most_side, " of each"});
    return report.problems();
}

/// Whether a folder holds saves under a campaign's entry names, and they are all of other levels.
bool has_only_foreign_saves(const fs::path& folder, const Campaign& campaign, const fs::path& file) {
    bool has_save = false;
    for (const Entry& entry : campaign.entries) {
        if (!is_there(save_in(folder, entry))) continue;
        has_save = true;
        DynamicGame::Started game = start_entry(file, entry, {});
        if (!game) continue;
        // A save that is merely damaged may well be its own.
        const Problems problems = game->load_save(save_in(folder, entry));
        if (problems.empty() || problems.front().place != "game") return false;
    }
    return has_save;
}

/// Whether another campaign file is a copy or a version of this one: it has one of its levels, under the same name.
bool shares_a_level(const Campaign& campaign, const fs::path& file, const fs::path& other_file) {
    const auto other = match3::load_campaign(other_file);
    if (!other) return false;
    for (const Entry& entry : campaign.entries) {
        const Entry* namesake = other->find(entry.name);
        if (namesake == nullptr) continue;
        const auto ours = match3::read_file(level_path(file, entry), match3::JsonLimits{}.bytes);
        const auto theirs = match3::read_file(level_path(other_file, *namesake), match3::JsonLimits{}.bytes);
        if (ours && theirs && *ours == *theirs) return true;
    }
    return false;
}

} // namespace

Profile Profile::of_modes(const fs::path& data, const Complain& complain) {
    return {match3::classic_campaign(), {}, data / "classic", complain};
}

Profile Profile::of_campaign(const fs::path& file, const fs::path& data, const Complain& complain) {
    const auto folder_for = [&](const std::string& name) { return data / "campaigns" / path_of(file_name_for(name)); };
    const auto campaign = match3::load_campaign(file);
    if (!campaign) {
        complain(to_string(campaign.error(), text_of(file)));
        return {{}, file, folder_for(""), complain};
    }
    const auto inherits = [&](const std::string& name, const std::optional<fs::path>& owner) {
        if (name == campaign->name && !name.empty()) return !owner || shares_a_level(*campaign, file, *owner);
        return !owner && !has_only_foreign_saves(folder_for(name), *campaign, file);
    };
    return {*campaign, file, folder_for(claim_name(data, campaign->name, file, inherits)), complain};
}

Profile Profile::of_level(const fs::path& file, const fs::path& data, const Complain& complain) {
    const fs::path folder = data / "campaigns" / "single_levels";
    const auto campaign_for = [&](const std::string& name) {
        return Campaign{"Single levels", {{.name = name, .level = text_of(file.filename())}}};
    };
    const auto inherits = [&](const std::string& name, const std::optional<fs::path>& owner) {
        return !owner && !has_only_foreign_saves(folder, campaign_for(name), file);
    };
    return {campaign_for(claim_name(folder, text_of(file.stem()), file, inherits)), file, folder, complain};
}

Profile::Profile(match3::Campaign campaign, fs::path file, fs::path folder, Complain complain)
    : campaign_{std::move(campaign)}, file_{std::move(file)}, folder_{std::move(folder)},
      complain_{std::move(complain)} {
    read_progress();
}

void Profile::read_progress() {
    if (const auto progress = match3::load_progress(progress_file()))
        progress_ = *progress;
    else
        set_aside(progress_file(), progress.error());
}

bool Profile::has_save(const Entry& entry) const { return is_there(save_file(entry)); }

std::optional<DynamicGame> Profile::start(const Entry& entry, match3::Seed seed) const {
    DynamicGame::Started game = start_entry(file_, entry, seed);
    if (!game) {
        complain_(to_string(game.error(), text_of(level_path(file_, entry))));
        return std::nullopt;
    }
    game->keep_history();
    game->start_recording();
    return *std::move(game);
}

void Profile::resume(const Entry& entry, DynamicGame& game) {
    if (!has_save(entry)) return;
    if (const Problems problems = game.load_save(save_file(entry)); !problems.empty()) {
        set_aside(save_file(entry), problems);
        return;
    }
    // A clock waits until the player is ready.
    game.time_left() ? game.pause() : game.resume();
}

void Profile::keep(const Entry& entry, const DynamicGame& game) {
    if (!game.is_over()) {
        write(save_file(entry), [&](const fs::path& file) { return game.save_file(file); });
        return;
    }
    // Another window may have added to the file since it was read.
    if (!unsaved_) read_progress();
    const Problems problems = record_result(campaign_, progress_, {entry.name, game.score(), stars_of(game)});
    if (!problems.empty()) complain_(to_string(problems, "the result"));
    unsaved_ = !write(progress_file(), [&](const fs::path& file) { return save_progress(file, progress_); });
    write(numbered(folder_ / "replays", file_name_for(entry.name)),
          [&](const fs::path& file) { return game.save_replay(file); });
    std::error_code ignored;
    if (!unsaved_ && !untouchable_.contains(save_file(entry))) fs::remove(save_file(entry), ignored);
}

fs::path Profile::save_file(const Entry& entry) const { return save_in(folder_, entry); }

void Profile::set_aside(const fs::path& file, const Problems& problems) {
    const fs::path aside = numbered(file.parent_path(), text_of(file.stem()) + ".damaged");
    std::error_code error;
    fs::rename(file, aside, error);
    if (error) untouchable_.insert(file);
    const std::string fate = error ? "left as it is" : "kept as " + text_of(aside.filename());
    complain_("A file could not be used, and is " + fate + ".\n" + to_string(problems, text_of(file)));
}

bool Profile::write(const fs::path& file, const Writer& writer) const {
    // If there is no folder, the write itself says so.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const Problems refusal{{"", "not written, as it could not be read"}};
    const Problems problems = untouchable_.contains(file) ? refusal : writer(file);
    if (!problems.empty()) complain_(to_string(problems, text_of(file)));
    return problems.empty();
}

} // namespace game
