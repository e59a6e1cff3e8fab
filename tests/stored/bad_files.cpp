#include "games.hpp"

namespace {

SagaLevel busy_game() { return loaded(start_level<12, 12, Saga>(busy_level(), Seed{1})); }

/// A file with the values at some JSON pointers replaced, and a checksum that fits again.
std::string forged(const std::string& text, std::string_view changes) {
    Json document = loaded(parse_json(text));
    const Json values = loaded(parse_json(changes));
    for (const auto& [pointer, value] : values.items()) document[Json::json_pointer{pointer}] = value;
    detail::seal(document);
    return write_json(document);
}

template <AnyGame G> std::string refusal(const std::string& text, const G& like) {
    return to_string(read_save(text, like).error());
}

struct KeptLineLine : LineLine {
    static constexpr bool keeps_partner = true;
};

using Forgeries = std::vector<std::pair<std::string_view, std::string>>;

template <AnyGame G> void check_refused(const G& game, const Forgeries& forgeries) {
    REQUIRE(read_save(forged(write_save(game), "{}"), game));
    for (const auto& [changes, expected] : forgeries) {
        const std::string message = refusal(forged(write_save(game), changes), game);
        CHECK_MESSAGE(mentions(message, expected), message);
    }
}

} // namespace

TEST_CASE("a save that is cut short or has any character changed is refused") {
    const SagaLevel game = busy_game();
    const std::string text = write_save(game);
    for (std::size_t size = 0; size + 1 < text.size(); ++size) REQUIRE_FALSE(read_save(text.substr(0, size), game));
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string edited = text;
        edited[at] = static_cast<char>(edited[at] ^ 1);
        REQUIRE_FALSE(read_save(edited, game));
    }
    std::string richer = text;
    richer.replace(richer.find("\"score\": 0"), 10, "\"score\": 9");
    CHECK(refusal(richer, game) == "checksum: it does not fit the contents: the file has been edited or damaged\n");
}

TEST_CASE("a save is refused by a rule set that kept the name but changed a policy") {
    struct OtherPlacement : Arcade {
        using Placement = AtEverySite;
    };
    struct OtherBomb : Arcade {
        using Specials = std::tuple<ColourBomb, Blast, RowClear, ColumnClear, Homing>;
    };
    struct OtherCombo : Arcade {
        using Combos =
            std::tuple<KeptLineLine, LineBomb, BombBomb, ColourSpecial, ColourColour, HomingHoming, HomingSpecial>;
    };
    const Identity stored = loaded(identify_save(write_save(*Game<9, 9, Arcade>::create())));
    const auto cause = [&]<class Rules>(Rules /*rules*/) {
        return misfit(stored, identity_of(*Game<9, 9, Rules>::create())).value_or("");
    };
    CHECK(cause(Arcade{}) == "");
    for (const std::string& words : {cause(OtherPlacement{}), cause(OtherBomb{}), cause(OtherCombo{})})
        CHECK(mentions(words, "another rule set called \"arcade\""));
}

TEST_CASE("difference() sees every field of a save") {
    const SagaLevel game = busy_game();
    const auto changed = [&](auto change) {
        auto state = game.state();
        change(state, state.board.stage);
        return std::string{difference(game, SagaLevel{state}).value_or("")};
    };
    const auto cell = SagaLevel::Cells::of({1, 1});
    CHECK(changed([](auto&, auto&) {}) == "");
    CHECK(changed([&](auto& state, auto&) { state.board.delayed.ripe = cell; }) == "fuses.ripe");
    CHECK(changed([](auto& state, auto&) { state.cascade.closing_volleys = 1; }) == "closing_volleys");
    CHECK(changed([](auto& state, auto&) { state.cascade.started_by = detail::TurnStep::obstacles; }) ==
          "progress.turn.last_step");
    CHECK(changed([&](auto&, auto& stage) { stage.obstacles.marks.worn = cell; }) == "turn.worn");
    CHECK(changed([&](auto&, auto& stage) { stage.obstacles.marks.resting = cell; }) == "turn.resting");
    CHECK(changed([](auto&, auto& stage) { stage.supplies.progress[0].moves_waited = 1; }) ==
          "supplies[0].moves_waited");
    CHECK(changed([](auto&, auto& stage) { stage.obstacles.marks.destroyed.insert({}); }) ==
          "turn.destroyed.ingredient");
}

TEST_CASE("a save may be reformatted") {
    const SagaLevel game = busy_game();
    const Json document = loaded(parse_json(write_save(game)));
    Json backwards;
    for (auto item = document.rbegin(); item != document.rend(); ++item) backwards[item.key()] = *item;
    backwards["version"] = 2.0;
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : document.dump(4)) windows += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
    for (const std::string& text : {document.dump(), backwards.dump(), windows, "// mine\n" + document.dump()})
        CHECK(state_hash(loaded(read_save(text, game))) == state_hash(game));
}

