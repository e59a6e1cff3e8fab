// The files in kept/version-1/ were written by release 0.1: a replay, and a save from the middle of it, for the classic
// game and each of its example levels. On levels that act by themselves, those named "-fast" move in mid-cascade.
#include "games.hpp"

#include <match3/io/campaign_file.hpp>

#include <map>

namespace {

const std::filesystem::path version_1 = source_folder / "tests/stored/kept/version-1";

/// Calls `visit(name, replay, game)` with each replay, and the game that a server would make for it today.
template <class Visit> void for_each_old_replay(Visit visit) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator{version_1}) {
        if (entry.path().stem().extension() != ".replay") continue;
        ++count;
        const std::string name = entry.path().stem().stem().string();
        CAPTURE(name);
        const ReplayFile file = loaded(load_replay(entry.path()));
        const auto with = [&](const auto& game) { visit(name, file.replay, game); };
        if (file.level)
            std::visit(with, loaded(start_level<12, 12>(*file.level, file.replay.settings.seed)));
        else
            with(*PlainClassic::create(file.replay.settings));
    }
    CHECK(count == 18);
}

Terms trusting() { return {.any_boosters = true, .any_pace = true}; }

} // namespace

TEST_CASE("version 1 replays play to their recorded hashes, and do so when written again") {
    for_each_old_replay([](const std::string& /*name*/, const Replay& replay, const auto& game) {
        CHECK(replay.rules_version == 1);
        const auto end = verify(replay, game, trusting());
        REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
        CHECK(end->old_rules() == detail::OldRules{});
        CHECK(loaded(read_replay(write_replay(replay))).replay == replay);
    });
}

TEST_CASE("unless fast moves held something back, which is the reason given") {
    const std::map<std::string, std::string> held_back{{"countdown-fast", "a countdown"},
                                                       {"creeper-cellar-fast", "a creeper"},
                                                       {"harvest-chute-fast", "a supply"},
                                                       {"ice-house-fast", "a supply"},
                                                       {"powder-keep-fast", "a creeper"}};
    for_each_old_replay([&](const std::string& name, const Replay& replay, const auto& game) {
        const auto end = verify(replay, game, {.any_boosters = true});
        const std::string cause = end ? "" : end.error().cause;
        CHECK_MESSAGE((held_back.contains(name) ? cause.ends_with("held back " + held_back.at(name)) : cause.empty()),
                      cause);
    });
}

TEST_CASE("version 1 saves open whole, play on under today's rules, and their recordings verify") {
    for_each_old_replay([](const std::string& name, const Replay& /*replay*/, const auto& start) {
        if (name == "countdown-fast") return; // it has no save
        const std::string text = loaded(read_file(version_1 / (name + ".save.json"), max_stored_bytes));
        auto game = loaded(read_save(text, Recorded{start}));
        const Json old = loaded(parse_json(text));
        const Json now = loaded(parse_json(write_save(game)));
        for (const auto& [key, value] : old.items())
            if (!mentions("version game start inputs checksum", key)) CHECK_MESSAGE(now.at(key) == value, key);
        CHECK(now.at("version") == 2);
        CHECK(game.is_processing());
        CHECK(game.old_rules() == detail::OldRules{});

        for (Random random; !game.is_over();) act_erratically(game, random);
        game = loaded(read_save(write_save(game), game));
        const auto end = verify(loaded(read_replay(write_replay(game.replay()))).replay, start, trusting());
        REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
    });
}

TEST_CASE("a version 1 recording that began once the opening had settled verifies from there") {
    const ReplayFile file = loaded(load_replay(version_1 / "opened.json"));
    auto game = loaded(start_level<12, 12, Arcade>(*file.level, file.replay.settings.seed));
    REQUIRE(game.is_processing());
    game.settle();
    const auto end = verify(file.replay, game);
    CHECK_MESSAGE(static_cast<bool>(end), end.error().message());
}

TEST_CASE("version 1 progress opens whole") {
    const Campaign campaign = loaded(load_campaign(version_1 / "campaign.json"));
    const CampaignProgress progress = loaded(load_progress(version_1 / "progress.json"));
    REQUIRE(progress.results.size() == 12);
    CHECK(next_entry(campaign, progress) == nullptr);
    CHECK(loaded(parse_json(write_progress(progress))) ==
          loaded(parse_json(loaded(read_file(version_1 / "progress.json", 4096)))));
}
