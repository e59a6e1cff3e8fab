#include "merge.hpp"

#include "../common/path_text.hpp"
#include "json_line.hpp"
#include "level_files.hpp"
#include "titles.hpp"
#include "words.hpp"

#include <match3/io/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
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
        const std::string file{path_end(part.file.path)};
        const std::size_t index = index_of(part.file);
        if (index == findings_.size()) {
            findings_.push_back(std::move(part));
            return {};
        }
        Finding& whole = findings_[index];
        if (whole.file.level() != part.file.level()) return file + " is not the same level as in an earlier part";
        if (whole.tally.terms != part.tally.terms) return "its --horizon or --move-time is not that of an earlier part";
        if (!whole.tally.merge(part.tally)) return "an earlier part has some of the same games of " + file;
        const GameCount first = std::min(whole.wanted.first, part.wanted.first);
        whole.wanted = {first, std::max(whole.wanted.end(), part.wanted.end()) - first};
        return {};
    }

    bool add_file(const std::string& path) {
        const Result<std::string, Problems> text =
            path == "-" ? read_stream(stdin, largest_part_file) : read_file(common::path_of(path), largest_part_file);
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
                const Problems misfits{{"", misfit}};
                complain_of(fmt::format("{}: line {}", path, number), part ? misfits : part.error());
                return false;
            }
            has_part = true;
        }
        if (!has_part) complain(path, "the file is empty");
        return has_part;
    }

    std::vector<Finding> take() { return std::move(findings_); }

private:
    /// The place of a level's finding, which for a new level is the end.
    std::size_t index_of(const LevelFile& file) {
        const auto [entry, is_new] = by_path_.try_emplace({file.path, file.level().name});
        // Machines keep their levels in different folders.
        if (is_new)
            entry->second = by_likeness_.try_emplace({likeness_of(file), file.copy}, findings_.size()).first->second;
        return entry->second;
    }

    std::vector<Finding> findings_;
    std::map<std::pair<std::string, std::string>, std::size_t> by_path_;
    std::map<std::pair<std::string, int>, std::size_t> by_likeness_;
};

/// Two levels of one run are played in the same games. So two that have the same name and file name, and no game in
/// common, are one level that was edited between its parts. True if it has complained of such a pair.
bool complain_of_edits(const std::vector<Finding>& findings) {
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const Finding*>> by_names;
    for (const Finding& finding : findings) {
        std::vector<const Finding*>& namesakes = by_names[{path_end(finding.file.path), finding.file.level().name}];
        bool has_own_games = true;
        for (const Finding* earlier : namesakes) {
            has_own_games = has_own_games && earlier->tally.numbers != finding.tally.numbers;
            const bool disjoint = GameNumbers{earlier->tally.numbers}.merge(finding.tally.numbers);
            if (!disjoint || earlier->file.level() == finding.file.level()) continue;
            complain(finding.file.path, "it is not the same level as " + earlier->file.path + " in an earlier part");
            return true;
        }
        // One of each set of games is enough to compare with.
        if (has_own_games) namesakes.push_back(&finding);
    }
    return false;
}

} // namespace

std::optional<std::vector<Finding>> merge_parts(const std::vector<std::string>& paths) {
    Merger merger;
    for (const std::string& path : paths)
        if (!merger.add_file(path)) return std::nullopt;
    std::vector<Finding> findings = merger.take();
    if (complain_of_edits(findings)) return std::nullopt;
    std::vector<LevelFile*> files;
    files.reserve(findings.size());
    for (Finding& finding : findings) files.push_back(&finding.file);
    give_titles(files);
    return findings;
}

} // namespace simulator
