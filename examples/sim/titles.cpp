#include "titles.hpp"

#include <map>
#include <set>

namespace simulator {
namespace {

/// The end of a path, with that many folders and without the extension.
std::string stem_of(std::string_view path, std::size_t folders = 0) {
    std::string_view stem = path_end(path, folders);
    const std::string_view name = path_end(path);
    if (const std::size_t dot = name.rfind('.'); dot != std::string_view::npos && dot > 0)
        stem.remove_suffix(name.size() - dot);
    return std::string{stem};
}

/// The fewest folders with which the stems differ as much as they can.
std::size_t folders_needed(const std::vector<LevelFile*>& files) {
    for (std::size_t folders = 0;; ++folders) {
        std::set<std::string> stems;
        bool all_whole = true;
        for (const LevelFile* file : files) {
            stems.insert(stem_of(file->path, folders));
            all_whole = all_whole && path_end(file->path, folders) == file->path;
        }
        if (all_whole || stems.size() == files.size()) return folders;
    }
}

} // namespace

std::string_view path_end(std::string_view path, std::size_t folders) {
    for (std::size_t start = path.size(); start > 0; --start)
        if ((path[start - 1] == '/' || path[start - 1] == '\\') && folders-- == 0) return path.substr(start);
    return path;
}

void give_titles(const std::vector<LevelFile*>& files) {
    std::map<std::string, std::vector<LevelFile*>> by_title;
    for (LevelFile* file : files) {
        file->title = file->level().name.empty() ? stem_of(file->path) : file->level().name;
        by_title[file->title].push_back(file);
    }
    for (const auto& [title, namesakes] : by_title) {
        if (namesakes.size() == 1) continue;
        const std::size_t folders = folders_needed(namesakes);
        for (LevelFile* file : namesakes)
            file->title = stem_of(file->path, folders) + (file->level().name.empty() ? "" : ": " + title);
    }
}

} // namespace simulator
