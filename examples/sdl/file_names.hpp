#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// The names under which a player's files are kept.
namespace game {

/// UTF-8 that is safe as the start of a file's name, and differs for names that differ by more than letter case.
std::string file_name_for(std::string_view name);

bool is_there(const std::filesystem::path& file);

/// Whether the files kept under a name should pass to the one who asks. `owner` is the file that has claimed the
/// name, if there is one and it still exists.
using Inherits = std::function<bool(const std::string& name, const std::optional<std::filesystem::path>& owner)>;

/// The name under which a level's or campaign's `file` is kept in `folder`: the one that it has claimed before, or
/// else the first of "WISH", "WISH~2" and so on that it inherits, as it must an unused one. The claim is a file in
/// the folder's "owners", which holds the path.
std::string claim_name(const std::filesystem::path& folder, const std::string& wish, const std::filesystem::path& file,
                       const Inherits& inherits);

} // namespace game
