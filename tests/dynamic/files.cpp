// Saves and replays.
#include "support.hpp"

namespace {

/// The game that a server would make for a replay.
DynamicGame start_for(const ReplayFile& file) {
    const Replay& replay = file.replay;
    return loaded(file.level ? DynamicGame::start(*file.level, replay.settings.seed)
                             : DynamicGame::create(replay.game.rules, replay.game.size, replay.settings));
}

template <AnyGame G> void exchange_saves(const DynamicGame& start, const G& twin_start) {
    DynamicGame game = start;
    game.start_recording();
    Recorded twin{twin_start};
    Random random;
    EventQueue events;
    for (int call = 0; call < 120; ++call) {
        CAPTURE(call);
        Random same = random;
        act(game, random);
        act(twin, same, events);
        if (call % 20 != 0) continue;
        const std::string text = game.save();
        Mirror mirror;
        REQUIRE(game.read_save(write_save(twin), mirror) == Problems{});
        REQUIRE(mirrors(mirror, game));
        twin = loaded(read_save(text, twin));
        REQUIRE(game.save() == text);
        REQUIRE(game.replay() == twin.replay());
        const auto level = game.level() != nullptr ? std::optional{*game.level()} : std::nullopt;
        REQUIRE(loaded(DynamicGame::restore(write_save(twin, level))).save() == text);
    }
}

} // namespace

TEST_CASE("a game that is saved and restored at every step goes on the same, and so does its recording") {
    for (const DynamicGame& start : all_kinds()) {
        DynamicGame game = start;
        game.start_recording();
        DynamicGame restored = game;
        Random random{Seed{3}};
        for (int call = 0; call < 60; ++call) {
            CAPTURE(call);
            Random same = random;
            REQUIRE(act(game, random) == act(restored, same));
            restored = loaded(DynamicGame::restore(restored.save()));
            REQUIRE(restored.state_hash() == game.state_hash());
            REQUIRE(restored.replay() == game.replay());
        }
        CHECK(restored.save() == game.save());
        CHECK(verified(start.verify(*restored.replay(), {.any_boosters = true})).state_hash() == game.state_hash());
    }
}

TEST_CASE("a save holds the level and settings, and no history or recording that was not there") {
    DynamicGame game = busy_game();
    REQUIRE(game.restart_with({.seed = Seed{8}, .limit = Limit::of_moves(9), .end_bonus = false}));
    game.keep_history();
    play_turns(game, 2);
    REQUIRE(game.save_file(scratch("save.json")).empty());
    const DynamicGame restored = loaded(DynamicGame::restore_file(scratch("save.json")));
    CHECK((restored.level() != nullptr && *restored.level() == *game.level()));
    CHECK(restored.settings() == game.settings());
    CHECK_FALSE(restored.can_undo());
    CHECK_FALSE(restored.is_recording());

    DynamicGame other = busy_game(Seed{2});
    REQUIRE(other.load_save(scratch("save.json")).empty());
    CHECK(other.state_hash() == game.state_hash());
}

TEST_CASE("a game that is recording goes on recording from a save that has none") {
    DynamicGame saved = busy_game();
    play_turns(saved, 2);
    DynamicGame game = busy_game();
    game.start_recording();
    REQUIRE(game.read_save(saved.save()).empty());
    play_turns(game, 1);
    REQUIRE(game.is_recording());
    CHECK(verified(saved.verify(*game.replay())).state_hash() == game.state_hash());
}

TEST_CASE("the templates and a DynamicGame open each other's saves") {
    for (const DynamicGame& game : saga_levels()) exchange_saves(game, twin_of(game));
    const PlainClassic plain = *PlainClassic::create(plain_game().settings());
    exchange_saves(plain_game(), plain);
    CHECK(loaded(DynamicGame::restore(write_save(plain))).state_hash() == state_hash(plain));
}

TEST_CASE("version 1 replays verify, and their saves open and play on") {
    const Terms trusting{.any_boosters = true, .any_pace = true};
    int saves = 0;
    for (const auto& entry : std::filesystem::directory_iterator{kept_folder / "version-1"}) {
        if (entry.path().stem().extension() != ".replay") continue;
        CAPTURE(entry.path());
        const ReplayFile file = loaded(DynamicGame::load_replay(entry.path()));
        const DynamicGame start = start_for(file);
        CHECK(verified(start.verify(file.replay, trusting)).score() == file.replay.score);

        const auto save = entry.path().parent_path() / (entry.path().stem().stem().string() + ".save.json");
        if (!std::filesystem::exists(save)) continue;
        ++saves;
        DynamicGame game = start;
        game.start_recording();
        REQUIRE(game.load_save(save) == Problems{});
        CHECK(game.is_processing());
        // Those of levels do not hold them.
        CHECK(static_cast<bool>(DynamicGame::restore_file(save)) == !file.level);
        act_often(game, 50);
        const DynamicGame restored = loaded(DynamicGame::restore(game.save()));
        CHECK(verified(start.verify(*restored.replay(), trusting)).state_hash() == game.state_hash());
    }
    CHECK(saves == 17);
}

