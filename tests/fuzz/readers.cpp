// The texts that people write: boards, levels, campaigns, and the progress through one.

#include "targets.hpp"

#include <match3/io/campaign_file.hpp>
#include <match3/io/level_file.hpp>

#include <support/random_level.hpp>

#include <variant>

namespace match3::fuzz {
namespace {

template <Pieces Holds> auto parse_both_ways(std::string_view text) {
    const auto parse = [](std::string_view rows) {
        return parse_grid<OpenGame::Board::rows, OpenGame::Board::columns, Holds>(rows);
    };
    const auto grid = parse(text);
    if (grid) {
        const auto again = parse(to_string(*grid));
        require(again && *again == *grid, "a board does not survive being written");
    } else {
        require(grid.error().where.has_value(), "a refusal does not say where");
    }
    return grid;
}

/// A board, and then perhaps ';' and a script for its first columns.
void fuzz_notation(std::string_view input) {
    const std::string_view board = input.substr(0, input.find(';'));
    const std::string_view column = board.size() < input.size() ? input.substr(board.size() + 1) : "";
    const auto script = ScriptedPieces::parse({column, column});
    require(script || script.error().where.has_value(), "a refusal does not say where");
    static_cast<void>(parse_both_ways<Pieces::coloured_specials>(board));
    if (const auto grid = parse_both_ways<Pieces::plain>(board))
        if (const auto game = OpenGame::create({}, *grid, script ? *script : ScriptedPieces{})) play_on(*game);
}

Seeds notation_seeds() {
    return {"12341/23412/34123/41234", "1112./*-|@3/..8../76543;12(3-) @.", "(1*)(2-)(3|)^+/%1234/11211/.....",
            "\xEF\xBB\xBF"
            "1 2 3 1 2\r\n\r\n23123\r\n31231\r\n---45\r\n"};
}

/// Reads a file, and checks the refusal, or that writing and reading it gives the same.
template <class Read, class Write> auto read_both_ways(std::string_view text, Read read, Write write) {
    auto value = read(text);
    if (value) {
        const auto again = read(write(*value));
        if (!again) fail("what was written is refused: " + to_string(again.error()));
        require(*again == *value, "a file does not survive being written");
    } else {
        check_refusal(value.error());
    }
    return value;
}

void fuzz_level(std::string_view input) {
    const auto level = read_both_ways(input, read_level<>, write_level);
    if (!level) return;
    const auto started = start_level<capacity.rows, capacity.columns>(*level, Seed{input.size()});
    if (started)
        std::visit([](const auto& game) { play_on(game); }, *started);
    else
        check_refusal(started.error());
}

std::string example(const std::filesystem::path& path) {
    const auto text = read_file(std::filesystem::path{MATCH3_SOURCE_DIR} / "examples" / path, JsonLimits{}.bytes);
    if (!text) fail(to_string(text.error()));
    return *text;
}

Seeds level_seeds() {
    Seeds seeds;
    const auto campaign = read_campaign(example("campaign.json"));
    for (const Campaign::Entry& entry : campaign->entries) seeds.push_back(example(entry.level));
    for (std::uint64_t seed = 0; seed < 24; ++seed)
        seeds.push_back(write_level(test::random_level(Seed{seed}, {.largest = {5, 5}})));
    return seeds;
}

/// Passes whatever is open, in order.
void play_through(const Campaign& campaign, CampaignProgress& progress) {
    while (const Campaign::Entry* entry = next_entry(campaign, progress)) {
        require(record_result(campaign, progress, {entry->name, 1, max_stars}).empty(), "an open entry is refused");
        require(is_passed(campaign, progress, entry->name), "the most stars do not pass an entry");
    }
    for (const Campaign::Entry& entry : campaign.entries)
        require(is_passed(campaign, progress, entry.name), "an entry can never be reached");
    const auto saved = read_progress(write_progress(progress));
    require(saved && *saved == progress, "progress does not survive being written");
}

void fuzz_campaign(std::string_view input) {
    CampaignProgress progress;
    if (const auto campaign = read_both_ways(input, read_campaign, write_campaign)) play_through(*campaign, progress);
}

Seeds campaign_seeds() {
    Campaign branching = classic_campaign();
    branching.entries.push_back({.name = "last", .level = "a.json", .after = {{"easy", "hard"}}, .stars_to_pass = 2});
    return {example("campaign.json"), write_campaign(branching)};
}

void fuzz_progress(std::string_view input) {
    if (auto progress = read_both_ways(input, read_progress, write_progress))
        play_through(classic_campaign(), *progress);
}

Seeds progress_seeds() { return {write_progress({}), write_progress({{{"easy", 1200, 2}, {"hard", 7, 0}}})}; }

} // namespace

const Target notation_target{"notation", fuzz_notation, notation_seeds};
const Target level_target{"level", fuzz_level, level_seeds};
const Target campaign_target{"campaign", fuzz_campaign, campaign_seeds};
const Target progress_target{"progress", fuzz_progress, progress_seeds};

} // namespace match3::fuzz
