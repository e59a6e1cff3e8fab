#include "support.hpp"

#include <match3/board/notation.hpp>

namespace match3::test {
namespace {

Blueprint blueprint_of(std::string_view changes) {
    const auto level = parsed(level_with(changes).dump());
    REQUIRE_MESSAGE(level, to_string(level.error()));
    return *compiled(*level);
}

std::string marked(const Blueprint& level, bool Blueprint::Cell::* flag) {
    std::string picture;
    for (std::size_t i = 0; i < level.cells.size(); ++i) {
        if (i > 0 && i % static_cast<std::size_t>(level.size.columns) == 0) picture += '/';
        picture += level.cells[i].*flag ? 'x' : '.';
    }
    return picture;
}

} // namespace

TEST_CASE("spawners and exits have their defaults, unless a picture gives them") {
    const std::string board = R"("board": ["_#??_", "????_", "????_", "#_?#_"])";
    const Blueprint usual = blueprint_of(board);
    CHECK(marked(usual, &Blueprint::Cell::spawner) == "..xx./x..../...../.....");
    CHECK(marked(usual, &Blueprint::Cell::exit) == "...../...../xx.x./..x..");
    const Blueprint given = blueprint_of(board + R"(, "spawners": ["_#.._", ".X...", ".....", "....."],
                                                      "exits": ["..x..", ".....", ".....", "....."])");
    CHECK(marked(given, &Blueprint::Cell::spawner) == "...../.x.../...../.....");
    CHECK(marked(given, &Blueprint::Cell::exit) == "..x../...../...../.....");
}

TEST_CASE("a blueprint holds what the level says, and only the obstacles that it uses") {
    const Blueprint level = blueprint_of(R"x("rules": "saga", "seconds": 30, "weights": [1, 2, 3, 0, 5],
        "board": ["tTr-", "?C.4", "????", "????"], "cover": ["....", ".l..", "....", "...."],
        "legend": {"t": {"obstacle": "countdown", "moves": 9}, "T": {"obstacle": "countdown", "moves": 3, "piece": "2"},
                   "r": {"piece": "(3|)"}, "C": {"obstacle": "crate", "hits": 2}, "l": {"obstacle": "lock"},
                   "u": {"obstacle": "jelly"}},
        "refills": ["", "1 ?(2*)@"], "supplies": [{"obstacle": "swirl", "total": 4, "interval": 2}],
        "boosters": {"Start_Color": 2}, "goals": [{"collect": "swirl", "count": 4}, {"collect": 5, "count": 7}])x");
    REQUIRE(level.obstacles.size() == 4);
    const auto spelled = [&](PlacedObstacle placed) { return level[placed.type].name + std::to_string(placed.hits); };
    CHECK(marked(level, &Blueprint::Cell::dealt) == "x.../x.../xxxx/xxxx");
    CHECK(spelled(level[{0, 0}].occupant) == "countdown9");
    CHECK(spelled(level[{0, 1}].occupant) == "countdown3");
    CHECK(to_string(level[{0, 1}].piece) + to_string(level[{0, 2}].piece) + to_string(level[{0, 3}].piece) == "2(3|)-");
    CHECK(spelled(level[{1, 1}].occupant) + spelled(level[{1, 1}].cover) == "crate2lock1");
    CHECK(level.limit == Limit{10, std::chrono::seconds{30}});
    CHECK(level.palette.weight(Colour{5}) == 5);
    CHECK(level.script.at(1) == std::vector<Piece>{{Colour{1}}, {}, {Colour{2}, Kind::blast}, Piece::of(Kind::colour)});
    CHECK(spelled(level.supplies.at(0).obstacle) == "swirl1");
    CHECK(level.supplies.at(0).interval == 2);
    CHECK(level.boosters.at(0).booster == "start-colour");
    CHECK(level[level.goals.at(0).obstacle].name == "swirl");
    CHECK(level.goals.at(1).colour == Colour{5});
}

TEST_CASE("each wrong cell or row is named, and causes no other problem") {
    check_level(R"("board": ["???", "????", "????", "?????"])",
                {{"board, row 0", "has 3 cells, not 4"}, {"board, row 3", "has 5 cells, not 4"}});
    check_level(R"("board": ["?é??", "??9?", "? ??", "C??("], "legend": {"c": {"obstacle": "crate"}},
                   "goals": [{"clear": "crate"}])",
                {{"board, row 0, column 1", R"(unknown symbol "\xC3\xA9")"},
                 {"board, row 1, column 2", "unknown symbol"},
                 {"board, row 2, column 1", R"(unknown symbol " ")"},
                 {"board, row 3, column 0", R"(not in the legend; did you mean "c"?)"},
                 {"board, row 3, column 3", "coloured special"}});
    check_level(R"("rules": "classic", "board": ["6?^+"])", {{"board, row 0, column 0", "no colour 6"},
                                                             {"board, row 0, column 2", "classic rules have no piece"},
                                                             {"board, row 0, column 3", "no piece"}});
    check_level(R"("board": ["j?_#", "????"], "floor": ["c.j.", "_..."], "cover": ["...l"],
                   "spawners": ["..x.", "v..."], "exits": ["...x", "..."],
                   "legend": {"j": {"obstacle": "jelly"}, "c": {"obstacle": "crate"}, "l": {"obstacle": "lock"}})",
                {{"board, row 0, column 0", R"(belongs in "floor")"},
                 {"floor, row 0, column 0", R"(belongs in "board")"},
                 {"floor, row 0, column 2", "on a gap"},
                 {"floor, row 1, column 0", "unknown symbol"},
                 {"cover", "has 1 rows, not 2"},
                 {"cover, row 0, column 3", "on a wall"},
                 {"spawners, row 0, column 2", "on a gap"},
                 {"spawners, row 1, column 0", "expected . or x"},
                 {"exits, row 0, column 3", "on a wall"},
                 {"exits, row 1", "has 3 cells"}});
    check_level(R"("board": [])", {{"board", "has no cells"}});
    check_level(R"("board": ["????", 1234])", {{"board[1]", "expected a text"}});
}

