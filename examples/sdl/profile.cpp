#include "profile.hpp"

#include <match3/io/campaign_file.hpp>

#include <cctype>

namespace game {
namespace {

namespace fs = std::filesystem;
using match3::Problems;

/// A name that is safe as a file's, and differs for names that differ by more than letter case.
std::string file_name_for(std::string_view name) {
    std::string safe;
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        if (std::isalnum(byte) != 0 || byte >= 0x80 || character == '-')
            safe += static_cast<char>(std::tolower(byte));
        else
            safe += character == ' ' ? "_" : "(" + std::to_string(byte) + ")";
    }
    return safe.empty() ? "(unnamed)" : safe;
}

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

/// The first of STEM-1.json, STEM-2.json and so on that does not exist.
fs::path numbered(const fs::path& folder, const std::string& stem) {
    for (int number = 1;; ++number)
        if (fs::path file = folder / (stem + "-" + std::to_string(number) + ".json"); !is_there(file)) return file;
}

} // namespace

Profile::Profile(match3::Campaign campaign, fs::path file, const fs::path& data, Complain complain)
    : campaign_{std::move(campaign)}, file_{std::move(file)}, folder_{data / file_name_for(campaign_.name)},
      complain_{std::move(complain)} {
    read_progress();
}

void Profile::read_progress() {
    if (const auto progress = match3::load_progress(progress_file()))
        progress_ = *progress;
    else
        set_aside(progress_file(), progress.error());
}

match3::Campaign Profile::load_campaign(const fs::path& file, const Complain& complain) {
    const auto campaign = match3::load_campaign(file);
    if (campaign) return *campaign;
    complain(to_string(campaign.error(), file.string()));
    return {};
}

bool Profile::has_save(const Entry& entry) const { return is_there(save_file(entry)); }

std::unique_ptr<Play> Profile::start(const Entry& entry, match3::Seed seed) const {
    const fs::path level = level_path(file_, entry);
    Started play = entry.mode ? start_mode(*entry.mode, entry.name, seed) : start_file(level, seed);
    if (play) return *std::move(play);
    complain_(to_string(play.error(), level.string()));
    return nullptr;
}

void Profile::resume(const Entry& entry, Play& play) {
    if (!has_save(entry)) return;
    if (const Problems problems = play.load(save_file(entry)); !problems.empty()) {
        set_aside(save_file(entry), problems);
        return;
    }
    // A clock waits until the player is ready.
    play.set_paused(play.standing().time_left.has_value());
}

void Profile::keep(const Entry& entry, const Play& play) {
    const Standing standing = play.standing();
    if (!standing.over) {
        write(save_file(entry), [&](const fs::path& file) { return play.save(file); });
        return;
    }
    // Another window may have added to the file since it was read.
    if (!unsaved_) read_progress();
    const Problems problems = record_result(campaign_, progress_, {entry.name, standing.score, standing.stars});
    if (!problems.empty()) complain_(to_string(problems, "the result"));
    unsaved_ = !write(progress_file(), [&](const fs::path& file) { return save_progress(file, progress_); });
    write(numbered(folder_ / "replays", file_name_for(entry.name)),
          [&](const fs::path& file) { return play.save_replay(file); });
    std::error_code ignored;
    if (!unsaved_ && !untouchable_.contains(save_file(entry))) fs::remove(save_file(entry), ignored);
}

fs::path Profile::save_file(const Entry& entry) const {
    return folder_ / "saves" / (file_name_for(entry.name) + ".json");
}

void Profile::set_aside(const fs::path& file, const Problems& problems) {
    const fs::path aside = numbered(file.parent_path(), file.stem().string() + ".damaged");
    std::error_code error;
    fs::rename(file, aside, error);
    if (error) untouchable_.insert(file);
    const std::string fate = error ? "left as it is" : "kept as " + aside.filename().string();
    complain_("A file could not be used, and is " + fate + ".\n" + to_string(problems, file.string()));
}

bool Profile::write(const fs::path& file, const Writer& writer) const {
    // If there is no folder, the write itself says so.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const Problems problems =
        untouchable_.contains(file) ? Problems{{"", "not written, as it could not be read"}} : writer(file);
    if (!problems.empty()) complain_(to_string(problems, file.string()));
    return problems.empty();
}

} // namespace game
