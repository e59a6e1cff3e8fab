#include "merge.hpp"

#include "json_line.hpp"
#include "level_files.hpp"
#include "words.hpp"

#include <match3/io/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace simulator {
namespace {

constexpr std::size_t largest_part_file = std::size_t{1} << 30U;

class Merger {
public:
    /// Returns why the part does not belong, or nothing.
    std::string add(Finding part) {
        if (!findings_.empty() && method_of(part) != method_of(findings_.front()))
            return fmt::format("it was played by the {}; the earlier parts by the {}", method_of(part),
                               method_of(findings_.front()));
        // Machines keep their levels in different folders.
        const std::string file = part.file.path.substr(part.file.path.find_last_of("/\\") + 1);
        const auto [entry, is_new] = index_.try_emplace({file, part.file.level.name}, findings_.size());
        if (is_new) {
            findings_.push_back(std::move(part));
            return {};
        }
        Finding& whole = findings_[entry->second];
        if (whole.file.level != part.file.level) return file + " is not the same level as in an earlier part";
        if (whole.tally.terms != part.tally.terms) return "its --horizon or --move-time is not that of an earlier part";
        if (!whole.tally.merge(part.tally)) return "an earlier part has some of the same games of " + file;
        const GameCount first = std::min(whole.wanted.first, part.wanted.first);
        whole.wanted = {first, std::max(whole.wanted.end(), part.wanted.end()) - first};
        return {};
    }

    bool add_file(const std::string& path) {
        const Result<std::string, Problems> text = read_file(path == "-" ? "/dev/stdin" : path, largest_part_file);
        if (!text) {
            complain_of(path, text.error());
            return false;
        }
        bool has_part = false;
        std::string_view rest = *text;
        for (std::size_t number = 1; !rest.empty(); ++number) {
            const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
            rest.remove_prefix(line.size());
            if (!rest.empty()) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
            if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
            Result<Finding, Problems> part = read_json_line(line);
            const std::string misfit = part ? add(std::move(*part)) : "";
            if (!part || !misfit.empty()) {
                complain_of(fmt::format("{}: line {}", path, number), part ? Problems{{"", misfit}} : part.error());
                return false;
            }
            has_part = true;
        }
        if (!has_part) complain(path, "the file is empty");
        return has_part;
    }

    std::vector<Finding> take() { return std::move(findings_); }

private:
    std::vector<Finding> findings_;
    /// By the name of the file and that of the level.
    std::map<std::pair<std::string, std::string>, std::size_t> index_;
};

} // namespace

std::optional<std::vector<Finding>> merge_parts(const std::vector<std::string>& paths) {
    Merger merger;
    for (const std::string& path : paths)
        if (!merger.add_file(path)) return std::nullopt;
    return merger.take();
}

} // namespace simulator
