#include "support.hpp"

#include <match3/io/campaign_file.hpp>

#include <set>

namespace match3::test {
namespace {

Result<Campaign, Problems> campaign_of(std::string_view entries) {
    return read_campaign(R"({"version": 1, "entries": [)" + std::string{entries} + "]}");
}

std::string unlocked(const Campaign& campaign, const CampaignProgress& progress) {
    std::string names;
    for (const Campaign::Entry& entry : campaign.entries)
        if (is_unlocked(campaign, progress, entry.name)) names += entry.name + ' ';
    return names;
}

} // namespace

TEST_CASE("easy unlocks normal, and normal hard") {
    const Campaign campaign = classic_campaign();
    check_problems(check_campaign(campaign), {});
    CampaignProgress progress;
    check_problems(record_result(campaign, progress, {"easy", 900, 0}), {});
    CHECK(unlocked(campaign, progress) == "easy ");
    check_problems(record_result(campaign, progress, {"Easy", 500, 2}), {});
    check_problems(record_result(campaign, progress, {"easy", 100, 1}), {});
    CHECK(progress.results == std::vector<CampaignProgress::Best>{{"easy", 900, 2}});
    CHECK(unlocked(campaign, progress) == "easy normal ");
    CHECK(next_entry(campaign, progress)->mode == Mode::normal);

    const CampaignProgress before = progress;
    check_problems(record_result(campaign, progress, {"hard", 1, 1}), {{"name", "still locked"}});
    check_problems(record_result(campaign, progress, {"easiest", 1, 1}), {{"name", "not in the campaign"}});
    check_problems(record_result(campaign, progress, {"easy", -1, 4}), {{"score", "not -1"}, {"stars", "0 to 3"}});
    CHECK(progress == before);

    check_problems(record_result(campaign, progress, {"normal", 1, 1}), {});
    check_problems(record_result(campaign, progress, {"hard", 1, 1}), {});
    CHECK(is_passed(campaign, progress, "hard"));
    CHECK(next_entry(campaign, progress) == nullptr);
}

TEST_CASE("an entry waits for all that it names, and one that was passed stays open") {
    const auto campaign = campaign_of(R"({"name": "a", "level": "a.json", "stars_to_pass": 2},
        {"name": "b", "mode": "Hard", "after": []}, {"name": "c", "level": "c.json", "after": ["A", "b"]},
        {"name": "d", "mode": "test"})");
    REQUIRE_MESSAGE(campaign, to_string(campaign.error()));
    CHECK(campaign->find("B")->mode == Mode::hard);
    CHECK(unlocked(*campaign, {}) == "a b ");
    CHECK(unlocked(*campaign, {{{"a", 0, 1}, {"b", 0, 1}}}) == "a b ");
    CHECK(unlocked(*campaign, {{{"a", 0, 2}}}) == "a b ");
    CHECK(unlocked(*campaign, {{{"a", 0, 2}, {"b", 0, 1}, {"gone", 0, 3}}}) == "a b c ");
    CHECK(unlocked(*campaign, {{{"c", 0, 1}}}) == "a b c d ");
    CHECK(*read_campaign(write_campaign(*campaign)) == *campaign);
}

TEST_CASE("a wrong campaign gets every problem") {
    check_problems(
        campaign_of(R"({"name": "first", "mode": "easy", "after": ["third"]}, {"name": "second", "mode": "easy"},
        {"name": "third", "mode": "eazy"}, {"name": "self", "mode": "easy", "after": ["self", "secnod"]},
        {"name": "First", "after": []}, {"mode": "easy", "level": "a.json", "stars_to_pass": 4})")
            .error(),
        {{"entries[1].after", R"(a cycle: "second" waits for "first")"},
         {"entries[2].mode", R"(did you mean "easy"?)"},
         {"entries[3].after", "waits for itself"},
         {"entries[3].after", R"(unknown entry "secnod"; did you mean "second"?)"},
         {"entries[4].name", "an earlier entry"},
         {"entries[4]", "exactly one"},
         {"entries[5].name", "is missing"},
         {"entries[5]", "exactly one"},
         {"entries[5].stars_to_pass", "1 to 3"}});
    check_problems(campaign_of("").error(), {{"entries", "needs 1 to 10000"}});
    check_problems(read_campaign(R"({"version": 2})").error(), {{"version", "newer"}});
}

TEST_CASE("the length of an entry's name is counted in characters") {
    Campaign campaign{.entries = {{.mode = Mode::easy}}};
    for (int i = 0; i < 64; ++i) campaign.entries[0].name += "冰";
    check_problems(check_campaign(campaign), {});
    campaign.entries[0].name += "a";
    check_problems(check_campaign(campaign), {{"entries[0].name", "1 to 64 characters"}});
}

TEST_CASE("the longest campaign is read, played through and found to be one cycle") {
    Campaign campaign;
    CampaignProgress progress;
    for (std::size_t i = 0; i < Campaign::most_entries; ++i) {
        campaign.entries.push_back({.name = std::to_string(i), .level = "level.json"});
        progress.results.push_back({std::to_string(i), 1, 1});
    }
    progress.results.pop_back();
    CHECK(*read_campaign(write_campaign(campaign)) == campaign);
    CHECK(next_entry(campaign, *read_progress(write_progress(progress))) == &campaign.entries.back());
    campaign.entries.front().after = {campaign.entries.back().name};
    check_problems(check_campaign(campaign), {{"entries[1].after", "a cycle"}});
}

TEST_CASE("the example campaign has each of the twelve example levels") {
    const std::filesystem::path file = MATCH3_SOURCE_DIR "/examples/campaign.json";
    const auto campaign = load_campaign(file);
    REQUIRE_MESSAGE(campaign, to_string(campaign.error()));
    std::multiset<std::filesystem::path> listed;
    for (const Campaign::Entry& entry : campaign->entries) listed.insert(level_path(file, entry));
    const auto examples = example_levels();
    CHECK(listed.size() == 12);
    CHECK(listed == std::multiset<std::filesystem::path>{examples.begin(), examples.end()});
}

TEST_CASE("a backslash in a level's path parts folders, unless a file has it in its name") {
    const Scratch folder;
    const Campaign::Entry entry{.level = R"(levels\pond.json)"};
    std::filesystem::create_directory(folder / "levels");
    check_problems(replace_file(folder / "levels/pond.json", "in a folder"), {});
    CHECK(text_of(level_path(folder / "campaign.json", entry)) == "in a folder");
    check_problems(replace_file(folder / entry.level, "as written"), {});
    CHECK(text_of(level_path(folder / "campaign.json", entry)) == "as written");
}

// Never edit progress-v1.json: every later release must read it.
TEST_CASE("the stored progress file of version 1 is read") {
    const auto progress = load_progress(MATCH3_SOURCE_DIR "/tests/level_file/progress-v1.json");
    REQUIRE(progress);
    CHECK(*progress == CampaignProgress{{{"easy", 5'000'000'000, 3}, {"normal", 120, 0}}});
    CHECK(unlocked(classic_campaign(), *progress) == "easy normal ");
}

TEST_CASE("progress is saved and loaded, and a missing file is a new player's") {
    const Scratch folder;
    CHECK(*load_progress(folder / "progress.json") == CampaignProgress{});
    for (const CampaignProgress& progress : {CampaignProgress{}, CampaignProgress{{{"Caf\xC3\xA9", INT64_MAX, 3}}}}) {
        check_problems(save_progress(folder / "progress.json", progress), {});
        CHECK(*load_progress(folder / "progress.json") == progress);
    }
}

TEST_CASE("truncated, edited or newer progress is refused") {
    const std::string text = text_of("tests/level_file/progress-v1.json");
    for (std::size_t length = 0; length <= text.rfind('}'); ++length)
        CHECK_FALSE(read_progress(text.substr(0, length)));
    check_problems(read_progress(R"({"version": 1, "results": [{"name": "a", "score": -1, "stars": 4},
                                                               {"name": "A", "score": 1}]})")
                       .error(),
                   {{"results[0].score", "not -1"},
                    {"results[0].stars", "0 to 3"},
                    {"results[1].stars", "is missing"},
                    {"results[1].name", "an earlier result"}});
    check_problems(read_progress(R"({"version": 2, "results": 0})").error(), {{"version", "newer"}});
}

} // namespace match3::test
