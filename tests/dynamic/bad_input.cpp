#include "support.hpp"

#include <climits>
#include <cstdint>

namespace {

template <class T> std::string refusal(const Result<T, Problems>& result) {
    REQUIRE_FALSE(result);
    REQUIRE_FALSE(result.error().empty());
    return to_string(result.error());
}

} // namespace

TEST_CASE("a game that cannot be made says why") {
    const std::string unknown = refusal(DynamicGame::create("chess", {8, 8}));
    CHECK_MESSAGE((unknown.starts_with("rules: ") && mentions(unknown, "\"chess\"")), unknown);
    for (const Size size : {Size{0, 8}, {8, 0}, {-1, 8}, {33, 8}, {8, 33}, {INT_MAX, INT_MIN}})
        CHECK(mentions(refusal(DynamicGame::create("classic", size)), "32"));
    CHECK(mentions(refusal(DynamicGame::create("classic", {1, 1})), describe(Reason::no_move_possible)));
    CHECK(mentions(refusal(DynamicGame::create("saga", {8, 8}, {.colours = Colours{9}})), "3 to 8"));
    CHECK(mentions(refusal(DynamicGame::create("saga", {8, 8}, {.limit = Limit::of_moves(0)})), "move limit"));
}

TEST_CASE("a bad level has the problems that read_level() finds") {
    Level level = jelly_level({5, 5});
    SUBCASE("rules") { level.rules = "chess"; }
    SUBCASE("size") { level = jelly_level({33, 5}); }
    SUBCASE("no board") { level.board.clear(); }
    SUBCASE("no move") { level = jelly_level({1, 2}); }
    SUBCASE("several") {
        level.colours = 1;
        level.board[2] = "!????";
        level.boosters = {{"wand", 1}};
    }
    // Registered rule sets lengthen the list of those that are known.
    const auto gist = [](const std::string& text) { return text.substr(0, text.find("\"chess\"")); };
    CHECK(gist(refusal(DynamicGame::start(level))) == gist(refusal(compile(level))));
    CHECK(gist(refusal(DynamicGame::read(write_level(level)))) == gist(refusal(read_level(write_level(level)))));
}

TEST_CASE("so has a text that is no level") {
    for (const char* text : {"", "[]", "{", R"({"version": 99})", R"({"version": 1, "moves": "many", "bored": []})"})
        CHECK(refusal(DynamicGame::read(text)) == refusal(read_level(text)));
}

TEST_CASE("a file that cannot be read or written is a problem") {
    const std::filesystem::path nowhere = scratch("no-such-folder") / "file.json";
    CHECK(mentions(refusal(DynamicGame::load(nowhere)), "cannot read"));
    CHECK(mentions(refusal(DynamicGame::restore_file(nowhere)), "cannot read"));
    CHECK(mentions(refusal(DynamicGame::load_replay(nowhere)), "cannot read"));
    DynamicGame game = plain_game();
    game.start_recording();
    CHECK(mentions(to_string(game.load_save(nowhere)), "cannot read"));
    CHECK(mentions(to_string(game.save_file(nowhere)), "cannot write"));
    CHECK(mentions(to_string(game.save_replay(nowhere)), "cannot write"));
}

TEST_CASE("a save that is damaged, or of another game, changes nothing") {
    DynamicGame game = busy_game();
    game.keep_history();
    game.start_recording();
    play_turns(game, 2);
    const std::string save = game.save();
    std::string edited = save;
    edited.insert(edited.find("\"score\": ") + 9, "1");
    EventQueue events;

    for (const std::string& text :
         {std::string{}, std::string{"{}"}, save.substr(0, save.size() / 2), edited, loaded(game.write_replay())}) {
        CHECK_FALSE(game.read_save(text, events).empty());
        CHECK_FALSE(refusal(DynamicGame::restore(text)).empty());
    }
    Level changed = *game.level();
    changed.board[6][0] = '#';
    for (const DynamicGame& other :
         {plain_game({7, 7}, "saga"), example("orchard"), loaded(DynamicGame::start(changed))}) {
        const Problems problems = game.read_save(other.save(), events);
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].place == "game");
    }
    CHECK(game.save() == save);
    CHECK(game.can_undo());
    CHECK(events.empty());
    CHECK(mentions(to_string(plain_game().read_save(plain_game({8, 7}).save())), "8 rows"));
    CHECK(mentions(refusal(DynamicGame::read_replay(save)), "not a match3-replay"));
}