TEST_CASE("there is no replay until a recording is started, and a new deal begins another") {
    DynamicGame game = plain_game();
    CHECK_FALSE(game.is_recording());
    CHECK_FALSE(game.replay());
    CHECK_FALSE(game.write_replay());
    CHECK_FALSE(game.save_replay(scratch("none.json")).empty());
    game.start_recording();
    play_turns(game, 3);
    game.start_recording();
    CHECK(game.replay()->inputs.size() == 4);
    SUBCASE("restart") { REQUIRE(game.restart(Seed{6})); }
    SUBCASE("restart_with") { REQUIRE(game.restart_with({.seed = Seed{6}})); }
    REQUIRE(game.is_recording());
    CHECK(game.replay()->inputs.size() == 1);
    CHECK(game.replay()->settings.seed == Seed{6});
}

TEST_CASE("a replay file holds its level, and verifies to the same end with the same events") {
    for (DynamicGame& game : all_kinds()) {
        game.start_recording();
        EventQueue events;
        for (game.settle(events); game.moves_played() < 3; game.settle(events))
            REQUIRE(game.play(*game.hint(), events));
        const std::string text = loaded(game.write_replay());
        REQUIRE(game.save_replay(scratch("replay.json")).empty());
        CHECK(text_of(scratch("replay.json")) == text);

        const ReplayFile file = loaded(DynamicGame::read_replay(text));
        CHECK(file.replay == game.replay());
        CHECK(text == write_replay(file.replay, file.level));
        EventQueue again;
        CHECK(verified(start_for(file).verify(file.replay, {}, again)).state_hash() == game.state_hash());
        CHECK(same_events(events, again));
    }
}

TEST_CASE("verify says why it rejects a replay") {
    const DynamicGame start = busy_game();
    DynamicGame game = start;
    game.start_recording();
    play_turns(game, 2);
    REQUIRE(game.give(hammer, 1));
    const Replay honest = *game.replay();
    const Terms terms{.boosters = {{"hammer", 1}}};
    CHECK(start.verify(honest, terms));
    CHECK(start.state_hash() == busy_game().state_hash());

    CHECK(mentions(start.verify(honest).error().cause, "more boosters than the player is allowed"));
    CHECK(start.verify(honest, {.any_boosters = true, .most_steps = 2}).error().gave_up);
    CHECK(mentions(busy_game(Seed{2}).verify(honest, terms).error().cause, "the seed 1, not 2"));
    CHECK(mentions(plain_game().verify(honest, terms).error().cause, "the rule set \"saga\", not \"classic\""));
    CHECK(mentions(game.verify(honest, terms).error().cause, "another position"));
    Replay false_claim = honest;
    ++false_claim.score;
    CHECK(mentions(start.verify(false_claim, terms).error().cause, "it claims"));
    Replay false_move = honest;
    false_move.inputs[1].action = Action::swap({0, 0}, {3, 3});
    CHECK(start.verify(false_move, terms).error().input == 1);
}

TEST_CASE("a reseeded copy of a scripted level can be saved and restarted as that level") {
    const DynamicGame game = loaded(DynamicGame::load(MATCH3_SOURCE_DIR "/examples/levels/first-steps.json", Seed{1}));
    REQUIRE(!game.blueprint().script.empty());
    DynamicGame other = game.reseeded(Seed{4});
    CHECK(loaded(DynamicGame::restore(other.save())).state_hash() == other.state_hash());
    REQUIRE(other.restart(Seed{1}));
    CHECK(other.save() == game.save());
}

TEST_CASE("a level built in code is restored and verified, however its obstacles are named") {
    const auto level_with = [](const std::string& name) {
        return Level{.moves = 9,
                     .board = {"????", "??c?", "????"},
                     .legend = {{'c', name}},
                     .obstacles = {{.name = name, .damaged_by = {.beside = true}}},
                     .goals = {Level::Goal::clear(name)}};
    };
    for (const std::string name : {"Ice", " thin ice ", "Gl\xC3\xA4ser"}) {
        DynamicGame game = loaded(DynamicGame::start(level_with(name)));
        game.start_recording();
        const DynamicGame restored = loaded(DynamicGame::restore(game.save()));
        CHECK(loaded(DynamicGame::restore(restored.save())).replay() == game.replay());
        const ReplayFile file = loaded(DynamicGame::read_replay(loaded(game.write_replay())));
        CHECK(start_for(file).verify(file.replay));
    }
    CHECK(DynamicGame::start(level_with("gl\xE4ss")).error() ==
          Problems{{"obstacles.gl\\xE4ss", "the name is not UTF-8 text"}});
}

TEST_CASE("a save of a given board is restored although no deal could fill that size") {
    const auto given = Game<2, 2>::create({.shuffle = false}, *parse_grid<2, 2>("1*/23"));
    REQUIRE(!DynamicGame::create("classic", {2, 2}));
    CHECK(loaded(DynamicGame::restore(write_save(*given))).state_hash() == state_hash(*given));
}

TEST_CASE("a recording that begins after a level's opening verifies from the deal") {
    const DynamicGame dealt = loaded(DynamicGame::load(MATCH3_SOURCE_DIR "/examples/levels/waterfall.json", Seed{1}));
    REQUIRE(dealt.is_processing());
    DynamicGame game = dealt;
    game.settle();
    game.start_recording();
    REQUIRE(game.give(*game.find_booster("Extra_Moves"), 1));
    REQUIRE(game.play(game.legal_actions()[0]));
    CHECK(dealt.verify(*game.replay(), {.boosters = {{"Extra Moves", 1}}}));
    CHECK(!dealt.verify(*game.replay()));
}
