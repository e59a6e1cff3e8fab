#include "support.hpp"

#include <match3/core/random.hpp>
#include <match3/io/level_file.hpp>
#include <match3/io/level_json.hpp>
#include <match3/level/recording/level_hash.hpp>

#include <algorithm>
#include <set>

namespace match3::test {
namespace {

std::string written(const Level& level) { return write_json(level_to_json(level)); }

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (; times > 0; --times) text += part;
    return text;
}

/// The sound level's text, with more members in front.
std::string led_by(std::string_view members) { return "{" + std::string{members} + level_with("").dump().substr(1); }

bool is_printable(const Problems& problems) {
    const std::string text = to_string(problems);
    return std::all_of(text.begin(), text.end(), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
}

} // namespace

TEST_CASE("the example levels are written as they were read, and between them use every key") {
    std::set<std::string> keys{"$schema"};
    for (const auto& path : example_levels()) {
        CAPTURE(path);
        const auto level = parsed(text_of(path));
        REQUIRE_MESSAGE(level, to_string(level.error()));
        CHECK(written(*level) == text_of(path));
        const Json json = level_to_json(*level);
        for (const auto& member : json.items()) keys.insert(member.key());
    }
    CHECK(keys == std::set<std::string>{detail::level_keys.begin(), detail::level_keys.end()});
}

TEST_CASE("a blueprint straight from a file is that of its level, and has the same problems") {
    for (const std::filesystem::path& path : example_levels()) {
        const Blueprint direct = *load_blueprint(path);
        const Level level = *parsed(text_of(path));
        const Blueprint compiled_after = *compiled(level);
        CHECK(direct.rules == level.rules);
        const auto hash_of = [](const Blueprint& blueprint) {
            Hash hash;
            detail::list_level(blueprint, detail::HashFields{hash});
            return hash;
        };
        CHECK(hash_of(direct) == hash_of(compiled_after));
    }
    const std::string wrong = level_with(R"("moves": 0, "colors": 4)").dump();
    CHECK(read_blueprint(wrong).error().size() == 2);
    CHECK(read_blueprint(wrong).error() == parsed(wrong).error());
}

TEST_CASE("a level built in code comes back from its file the same") {
    const Level level{.name = "\"Caf\xC3\xA9\"\n</script>",
                      .rules = "saga",
                      .seconds = 9,
                      .board = {"z???", "???a"},
                      .legend = {{.letter = 'z', .obstacle = "tick", .moves = 3, .piece = "(1-)"},
                                 {.letter = 'a', .obstacle = "blob", .hits = 1}},
                      .obstacles = {{.name = "tick", .layer = Layer::rider, .counts_down = true},
                                    {"blob", Layer::occupant, {.beside = true}, true, true, true, true}},
                      .goals = {Level::Goal::clear("blob"), Level::Goal::collect(Colour{2}, 3),
                                Level::Goal::collect("tick", 1), Level::Goal::score(Level::highest_score)}};
    const auto again = parsed(written(level));
    REQUIRE_MESSAGE(again, to_string(again.error()));
    CHECK(*again == level);
}

TEST_CASE("bytes that are not UTF-8 are replaced in writing and refused in reading") {
    Level level = *parsed(led_by(""));
    level.name = "a\xFF";
    CHECK(parsed(written(level))->name == "a\xEF\xBF\xBD");
    level.legend.push_back({.letter = '\xC3', .obstacle = "\xC3"});
    check_problems(parsed(written(level)).error(), {{R"(legend.\xEF\xBF\xBD)", "one letter"}});
    check_problems(parsed(led_by("\"name\": \"Caf\xE9\",")).error(), {{"line 1, column 15", "UTF-8"}});
}

TEST_CASE("a file in Windows-1252 is told to be saved as UTF-8") {
    for (const char* keys : {"\"name\": \"Caf\xE9\",", "\"name\": \"5 \x80\",", "\"name\": \x93Pond\x94,", "\xA0"})
        check_problems({{"", parsed(led_by(keys)).error().at(0).message}}, {{"", "save the file as UTF-8"}});
    // Curly quotes in UTF-8 are another mistake, and a comment may hold anything.
    check_problems(parsed(led_by("\"name\": “Pond”,")).error(), {{"line 1, column 10", "not valid JSON"}});
    check_problems(parsed(led_by("/* \xE9 */ x")).error(), {{"line 1, column 10", "not valid JSON"}});
    CHECK(parsed(led_by("/* \xE9 */")));
}

TEST_CASE("a digit in quotes is a colour to collect, unless the level has an obstacle of that name") {
    const auto goal_of = [](const std::string& keys) {
        const auto level = parsed(level_with(keys + R"("goals": [{"collect": "3", "count": 1}])").dump());
        REQUIRE_MESSAGE(level, to_string(level.error()));
        return level->goals.at(0);
    };
    CHECK(goal_of("") == Level::Goal::collect(Colour{3}, 1));
    for (const std::string name : {"3", "_3"})
        CHECK(goal_of(R"("board": ["????c"], "legend": {"c": {"obstacle": "3"}}, "obstacles": {")" + name +
                      R"(": {"layer": "occupant", "damaged_by": ["beside"]}}, )") == Level::Goal::collect("3", 1));
    check_level(R"("goals": [{"collect": "6", "count": 1}])", {{"goals[0].collect", "there is no colour 6"}});
}