TEST_CASE("a save without its level cannot be restored, and says so") {
    CHECK(mentions(refusal(DynamicGame::restore(write_save(twin_of(busy_game())))), "level"));
}

TEST_CASE("refused calls change nothing, and what is off the board is nothing") {
    for (DynamicGame& game : all_kinds()) {
        game.keep_history();
        game.start_recording();
        play_turns(game, 1);
        const std::string before = game.save();
        const auto unknown = static_cast<BoosterId>(99);
        const auto [rows, columns] = game.size();
        for (const Position cell : {Position{-1, 0}, {0, -1}, {rows, 0}, {0, columns}, {INT_MAX, INT_MIN}}) {
            CHECK(game.tap(cell) == Status{Reason::off_board});
            CHECK(game.swap({0, 0}, cell) == Status{Reason::off_board});
            CHECK(game.preview(Action::tap(cell)).status == Status{Reason::off_board});
            CHECK(game.piece(cell) == Piece{});
            CHECK_FALSE(game.obstacle(cell, Layer::floor));
            CHECK_FALSE(game.is_lit(cell));
            CHECK_FALSE(game.is_hittable(cell));
        }
        CHECK(game.use(unknown) == Status{Reason::unknown_booster});
        CHECK(game.can_use(unknown) == Status{Reason::unknown_booster});
        CHECK(game.give(unknown, 1) == Status{Reason::unknown_booster});
        CHECK(game.stock(unknown) == 0);
        CHECK(game.give(hammer, -9) == Status{Reason::bad_count});
        CHECK(game.advance(Duration{-1}) == Status{Reason::bad_time});
        CHECK(game.restart_with({.limit = Limit::of_moves(0)}) == Status{Reason::bad_move_limit});
        if (game.level() == nullptr)
            CHECK(game.restart_with({.colours = Colours{2}}) == Status{Reason::bad_colour_count});
        CHECK(game.save() == before);
        CHECK(game.undo());
        CHECK_FALSE(game.can_undo());
    }
}

TEST_CASE("a buffer of the wrong size is left as it is") {
    const DynamicGame game = plain_game();
    std::vector<std::uint8_t> bytes(observation_size(game.size()) + 1, 9);
    std::vector<float> floats(3, 9);
    CHECK_FALSE(game.write_planes(bytes));
    CHECK_FALSE(game.write_planes(floats));
    CHECK_FALSE(game.write_action_mask(bytes));
    CHECK_FALSE(game.write_action_mask(floats));
    CHECK(bytes == std::vector<std::uint8_t>(bytes.size(), 9));
    CHECK(floats == std::vector<float>(3, 9));
}

TEST_CASE("a bot that does not exist is refused") {
    const DynamicGame game = loaded(DynamicGame::create("classic", {9, 7}));
    Random random;
    for (const BotChoice bot : {BotChoice{BotKind{9}}, BotChoice{BotKind::search, -5}}) {
        CHECK(!game.choose(bot, random));
        CHECK(game.play_batch(bot, {0, 1}).error().reason == Reason::unknown_bot);
        CHECK(bot.name() == "unknown");
    }
    CHECK(game.play_batch(DynamicGame::Player{}, {0, 1}).error().reason == Reason::unknown_bot);
}

TEST_CASE("a save that is given as a level is called a save") {
    const std::string save = loaded(DynamicGame::create("classic", {9, 7})).save();
    CHECK(DynamicGame::read(save).error() ==
          Problems{{"format", "this is a match3-save file, which is read in another way"}});
}
