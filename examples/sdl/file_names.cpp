#include "file_names.hpp"

#include "../common/path_text.hpp"

#include <match3/core/hash.hpp>
#include <match3/io/files.hpp>

#include <cctype>

namespace game {

namespace fs = std::filesystem;

std::string file_name_for(std::string_view name) {
    std::string safe;
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        if (std::isalnum(byte) != 0 || byte >= 0x80 || character == '-')
            safe += static_cast<char>(std::tolower(byte));
        else
            safe += character == ' ' ? "_" : "(" + std::to_string(byte) + ")";
    }
    // Of the 255 bytes that a file's name may have, this leaves room for ".damaged-1.json".
    constexpr std::size_t longest = 240;
    if (safe.size() > longest) return "(" + to_string(match3::Hash{match3::detail::hash_text(safe)}) + ")";
    return safe.empty() ? "(unnamed)" : safe;
}

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

std::string claim_name(const fs::path& folder, const std::string& wish, const fs::path& file,
                       const Inherits& inherits) {
    constexpr std::size_t longest_path = 100'000;
    const auto claim_on = [&](const std::string& name) {
        return folder / "owners" / common::path_of(file_name_for(name) + ".txt");
    };
    std::error_code ignored;
    const std::string claimant = common::text_of(fs::canonical(file, ignored));
    std::optional<std::string> inherited;
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? wish : wish + "~" + std::to_string(number);
        const auto owner = match3::read_file(claim_on(name), longest_path);
        if (owner && *owner == claimant) return name;
        const bool has_owner = owner && is_there(common::path_of(*owner));
        if (!inherited && inherits(name, has_owner ? std::optional{common::path_of(*owner)} : std::nullopt))
            inherited = name;
        // A later name may be its own already, even if the first has no claim on it.
        if (inherited && !owner && number > 1) break;
    }
    // Where nothing can be written, the first save says so.
    fs::create_directories(folder / "owners", ignored);
    static_cast<void>(match3::replace_file(claim_on(*inherited), claimant));
    return *inherited;
}

} // namespace game