TEST_CASE("a file of another kind, release, rule set or level says so") {
    const SagaLevel game = busy_game();
    const std::string text = write_save(game);
    CHECK(mentions(refusal("[]", game), "this is not a match3-save file"));
    CHECK(mentions(refusal(write_replay(Recorded{game}.replay()), game),
                   "not a match3-save file, but \"match3-replay\""));
    CHECK(mentions(refusal(R"({"format": "match3-save", "version": 3, "new": 1})", game), "version 3, which is newer"));
    CHECK(mentions(refusal(std::string(max_stored_bytes + 1, ' '), game), "too large: the most is 16 MB"));
    CHECK(mentions(refusal(std::string(100'000, '['), game), "nested too deeply"));
    CHECK(refusal(text, *PlainClassic::create()) == "game: it is for the rule set \"saga\", not \"classic\"\n");
    CHECK(mentions(refusal(text, *PlainSaga::create()), "\"A bit of everything\", not a game without a level"));
    CHECK(mentions(refusal(text, loaded(start_level<12, 12, Saga>(example_level("orchard"), {}))),
                   "not the level \"Orchard\""));
    CHECK(mentions(refusal(forged(text, R"({"/game/rules": "\u001b[2J"})"), game), R"("\x1B[2J")"));

    std::vector<Level> changed(9, busy_level());
    changed[0].moves = 31;
    changed[1].weights[0] = 4;
    changed[2].board[0][0] = '1';
    changed[3].floor[0][0] = 'j';
    changed[4].legend[1].hits = 3;
    changed[5].refills[1] = "?";
    changed[6].supplies[0].interval = 3;
    changed[7].boosters[0].count = 3;
    changed[8].goals[1].count = 41;
    for (const Level& level : changed)
        CHECK(mentions(refusal(text, loaded(start_level<12, 12, Saga>(level, {}))), "another version of the level"));
}

TEST_CASE("a save with a true checksum is still checked field by field") {
    check_refused(busy_game(), {
                                   {R"({"/version": 0})", "version: must be 1 to 2"},
                                   {R"({"/game/rows": 8})", "a board of 8 rows and 7 columns, not 7 rows"},
                                   {R"({"/statistics": {}})", "statistics.score: is missing"},
                                   {R"({"/statistics/luck": 1})", "statistics.luck: is repeated, or unknown"},
                                   {R"({"/statistics/score": 9223372036854775807})", "statistics.score: must be"},
                                   {R"({"/inventory/wand": 1})", "inventory.wand: is repeated, or unknown"},
                                   {R"({"/inventory/hammer": 65536})", "inventory.hammer: must be 0 to 65535"},
                                   {R"({"/random": "-1"})", "random: \"-1\" is not a decimal number"},
                                   {R"({"/progress/next_step": "dance"})", "progress.next_step: unknown value"},
                                   {R"({"/progress/paused": 1})", "progress.paused: expected true or false"},
                                   {R"({"/board/2": "12"})", "board: row 2, column 2: the row has too few cells"},
                                   {R"({"/moved": [[7, 0]]})", "moved[0][0]: must be 0 to 6"},
                                   {R"({"/moved": [[1]]})", "moved[0]: expected [row, column]"},
                                   {R"({"/goals": []})", "goals: must have 2 items"},
                                   {R"({"/script/0/taken": 17})", "script[0].taken: must be 0 to 16"},
                                   {R"({"/supplies/0/entered": 6})", "supplies[0].entered: must be 0 to 5"},
                                   {R"({"/obstacles/crate/0/hits": 0})", "obstacles.crate[0].hits: must be 1 to 255"},
                                   {R"({"/obstacles/swirl/0/at": [3, 1]})", "another obstacle has that place"},
                               });
}

TEST_CASE("a save whose fields contradict each other or the level is refused") {
    check_refused(
        busy_game(),
        {
            {R"({"/settings/colours": 5})", "must be this game's 4, not 5"},
            {R"({"/board/6": "^234123"})", "board, row 6, column 0: the rule set has no such piece"},
            {R"({"/board/5": "123.12."})", "board, row 5, column 0: a piece is in a gap or wall"},
            {R"({"/moved": [[3, 3]]})", "moved, row 3, column 3: the cell is not in play"},
            {R"({"/turn/worn": [[3, 3]]})", "turn, row 3, column 3: the cell is not in play"},
            {R"({"/turn/resting": [[0, 0]]})", "worn or resting outside the pops"},
            {R"({"/fuses/specials/blast": [[6, 0]]})", "only a special can be lit"},
            {R"({"/fuses/specials/blast": [[1, 1]]})", "no step is next, but a piece is lit"},
            {R"({"/fuses/specials/blast": [[1, 1]], "/obstacles/lock/0/at": [1, 1]})", "a covered piece cannot be lit"},
            {R"({"/fuses/specials/blast": [[1, 1]], "/fuses/combos/bomb+bomb": [[1, 1]]})", "a piece is lit twice"},
            {R"({"/fuses/ripe": [[1, 1]]})", "the piece is not lit"},
            {R"({"/obstacles/jelly/0/at": [5, 0]})", "obstacles.jelly, row 5, column 0: it is in a gap or wall"},
            {R"({"/obstacles/crate/0/at": [6, 0]})", "a piece is there too"},
            {R"({"/obstacles/crate": [], "/obstacles/countdown/0/at": [3, 1]})", "no piece to ride on"},
            {R"({"/obstacles/crate/0/hits": 3})", "more hit points than the level gives"},
            {R"({"/allowance/moves_left": null})", "moves_left: it is null exactly when its limit is"},
            {R"({"/settings/time_limit_ns": null})", "time_left_ns: it is null exactly when its limit is"},
            {R"({"/allowance/moves_left": 29})", "more moves are gone than were played"},
            {R"({"/allowance/time_left_ns": 1})", "more time is gone than has elapsed"},
            {R"({"/allowance/unsettled_moves": 1})", "above the moves played"},
            {R"({"/allowance/moves_left": 0, "/allowance/moves_played": 30})", "undecided, but a limit has run out"},
            {R"({"/outcome": "won"})", "it is won, but a goal is not met"},
            {R"({"/outcome": "out-of-moves"})", "moves are left"},
            {R"({"/outcome": "out-of-time"})", "time is left"},
            {R"({"/outcome": "countdown-expired", "/obstacles/countdown": []})", "there is no countdown"},
            {R"({"/outcome": "no-move-possible", "/progress/round": 1, "/progress/next_step": "score"})",
             "not lost while"},
            {R"({"/obstacles/jelly": [], "/goals/1/collected": 40, "/allowance/moves_played": 1})",
             "the goals are met"},
            {R"({"/closing_volleys": 1})", "no end bonus without a win"},
            {R"({"/progress/round": 1})", "0 exactly when no step is next"},
            {R"({"/board/6": "1111111"})", "the board has a match"},
            {R"({"/board/6": ".234123"})", "pieces have yet to fall"},
            {R"({"/moved": [[0, 0]]})", "a move is unfinished"},
        });
    check_refused(
        *Recorded<PlainClassic>::create(),
        {
            {R"({"/outcome": "won"})", "a game without goals cannot be won"},
            {R"({"/board": ["1231231", "2312312", "3123123", "1231231", "2312312", "3123123", "1231231", "2312312",
                        "3123123"]})",
             "it has no move"},
            {R"({"/board/0": "(1-)231231"})", "board: row 0, column 0: a coloured special needs"},
            {R"({"/statistics/score": 5})", "the recording does not end at the saved game"},
            {R"({"/inputs/0/wait_ns": 1})", "the recording does not end at the saved game"},
            {R"({"/inputs": []})", "inputs: is empty"},
        });
}

TEST_CASE("a replay with a true checksum is still checked field by field") {
    auto game = *Recorded<PlainClassic>::create();
    REQUIRE(game.play(first_move(game)));
    const std::string text = write_replay(game.replay());
    CHECK(mentions(to_string(read_replay(text.substr(0, text.size() / 2)).error()), "not valid JSON"));
    for (const auto& [changes, expected] :
         Forgeries{{R"({"/version": 3})", "newer"},
                   {R"({"/inputs/0/do": "undo"})", "inputs[0].do: unknown input"},
                   {R"({"/inputs/0/do": "booster"})", "inputs[0].booster: is missing"},
                   {R"({"/inputs/0/do": "pause"})", "inputs[0].at: does not belong"},
                   {R"({"/inputs/0/at": [9, 0]})", "inputs[0].at[0]: must be 0 to 8"},
                   {R"({"/inputs/0/wait_ns": -1})", "inputs[0].wait_ns: must be 0 to"},
                   {R"({"/inputs/0/hash": "xyz"})", "not a hexadecimal number"},
                   {R"({"/inputs/1/do": "pause"})", "must be \"end\""},
                   {R"({"/start/inventory/hammer": -1})", "start.inventory.hammer: -1 is too small"},
                   {R"({"/level": 3})", "level: expected an object"},
                   {R"({"/settings/colours": 9})", "settings.colours: must be 3 to 8"}}) {
        const std::string message = to_string(read_replay(forged(text, changes)).error());
        CHECK_MESSAGE(mentions(message, expected), message);
    }
}

TEST_CASE("whatever loads when one field of a save comes from another plays on, and has another hash") {
    Random random{Seed{11}};
    std::vector<Json> saves;
    for (SagaLevel game = busy_game(); !game.is_over() && saves.size() < 400; act_erratically(game, random))
        saves.push_back(loaded(parse_json(write_save(game))));
    const SagaLevel like = busy_game();
    int accepted = 0;
    for (int attempt = 0; attempt < 1500; ++attempt) {
        const Json original = random.pick(saves);
        const Json donor = random.pick(saves);
        Json mixed = original;
        const auto field = std::next(donor.begin(), random.below(static_cast<int>(donor.size())));
        mixed[field.key()] = *field;
        detail::seal(mixed);
        Result<SagaLevel, Problems> game = read_save(write_json(mixed), like);
        if (!game || mixed == original) continue;
        ++accepted;
        CHECK(state_hash(*game) != state_hash(loaded(read_save(write_json(original), like))));
        for (int call = 0; call < 30; ++call) act_erratically(*game, random);
        game->resume();
        game->settle();
        loaded(read_save(write_save(*game), like));
    }
    CHECK(accepted > 200);
}