TEST_CASE("a file as people type it gives the same level") {
    const auto clean = parsed(level_with(R"("legend": {"C": {"obstacle": "crate"}}, "board": ["????C"],
        "supplies": [{"obstacle": "swirl", "total": 2, "most_on_board": 2}], "goals": [{"clear": "crate"}])")
                                  .dump());
    const auto typed = parsed("\xEF\xBB\xBF// a comment\r\n\r\n"
                              R"({"$schema": "level.schema.json", "Version": 1.0, "RULES": " Arcade", /* five */
        "Colors": 5, " moves ": 1e1, "board": [" ????C "], "Legend": {"C": {"Obstacle": "CRATE"}},
        "supplies": [{"obstacle": "Swirl", "total": 2, "mostOnBoard": 2}], "goals": [{"Clear": "Crate"}]} // end)");
    REQUIRE(clean);
    REQUIRE_MESSAGE(typed, to_string(typed.error()));
    CHECK(*typed == *clean);
}

TEST_CASE("problems of keys, types and meaning come together") {
    check_level(R"("moves": "10", "colours": 4.5, "seconds": 99999999999, "name": [], "flavour": 1, "stars": [1, 2],
                   "board": ["????", "?q??"], "goals": [{"score": 1, "count": 2}, {"collect": 1}, {}, 7,
                   {"score": 1e300}, {"collect": 1, "count": 1, "colour": 2}])",
                {{"moves", R"(expected a whole number, not the text "10")"},
                 {"colours", "4.5 is not a whole number"},
                 {"seconds", "99999999999 is too large"},
                 {"name", "not a list"},
                 {"flavour", "unknown key"},
                 {"stars", "three scores"},
                 {"board, row 1, column 1", "not in the legend"},
                 {"goals[0].count", "only a"},
                 {"goals[1].count", "is missing"},
                 {"goals[2]", "exactly one"},
                 {"goals[3]", "expected an object"},
                 {"goals[4].score", "too large"},
                 {"goals[5].colour", "expected one of: score, clear, collect, count"}});
    check_problems(parsed("[]").error(), {{"", "expected an object"}});
}

TEST_CASE("a mistyped key is one problem, with the nearest name") {
    check_level(R"("moves": null, "mvoes": 10, "board": ["????c"], "legnd": {"c": {"obstacel": "crate"}})",
                {{"mvoes", R"(did you mean "moves"?)"},
                 {"legnd", R"(did you mean "legend"?)"},
                 {"legend.c.obstacel", R"(did you mean "obstacle"?)"}});
    CHECK(detail::typos_between("ingredient", "ingredient") == 0);
    CHECK(detail::typos_between("ingredient", "gredient") == 2);
    CHECK(detail::typos_between("ingredient", "nigredeint") == 2);
    CHECK(detail::typos_between("ingredient", "xingrediant") == 2);
    CHECK(detail::typos_between("ingredient", "angradiant") >= 3);
}

