// The files in kept/ were written by an earlier build, and every later release must read them and play them alike.
#include "games.hpp"

namespace {

const std::filesystem::path kept = source_folder / "tests/stored/kept";

SagaLevel kept_start() { return loaded(start_level<12, 12, Saga>(busy_level(), Seed{2026})); }

} // namespace

TEST_CASE("the kept replays verify") {
    for (const std::string version : {"1", "2"}) {
        const ReplayFile file = loaded(load_replay(kept / ("replay-" + version + ".json")));
        CHECK(file.level == busy_level());
        const auto end = verify(file.replay, kept_start(), {.any_boosters = true, .any_pace = version == "1"});
        REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
        CHECK(end->is_over());
        const ReplayFile classic = loaded(load_replay(kept / ("classic-replay-" + version + ".json")));
        CHECK(verify(classic.replay, *PlainClassic::create({.seed = Seed{7}})));
    }
}

TEST_CASE("the kept saves load in mid-cascade, and go on as the kept replays do") {
    for (const std::string version : {"1", "2"}) {
        SagaLevel game = kept_start();
        const std::string save = loaded(read_file(kept / ("save-" + version + ".json"), max_stored_bytes));
        game = loaded(read_save(save, game));
        CHECK(game.state().board.delayed.lit().any());

        // The rest of the replay, as a replay from the loaded game.
        Replay rest = loaded(load_replay(kept / ("replay-" + version + ".json"))).replay;
        const auto so_far = std::ssize(loaded(parse_json(save))["inputs"]) - 1;
        rest.inputs.erase(rest.inputs.begin(), rest.inputs.begin() + so_far);
        rest.start = state_hash(game);
        rest.inventory = Recorded{game}.replay().inventory;
        const auto end = verify(rest, game, {.any_boosters = true, .any_pace = true});
        REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
    }
}

// Run by the `repin` target only. The files of a version that has been released stay as they are.
TEST_CASE("rewrite the kept files" * doctest::skip()) {
    for (std::uint64_t attempt = 0;; ++attempt) {
        Recorded game{kept_start()};
        Random random{Seed{attempt}};
        bool saved = false;
        while (!game.is_over()) {
            act_erratically(game, random);
            if (saved || game.is_paused() || game.state().board.delayed.lit().empty() || game.moves_played() < 4)
                continue;
            game.pause();
            REQUIRE(save_game(kept / "save-2.json", game).empty());
            saved = true;
        }
        REQUIRE(save_replay(kept / "replay-2.json", game.replay(), busy_level()).empty());
        if (saved && game.outcome() == Outcome::won) break;
    }

    auto classic = *Recorded<PlainClassic>::create({.seed = Seed{7}});
    while (classic.advance(std::chrono::seconds{3})) {
        if (!classic.is_over()) classic.play(first_move(classic));
        classic.settle();
    }
    REQUIRE(save_replay(kept / "classic-replay-2.json", classic.replay()).empty());
}
