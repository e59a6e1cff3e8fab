#include "level_files.hpp"

#include "../common/path_text.hpp"
#include "titles.hpp"
#include "words.hpp"

#include <match3/io/campaign_file.hpp>
#include <match3/io/level_json.hpp>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

namespace simulator {
namespace {

namespace fs = std::filesystem;
using common::text_of;

std::string lower_case(std::string text) {
    for (char& character : text) character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    return text;
}

/// Sorts as people do: each run of digits is padded to the length that no file name exceeds.
std::string natural_key(std::string_view name) {
    constexpr std::size_t longest = 255;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min({name.find_first_not_of("0123456789"), name.size(), longest});
        if (digits > 0) key.append(longest - digits, '0');
        key += name.substr(0, std::max<std::size_t>(digits, 1));
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

bool is_campaign(const Json& document) {
    Report ignored;
    for (const auto& [key, value] : Field{document, ignored}.entries())
        if (lower_case(std::string{key}) == "entries") return true;
    return false;
}

class Loader {
public:
    explicit Loader(LevelFiles& files) : files_{files} {}

    void add_folder(const fs::path& folder) {
        std::set<std::pair<std::string, fs::path>> sorted;
        std::error_code error;
        for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{}; entry.increment(error)) {
            const std::string name = lower_case(text_of(entry->path().filename()));
            std::error_code unknown;
            if (!name.ends_with(".json") || name.ends_with(".schema.json") || name.starts_with('.') ||
                entry->is_directory(unknown) || entry->is_other(unknown))
                continue;
            sorted.emplace(name == "campaign.json" ? "" : natural_key(name.substr(0, name.rfind('.'))), entry->path());
        }
        if (error)
            refuse(folder, {{"", "cannot read the folder: " + error.message()}});
        else if (sorted.empty())
            refuse(folder, {{"", "the folder has no .json file"}});
        for (const auto& [key, path] : sorted) add_file(path);
    }

    void add_file(const fs::path& path) {
        // Until it is parsed it may be either, and a campaign may be the larger.
        const std::optional<std::string> text = read_once(path, campaign_file_limits);
        if (!text) return;
        const Result<Json, Problems> document = parse_json(*text, campaign_file_limits);
        if (!document)
            refuse(path, document.error());
        else if (is_campaign(*document))
            add_campaign(path, *text);
        else
            add_level(path, *text);
    }

private:
    void add_campaign(const fs::path& path, std::string_view text) {
        const Result<Campaign, Problems> campaign = read_campaign(text);
        if (!campaign) {
            refuse(path, campaign.error());
            return;
        }
        bool has_level = false;
        for (const Campaign::Entry& entry : campaign->entries) {
            if (entry.level.empty()) continue;
            has_level = true;
            const fs::path file = level_path(path, entry);
            if (const std::optional<std::string> level = read_once(file, JsonLimits{})) add_level(file, *level);
        }
        if (!has_level) refuse(path, {{"entries", "none of them is a level"}});
    }

    void add_level(const fs::path& path, std::string_view text) {
        Result<LevelFile, Problems> file = level_from_text(text_of(path), text);
        if (!file) {
            refuse(path, file.error());
            return;
        }
        file->copy = copies_[likeness_of(*file)]++;
        files_.good.push_back(std::move(*file));
    }

    /// Nothing if it cannot be read, or has been already.
    std::optional<std::string> read_once(const fs::path& path, JsonLimits limits) {
        if (!seen_.insert(path.lexically_normal()).second) return std::nullopt;
        Result<std::string, Problems> text = read_file(path, limits.bytes);
        if (text) return std::move(*text);
        refuse(path, text.error());
        return std::nullopt;
    }

    void refuse(const fs::path& path, const Problems& problems) {
        complain_of(text_of(path), problems);
        files_.any_bad = true;
    }

    LevelFiles& files_;
    std::set<fs::path> seen_;
    std::map<std::string, int> copies_;
};

} // namespace

LevelFiles load_levels(const std::vector<std::string>& paths) {
    LevelFiles files;
    Loader loader{files};
    for (const std::string& text : paths) {
        const fs::path path = common::path_of(text);
        std::error_code unknown;
        if (fs::is_directory(path, unknown))
            loader.add_folder(path);
        else
            loader.add_file(path);
    }
    std::vector<LevelFile*> all;
    all.reserve(files.good.size());
    for (LevelFile& file : files.good) all.push_back(&file);
    give_titles(all);
    return files;
}

std::string likeness_of(const LevelFile& file) {
    return write_json(level_to_json(file.level())).append(path_end(file.path));
}

Result<LevelFile, Problems> level_from_text(const std::string& path, std::string_view text) {
    DynamicGame::Started game = DynamicGame::read(text);
    if (!game) return game.error();
    return LevelFile{path, std::move(*game)};
}

void complain_of(std::string_view source, const Problems& problems) {
    for (const auto& [place, message] : problems)
        complain(source, place.empty() ? message : (place + ": ").append(message));
}

} // namespace simulator