TEST_CASE("a key given twice is refused, however it is spelled") {
    for (const std::string key : {"colours", "COLOURS", "colors"}) {
        const Problems problems = parsed(led_by('"' + key + "\": 5,")).error();
        check_problems(problems, {{"colours", R"("colours" is given twice)"}});
    }
    check_problems(
        parsed(led_by(R"("legend": {"c": {"obstacle": "crate", "hits": 1, "hits": 2}, "c": {"piece": "1"}},
        "obstacles": {"a": {"layer": "floor"}, "a": {"layer": "floor"}}, "boosters": {"row": 1, "row": 1},)"))
            .error(),
        {{"legend.c.hits", "twice"}, {"legend.c", "twice"}, {"obstacles.a", "twice"}, {"boosters.row", "twice"}});
}

TEST_CASE("a newer file says so, and nothing else") {
    check_level(R"("version": 2, "portals": [], "board": 1)", {{"version", "version 2, which is newer"}});
}

TEST_CASE("a syntax error has its line and column") {
    check_problems(parsed("{\r\n  \"a\": 1\r\n  ]").error(), {{"line 3, column 3", "expected '}'"}});
    check_problems(parsed("\xEF\xBB\xBF{\"\xC3\xA9\": x}").error(), {{"line 1, column 7", "invalid literal"}});
    check_problems(parsed("{\"a\": [1,\n]}").error(), {{"line 2, column 1", "comma must not follow"}});
    check_problems(parsed("{\"a\": 1").error(), {{"line 1, column 8", "end of input"}});
    check_problems(parsed("{} {}").error(), {{"line 1, column 4", "expected end of input"}});
    check_problems(parsed("[1e999]").error(), {{"line 1, column 6", "overflow"}});
    check_problems(parsed(" \n").error(), {{"", "empty"}});
    check_problems(parsed(std::string{"\xFF\xFE{\0}\0", 6}).error(), {{"", "UTF-16"}});
    check_problems(parsed(led_by("") + '\0' + "rest").error(), {{"", "zero byte"}});
}

TEST_CASE("size, depth and the number of problems are bounded") {
    std::string text = led_by("");
    text.resize(std::size_t{1} << 20U, ' ');
    CHECK(parsed(text));
    check_problems(parsed(text + ' ').error(), {{"", "the most is 1 MB"}});
    check_problems(parsed(repeated("[", 1'000'000)).error(), {{"", "nested too deeply"}});
    check_problems(parsed(repeated(R"({"a":)", 100'000)).error(), {{"", "nested too deeply"}});
    check_problems(parsed(led_by(R"("floor": [)" + repeated("0,", 400'000) + "0],")).error(),
                   {{"floor", "400001 items"}});

    const Problems keys = parsed(led_by(repeated(R"("k":0,)", 150'000))).error();
    CHECK(keys.size() == max_problems + 1);
    CHECK(keys.back().message.starts_with("there are more problems"));
    CHECK(compiled({.board = Level::Picture(32, std::string(32, '!'))}).error().size() == max_problems + 1);
    CHECK(to_string(parsed(led_by('"' + repeated("k", 500'000) + "\": 0,")).error()).size() < 400);
}

TEST_CASE("messages hold no byte that a terminal would obey") {
    const Problems problems =
        parsed(level_with(R"("\u001b[2J": 1, "rules": "\u009b", "board": ["\u0007???"], "boosters": "\n")").dump())
            .error();
    CHECK(problems.size() == 4);
    CHECK(is_printable(problems));
    CHECK(to_string({{"moves", "is missing"}, {"", "odd"}}, "a.json") == "a.json: moves: is missing\na.json: odd\n");
}

TEST_CASE("an edited example is either refused in print, or survives writing and reading") {
    constexpr std::string_view bytes = "\"\\{}[],:-019?_#.xjJ(*@ \x1B\xC3";
    auto below = [random = Random{Seed{4}}](std::size_t count) mutable {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    };
    int accepted = 0;
    for (const char* name : {"ice-house", "powder-keep", "waterfall"}) {
        const std::string original = text_of("examples/levels/" + std::string{name} + ".json");
        for (int i = 0; i < 1000; ++i) {
            std::string text = original;
            const std::size_t at = below(text.size());
            text[at] = bytes[below(bytes.size())];
            CAPTURE(text);
            const auto level = parsed(text);
            if (level) {
                ++accepted;
                const auto again = parsed(written(*level));
                REQUIRE((again && *again == *level));
            } else {
                REQUIRE((!level.error().empty() && is_printable(level.error())));
            }
        }
    }
    CHECK(accepted > 100);
}

} // namespace match3::test
