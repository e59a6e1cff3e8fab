#include "own_rules.hpp"
#include "support.hpp"

TEST_CASE("a rule set is registered once") {
    CHECK(own_rules::first_registration());
    CHECK_FALSE(own_rules::register_again());
    CHECK(rule_set_names() == std::vector<std::string_view>{"classic", "arcade", "saga", "sweeping"});
}

TEST_CASE("a registered rule set plays, saves and verifies at each capacity, with its own booster") {
    for (const Size size : {Size{7, 7}, {13, 7}, {7, 17}}) {
        Level level = jelly_level(size, "sweeping");
        level.boosters = {{"broom", 1}};
        for (const DynamicGame& start : {loaded(DynamicGame::read(write_level(level))), plain_game(size, "sweeping")}) {
            DynamicGame game = start;
            CHECK(game.rules() == "sweeping");
            game.start_recording();
            const std::optional<BoosterId> broom = game.find_booster("broom");
            REQUIRE(broom);
            if (game.level() == nullptr) REQUIRE(game.give(*broom, 1));
            Mirror mirror;
            game.announce(mirror);
            REQUIRE(game.use(*broom, Action::tap({3, 3}), mirror));
            CHECK(game.statistics().pops == size.rows + size.columns - 1);
            game.settle(mirror);
            CHECK(mirrors(mirror, game));

            DynamicGame restored = loaded(DynamicGame::restore(game.save()));
            play_turns(game, 3);
            play_turns(restored, 3);
            const Terms terms{.boosters = {{"broom", 1}}};
            CHECK(verified(start.verify(*restored.replay(), terms)).state_hash() == game.state_hash());
        }
    }
}

TEST_CASE("its batches are those of the rule set that it only adds a booster to") {
    const auto batch_under = [](std::string_view rules) {
        return *loaded(DynamicGame::start(jelly_level({6, 6}, rules))).play_batch(BotChoice{}, {0, 3});
    };
    CHECK(batch_under("sweeping") == batch_under("classic"));
}

TEST_CASE("a level is checked against the rule set that it names") {
    Level level = jelly_level({6, 6}, "classic");
    level.boosters = {{"broom", 1}};
    CHECK(mentions(to_string(DynamicGame::start(level).error()), "\"broom\""));
    level.rules = "sweping";
    CHECK(mentions(to_string(DynamicGame::start(level).error()), "sweeping"));
}
