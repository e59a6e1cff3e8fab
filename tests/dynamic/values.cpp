#include "support.hpp"

#include <algorithm>

TEST_CASE("a level is loaded, played, saved and restored in five lines") {
    auto game = match3::DynamicGame::load(source_folder / "examples/levels/jelly-pond.json", match3::Seed{1});
    for (game->settle(); !game->is_over(); game->settle()) game->play(game->legal_actions()[0]);
    std::string text = game->save();
    auto later = match3::DynamicGame::restore(text);
    CHECK(later->score() == game->score());
    CHECK(game->score() > 0);
}

TEST_CASE("a file, its text and its level start the same game") {
    const DynamicGame game = busy_game(Seed{3});
    CHECK(loaded(DynamicGame::read(text_of(kept_folder / "level.json"), Seed{3})).save() == game.save());
    CHECK(loaded(DynamicGame::start(*game.level(), Seed{3})).save() == game.save());
    CHECK(busy_game(Seed{4}).state_hash() != game.state_hash());
    CHECK(game.blueprint().name == game.level()->name);
    CHECK(game.blueprint().size == game.size());
}

TEST_CASE("a game without a level has a bare rectangle") {
    const DynamicGame game = plain_game({6, 11}, "arcade");
    CHECK(game.level() == nullptr);
    CHECK(game.notices().empty());
    const Blueprint& board = game.blueprint();
    CHECK(board.size == Size{6, 11});
    CHECK(std::count_if(board.cells.begin(), board.cells.end(),
                        [](const Blueprint::Cell& cell) { return cell.tile == Tile::open; }) == 66);
    CHECK(board.goals.empty());
    CHECK(board.obstacles.empty());
}

TEST_CASE("boosters are listed by id, and found by name") {
    const DynamicGame game = busy_game();
    REQUIRE(game.boosters().size() == boosters_of<Saga>.size());
    for (const BoosterInfo& booster : boosters_of<Saga>) {
        CHECK(game.boosters()[static_cast<std::size_t>(booster.id)].name == booster.name);
        CHECK(game.find_booster(booster.name) == booster.id);
    }
    CHECK_FALSE(game.find_booster("wand"));
    CHECK(game.stock(hammer) == 2);
}

TEST_CASE("a copy is a snapshot, with its own history and recording") {
    for (DynamicGame& game : all_kinds()) {
        game.keep_history();
        game.start_recording();
        play_turns(game, 2);
        const std::string before = game.save();

        DynamicGame copy = game;
        DynamicGame assigned = plain_game({4, 4});
        assigned = game;
        act_often(copy, 80);
        REQUIRE(assigned.undo());
        CHECK(game.save() == before);
        CHECK_FALSE(game.can_redo());

        REQUIRE(assigned.redo());
        act_often(game, 80);
        CHECK(assigned.save() == before);
        CHECK(game.save() == copy.save());
    }
}

TEST_CASE("a game outlives the one that it came from, and one that was moved from can be assigned to") {
    std::optional<DynamicGame> first = busy_game();
    DynamicGame second = *first;
    first.reset();
    DynamicGame third = std::move(second);
    second = third;
    const DynamicGame& itself = second;
    second = itself;
    play_turns(second, 3);
    play_turns(third, 3);
    CHECK(second.save() == third.save());
    third = plain_game();
    CHECK(third.level() == nullptr);
}

TEST_CASE("a reseeded copy has the same board and another future, and no past") {
    DynamicGame game = plain_game();
    game.keep_history();
    game.start_recording();
    play_turns(game, 2);
    DynamicGame other = game.reseeded(Seed{5});
    CHECK(to_string(other) == to_string(game));
    CHECK_FALSE(other.is_recording());
    CHECK_FALSE(other.can_undo());
    play_turns(game, 3);
    play_turns(other, 3);
    CHECK(to_string(other) != to_string(game));
    CHECK_FALSE(other.can_undo());
}

TEST_CASE("a list of actions is a value") {
    DynamicGame game = plain_game();
    const ActionList actions = game.legal_actions();
    const std::vector<Action> before(actions.begin(), actions.end());
    play_turns(game, 3);
    CHECK(std::equal(actions.begin(), actions.end(), before.begin(), before.end()));
    CHECK(actions.contains(Action{actions[0].to, actions[0].from, actions[0].type}));
    CHECK(ActionList{}.empty());
}

TEST_CASE("a sink gets the events that it takes") {
    DynamicGame game = plain_game();
    std::int64_t pops = 0;
    const auto count = [&](const event::Popped& /*popped*/) { ++pops; };
    REQUIRE(game.play(game.legal_actions()[0], count));
    game.settle(count);
    CHECK(pops == game.statistics().pops);
    CHECK(pops >= 3);
}
