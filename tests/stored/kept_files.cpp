// The files in kept/ were written by an earlier build, and every later release must read them and play them alike.
#include "games.hpp"

namespace {

const std::filesystem::path kept = source_folder / "tests/stored/kept";

SagaLevel kept_start() { return loaded(start_level<12, 12, Saga>(busy_level(), Seed{2026})); }

} // namespace

TEST_CASE("the kept replays verify") {
    const ReplayFile file = loaded(load_replay(kept / "replay-1.json"));
    CHECK(file.level == busy_level());
    const auto end = verify(file.replay, kept_start(), {.any_boosters = true});
    REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
    CHECK(end->is_over());
    CHECK(verify(loaded(load_replay(kept / "classic-replay-1.json")).replay, *PlainClassic::create({.seed = Seed{7}})));
}

TEST_CASE("the kept save loads in mid-cascade, and goes on as the kept replay does") {
    Recorded game{kept_start()};
    const Problems problems = load_game(kept / "save-1.json", game);
    REQUIRE_MESSAGE(problems.empty(), to_string(problems));
    CHECK(game.table().fuses.lit().any());

    // The rest of the replay, as a replay from the loaded game.
    Replay rest = loaded(load_replay(kept / "replay-1.json")).replay;
    const Replay so_far = game.replay();
    rest.inputs.erase(rest.inputs.begin(), rest.inputs.begin() + std::ssize(so_far.inputs) - 1);
    rest.start = state_hash(game);
    rest.inventory = Recorded{game.plain()}.replay().inventory;
    const auto end = verify(rest, game.plain(), {.any_boosters = true});
    REQUIRE_MESSAGE(static_cast<bool>(end), end.error().message());
}

// Run by the `repin` target only.
TEST_CASE("rewrite the kept files" * doctest::skip()) {
    for (std::uint64_t attempt = 0;; ++attempt) {
        Recorded game{kept_start()};
        Random random{Seed{attempt}};
        bool saved = false;
        while (!game.is_over()) {
            act_erratically(game, random);
            if (saved || game.is_paused() || game.table().fuses.lit().empty() || game.moves_played() < 4) continue;
            game.pause();
            REQUIRE(save_game(kept / "save-1.json", game).empty());
            saved = true;
        }
        REQUIRE(save_replay(kept / "replay-1.json", game.replay(), busy_level()).empty());
        if (saved && game.outcome() == Outcome::won) break;
    }
    REQUIRE(replace_file(kept / "level.json", write_json(level_to_json(busy_level()))).empty());

    auto classic = *Recorded<PlainClassic>::create({.seed = Seed{7}});
    while (classic.advance(std::chrono::seconds{3})) {
        if (!classic.is_over()) classic.play(first_move(classic));
        classic.settle();
    }
    REQUIRE(save_replay(kept / "classic-replay-1.json", classic.replay()).empty());

    REQUIRE(classic.restart(Seed{7}));
    REQUIRE(classic.advance(std::chrono::milliseconds{100}));
    for (int move = 0; move < 3; ++move, classic.settle()) REQUIRE(classic.play(first_move(classic)));
    REQUIRE(save_replay(kept / "hurried-replay-1.json", classic.replay()).empty());
}