TEST_CASE("a board is at most 32 by 32") {
    const auto problems = [](std::size_t rows, std::size_t columns) {
        return compiled({.moves = 1,
                         .board = Level::Picture(rows, std::string(columns, '?')),
                         .goals = {Level::Goal::score(1)}})
            .error();
    };
    check_problems(problems(32, 32), {});
    check_problems(problems(33, 32), {{"board", "too large: 33 rows"}});
    check_problems(problems(4, 33), {{"board", "33 columns"}});
}

TEST_CASE("a board that cannot be dealt or can never have a move is refused") {
    for (const char* board :
         {R"(["???"])", R"(["??", "??"])", R"(["..", ".."])", R"(["####"])", R"(["??_??", "_____"])"})
        check_level(std::string{R"("board": )"} + board, {{"board", "can never have a move"}});
    check_level(R"("board": ["...."], "spawners": ["...."])", {{"board", "can never have a move"}});
    check_level(R"("board": ["123", "231", "312"])", {{"board", "cannot be dealt"}});
    // Each of the three colours would match in the middle.
    check_level(R"("colours": 3, "board": ["??3??", "??3??", "11?22", "?????"])", {{"board", "cannot be dealt"}});
    check_level(R"("board": ["????"], "cover": ["llll"], "legend": {"l": {"obstacle": "lock"}})",
                {{"board", "cannot be dealt"}});
    for (const char* board : {R"(["????"])", R"(["*"])", R"(["...."])", R"(["1112"])", R"(["??#", "???", "###"])"})
        check_level(std::string{R"("board": )"} + board, {});
}

TEST_CASE("wrong legend entries") {
    check_level(R"x("board": ["a???", "????"], "goals": [{"clear": "crate"}], "legend": {
        "a": {"obstacle": "crat"}, "b": {}, "c": {"obstacle": "crate", "hits": 256}, "1": {"obstacle": "crate"},
        "ab": {"obstacle": "crate"}, "d": {"obstacle": "countdown"}, "e": {"obstacle": "countdown", "hits": 2},
        "f": {"obstacle": "crate", "moves": 2}, "g": {"obstacle": "crate", "piece": "1"}, "h": {"piece": "12"},
        "i": {"piece": "(1-)"}, "j": {"obstacle": "countdown", "moves": 2, "piece": "*"}})x",
                {{"legend.a.obstacle", R"(unknown obstacle "crat"; did you mean "crate"?)"},
                 {"legend.b.obstacle", "is missing"},
                 {"legend.c.hits", "1 to 255"},
                 {"legend.1", "one letter"},
                 {"legend.ab", "one letter"},
                 {"legend.d.moves", "is missing"},
                 {"legend.e.hits", "in place of hits"},
                 {"legend.f.moves", "does not count down"},
                 {"legend.g.piece", "only a rider"},
                 {"legend.h.piece", "not one piece"},
                 {"legend.i.piece", "has no colour there"},
                 {"legend.j.piece", "needs a piece that has a colour"}});
}

TEST_CASE("an obstacle's flags must fit its layer") {
    check_level(R"("obstacles": {
        "a": {"layer": "floor", "damaged_by": ["beside"], "falls": true, "stops_lines": true, "spreads": true},
        "b": {"layer": "occupant", "damaged_by": ["match"], "exits": true, "counts_down": true, "piece_matches": true},
        "c": {"layer": "cover", "damaged_by": ["effect"], "piece_matches": true},
        "d": {"layer": "cover", "damaged_by": ["match"]}, "e": {"layer": "rider", "damaged_by": ["effect"]},
        "Crate": {"layer": "floor"}, "E": {"layer": "floor"}, "": {"layer": "floor"}})",
                {{"obstacles.a.damaged_by", "never damaged from beside"},
                 {"obstacles.a.falls", "only an occupant"},
                 {"obstacles.a.stops_lines", "only an occupant or a cover"},
                 {"obstacles.a.spreads", "only an occupant"},
                 {"obstacles.b.damaged_by", "never part of a match"},
                 {"obstacles.b.exits", "that falls"},
                 {"obstacles.b.counts_down", "only a rider"},
                 {"obstacles.b.piece_matches", "only a cover"},
                 {"obstacles.c.damaged_by", "would never end"},
                 {"obstacles.d.damaged_by", "no match goes through"},
                 {"obstacles.e.damaged_by", "takes no damage"},
                 {"obstacles.crate", "built in"},
                 {"obstacles.e", "defined twice"},
                 {"obstacles.", "needs a name"}});
    check_level(R"("obstacles": {"moss": {"layer": "flor"}}, "legend": {"m": {"obstacle": "moss"}},
                   "board": ["????"], "floor": ["m..."])",
                {{"obstacles.moss.layer", R"(did you mean "floor"?)"}});
}

TEST_CASE("a level uses at most 24 types of obstacle") {
    Level level{.moves = 1, .board = {std::string(25, '?')}, .floor = {""}, .goals = {Level::Goal::score(1)}};
    for (char letter = 'a'; letter <= 'y'; ++letter) {
        level.obstacles.push_back({.name = {letter}, .layer = Layer::floor});
        level.legend.push_back({.letter = letter, .obstacle = {letter}});
        level.floor[0] += letter;
    }
    check_problems(compiled(level).error(), {{"obstacles", "at most 24"}});
    level.floor[0].back() = '.';
    check_problems(compiled(level).error(), {});
}

TEST_CASE("wrong limits, weights, refills, supplies, boosters and stars") {
    check_level(R"("moves": null)", {{"moves", "or both"}});
    check_level(R"("rules": "sage", "colours": 9, "stars": [5, 5, 6])",
                {{"rules", R"(did you mean "saga"?)"}, {"colours", "3 to 8"}, {"stars[1]", "must rise"}});
    for (const char* weights : {"[1, 1, 1]", "[1, 1, 0, 0, 0]", "[1, 1, 1, 1, -1]"})
        check_level(std::string{R"("weights": )"} + weights, {{"weights", "one for each colour"}});
    check_level(R"x("rules": "saga", "board": ["???#?", "?????"], "refills": ["12x", "1-", "6", "1", "(1^)"])x",
                {{"refills[0], piece 2", "not a piece"},
                 {"refills[1], piece 1", "needs a colour, as in (2-)"},
                 {"refills[2], piece 0", "no colour 6"},
                 {"refills[3]", "no spawner"},
                 {"refills[4], piece 0", "no piece"}});
    check_level(R"("refills": ["", "", "", "", "1"])", {{"refills", "has 5 columns"}});
    check_level(R"("supplies": [{"obstacle": "crate", "total": 1}, {"obstacle": "jelly", "total": 1},
                                {"obstacle": "countdown", "total": 1}])",
                {{"supplies[0].obstacle", "cannot enter"},
                 {"supplies[1].obstacle", "cannot enter"},
                 {"supplies[2].moves", "is missing"}});
    check_level(R"("board": ["????"], "spawners": ["...."], "supplies": [{"obstacle": "swirl", "total": 1}])",
                {{"supplies", "no spawner"}});
    check_level(R"("boosters": {"hamer": 1, "free-swap": 1, "Free_Swap": 1})",
                {{"boosters.hamer", R"(did you mean "hammer"?)"}, {"boosters.free_swap", "given twice"}});
}

TEST_CASE("a goal that nothing can meet is refused, and its nearest possible one is not") {
    const auto check_pair = [](const std::string& level, const char* possible, const char* hopeless, const char* why) {
        const std::string common = level + R"(, "legend": {"c": {"obstacle": "crate"}, "i": {"obstacle": "ingredient"},
            "v": {"obstacle": "creeper"}, "j": {"obstacle": "jelly"}, "p": {"obstacle": "pillar"}},
            "obstacles": {"pillar": {"layer": "occupant"}}, "goals": [)";
        check_level(common + possible + "]", {});
        check_level(common + hopeless + "]", {{"goals[0]", why}});
    };
    check_pair(R"("board": ["????c"])", R"({"clear": "crate"})", R"({"clear": "jelly"})", R"(has no "jelly")");
    check_pair(R"("board": ["????cp"])", R"({"clear": "crate"})", R"({"clear": "pillar"})", "nothing damages");
    check_pair(R"("board": ["????vc"])", R"({"collect": "creeper", "count": 2})", R"({"collect": "crate", "count": 2})",
               "the level has 1");
    check_pair(R"("board": ["????#i", "???i##", "??????"])", R"({"collect": "ingredient", "count": 1})",
               R"({"clear": "ingredient"})", "row 0, column 5 can never reach an exit");
    check_pair(R"("board": ["????#i#i", "?????___", "_______?"], "exits": ["........", "....x...", ".......x"])",
               R"({"collect": "ingredient", "count": 2})", R"({"collect": "ingredient", "count": 3})", "has 2");
    check_pair(R"("rules": "classic", "board": ["????p"], "floor": ["j...j"])", R"({"collect": "jelly", "count": 1})",
               R"({"clear": "jelly"})", "column 4 is under an obstacle");
    check_pair(R"("supplies": [{"obstacle": "ingredient", "total": 9, "interval": 5}])",
               R"({"collect": "ingredient", "count": 1})", R"({"collect": "ingredient", "count": 2})", "move limit");
    check_pair(R"("boosters": {"extra-moves": 1}, "supplies": [{"obstacle": "ingredient", "total": 2, "interval": 5}])",
               R"({"collect": "ingredient", "count": 2})", R"({"collect": "ingredient", "count": 3})", "has 2");
    check_pair(R"("weights": [1, 1, 1, 1, 0], "board": ["5????"], "refills": ["55"])", R"({"collect": 5, "count": 3})",
               R"({"collect": 5, "count": 4})", "has no weight");
    check_pair(R"("board": ["????"], "spawners": ["...."])", R"({"collect": 1, "count": 3})",
               R"({"collect": 1, "count": 5})", "no spawner");
    check_level(R"("goals": [{"collect": 6, "count": 1}, {"clear": "jely"}])",
                {{"goals[0].collect", "no colour 6"}, {"goals[1].clear", R"(did you mean "jelly"?)"}});
    check_level(R"("goals": [])", {{"goals", "needs 1 to 8"}});
}

} // namespace match3::test
