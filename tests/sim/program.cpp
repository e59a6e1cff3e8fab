#ifndef _WIN32

#include "program.hpp"

#include <match3/play/state/state_fields.hpp>

#include <algorithm>
#include <chrono>
#include <numeric>
#include <thread>

namespace sim_test {
namespace {

constexpr const char* campaign = MATCH3_SOURCE_DIR "/examples/campaign.json";

void check_refused(const Ran& ran, std::string_view cause) {
    INFO(ran.err);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(has(ran.err, cause));
}

} // namespace

TEST_CASE("program: the table has each kind of finding") {
    const Workbench bench;
    bench.write_level("a.json", "Pond");
    bench.write_level("b.json", "Hopeless",
                      Json::parse(R"({"goals": [{"score": 900000}], "moves": null, "seconds": 9})"));
    const Ran ran = bench.run({"a.json", "b.json", "--games", "50", "--bot", "Random", "--target", "40"});
    CHECK(ran.status == 0);
    CHECK(ran.err.empty());
    for (const char* part :
         {"Pond (saga, 4×5, 4 colours, 8 moves)", "of 50 games (95% interval", "For 40%", "% won", "Stars",
          "clear jelly: in 100% of losses", "50 out of time", "which allows 5 moves", "never won", "Shuffles"})
        CHECK_MESSAGE(has(ran.out, part), part);
}

TEST_CASE("program: it agrees with the library, on every grid and with any number of threads") {
    const Workbench bench;
    const auto plain = [](std::size_t rows, std::size_t columns) {
        Json changes =
            Json::parse(R"({"rules": "arcade", "floor": null, "legend": null, "moves": 3, "goals": [{"score": 400}]})");
        changes["colours"] = 8;
        changes["board"] = std::vector(rows, std::string(columns, '?'));
        return changes;
    };
    bench.write_level("1.json", "small", plain(8, 8));
    bench.write_level("2.json", "wide", plain(3, 11));
    bench.write_level("3.json", "tall", plain(17, 3));
    bench.write_level("4.json", "largest", plain(32, 32));
    const Ran one = bench.run({".", "--json", "--games", "40", "--seed", "010", "--bot", "random", "--threads", "1"});
    CHECK(one.names() == "small wide tall largest ");
    CHECK(one.out ==
          bench.run({".", "--json", "--games", "40", "--seed", "10", "--bot", "random", "--threads", "5"}).out);

    const Blueprint level = *compile<Arcade>(*read_level<Arcade>(bench.read("1.json")));
    const Tally tally = tally_of(level, RandomBot{}, {0, 40}, {.seed = {10}});
    const Json line = one.lines().front();
    CHECK(line["games"] == 40);
    CHECK(line["wins"] == tally.wins());
    CHECK(line["turns"] == tally.turns);
    CHECK(line["scores"]["p50"] == all_scores(tally).quantile(0.5));
}

TEST_CASE("program: a folder is in campaign order, then natural order") {
    const Workbench bench;
    for (const std::string name : {"level10", "Level2", "level1", "level1b"})
        bench.write_level("pack/" + name + ".json", name);
    for (const char* other : {"pack/notes.txt", "pack/._level1.json", "pack/level.schema.json"})
        bench.write(other, "no level");
    CHECK(bench.run({"pack", "--json", "--games", "1"}).names() == "level1 level1b Level2 level10 ");
    bench.write("pack/campaign.json", R"({"version": 1, "entries": [{"name": "a", "level": "./level10.json"},
        {"name": "b", "mode": "easy"}, {"name": "c", "level": "Level2.json"}]})");
    const Ran ran = bench.run({"pack/", "--json", "--games", "1"});
    CHECK(ran.status == 0);
    CHECK(ran.names() == "level10 Level2 level1 level1b ");
}

TEST_CASE("program: a bad level is reported with its place, and the others run") {
    const Workbench bench;
    bench.write_level("bad.json", "Bad", Json::parse(R"({"board": ["?????", "??x??", "?????", "?????"]})"));
    bench.write_level("good.json", "Good");
    bench.write("empty/notes.txt", "");
    const Ran ran = bench.run({"bad.json", "missing.json", "empty", "good.json", "--json", "--games", "5"});
    CHECK(ran.status == 2);
    CHECK(ran.names() == "Good ");
    for (const char* part :
         {"bad.json: board, row 1, column 2: ", "missing.json: cannot read", "empty: the folder has no"})
        CHECK_MESSAGE(has(ran.err, part), ran.err);

    CHECK(bench.run({"--check", "good.json"}).status == 0);
    const Ran checked = bench.run({"--check", "bad.json", "good.json"});
    CHECK(checked.status == 2);
    CHECK(checked.out == "good.json: ok\n");
}

TEST_CASE("program: a bad option is named") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    const std::vector<std::pair<std::string, std::string>> options{
        {"--games", "0"},     {"--games", "1e3"},     {"--seed", "-1"},    {"--seed", "18446744073709551616"},
        {"--threads", "-2"},  {"--bot", "best"},      {"--part", "0/2"},   {"--part", "3/2"},
        {"--part", "1/1001"}, {"--target", "0.5"},    {"--target", "nan"}, {"--move-time", "0"},
        {"--budget", "9"},    {"--horizon", "10001"}, {"--gamez", "5"},    {"--first-game", "999999999999"}};
    for (const auto& [option, value] : options) check_refused(bench.run({"a.json", option, value}), option);
    for (const char* option : {"--games", "--target", "--move-time"})
        check_refused(bench.run({"a.json", option, "0x10"}), option);
    check_refused(bench.run({}), "LEVEL");
    check_refused(bench.run({"a.json", "--merge", "--games", "5"}), "--games");
    check_refused(bench.run({"a.json", "--report", "a.json"}), "the report is HTML");
    check_refused(bench.run({"a.json", "--report", "nowhere/a.html"}), "folder does not exist");
    CHECK(bench.run({"--help"}).status == 0);
}

TEST_CASE("program: merged parts are the whole run, byte for byte") {
    const Workbench bench;
    const auto part = [&](const char* which) {
        return bench.run({campaign, "--json", "--games", "11", "--part", which}).out;
    };
    const Ran whole = bench.run({campaign, "--json", "--games", "11", "--report", "whole.html"});
    REQUIRE(whole.lines().size() == 12);
    bench.write("late", part("3/3"));
    bench.write("in", "\xEF\xBB\xBF" + part("2/3") + "\r\n" + part("1/3"));
    const Ran merged = bench.run({"--merge", "late", "-", "--json", "--report", "merged.html"});
    CHECK(merged.err.empty());
    CHECK(merged.out == whole.out);
    CHECK(bench.read("merged.html") == bench.read("whole.html"));
    CHECK(has(bench.run({"--merge", "-"}).err, "only 8 of 11 games"));
}

TEST_CASE("program: parts that overlap, differ or are damaged are refused") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    bench.write("first", bench.run({"a.json", "--json", "--games", "10"}).out);
    const auto merged_with = [&](const std::string& text) {
        bench.write("second", text);
        return bench.run({"--merge", "first", "second"});
    };
    const auto later = [&](const char* option = "--threads=1") {
        return bench.run({"a.json", "--json", "--games", "10", "--first-game", "10", option}).out;
    };
    CHECK(has(merged_with(later()).out, "of 20 games"));
    check_refused(merged_with(bench.read("first")), "second: line 1: an earlier part has some of the same games");
    check_refused(merged_with(later("--seed=1")), "seed 1");
    check_refused(merged_with(later("--bot=random")), "random bot");
    check_refused(merged_with(later("--horizon=30")), "--horizon");
    check_refused(merged_with(later().substr(0, 500)), "not valid JSON");
    check_refused(merged_with(bench.read("a.json")), "not a line that match3-sim --json printed");
    check_refused(merged_with(""), "empty");

    const Json good = Json::parse(later());
    for (const char* change :
         {R"({"played": [[10, 11]]})", R"({"outcomes": [[99, 10]]})", R"({"cells": [[[20, 1]]]})",
          R"({"remaining": []})", R"({"winning_scores": 7})", R"({"program": "99.0.0"})", R"({"level": "{}"})"}) {
        Json edited = good;
        edited["exact"].merge_patch(Json::parse(change));
        check_refused(merged_with(edited.dump()), "second: line 1: exact");
    }
    bench.write_level("a.json", "A", {{"colours", 5}});
    check_refused(merged_with(later()), "not the same level");
}

TEST_CASE("program: levels with one file name in several folders are told apart") {
    const Workbench bench;
    for (const std::string machine : {"here", "there"}) {
        bench.write_level(machine + "/world1/1.json", "");
        bench.write_level(machine + "/world2/1.json", "", {{"colours", 5}});
        bench.write_level(machine + "/world3/1.json", "");
    }
    const auto run = [&](const std::string& machine, const std::string& options) {
        return bench.shell("\"$0\" " + machine + "/world* --games 10 " + options).out;
    };
    const std::string whole = run("here", "");
    for (const char* title : {"world1/1 (saga", "world2/1 (saga", "world3/1 (saga"}) CHECK(has(whole, title));
    bench.write("first", run("here", "--json --part 1/2"));
    for (const char* machine : {"here", "there"}) {
        bench.write("second", run(machine, "--json --part 2/2"));
        CHECK(bench.run({"--merge", "first", "second"}).out == whole);
    }

    bench.write("second", run("there", "--json --part 1/2"));
    check_refused(bench.run({"--merge", "first", "second"}), "some of the same games");
    bench.write_level("there/world2/1.json", "", {{"colours", 6}});
    bench.write("second", run("there", "--json --part 2/2"));
    check_refused(bench.run({"--merge", "first", "second"}),
                  "there/world2/1.json: it is not the same level as here/world2/1.json");
}

TEST_CASE("program: --merge reads standard input from where it stands") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    const std::string line = bench.run({"a.json", "--json", "--games", "3"}).out;
    bench.write("in", "a heading\n" + line);
    CHECK(bench.shell(R"(read -r heading; "$0" --merge - --json)").out == line);
}

TEST_CASE("program: every way to lose is merged and named") {
    const Workbench bench;
    bench.write_level("a.json", "A", Json::parse(R"({"goals": [{"score": 900000}]})"));
    Json line = bench.run({"a.json", "--json", "--games", "3"}).lines().at(0);
    for (std::size_t outcome = 0; outcome < outcome_names.size(); ++outcome) {
        if (static_cast<Outcome>(outcome) == Outcome::won) continue;
        std::string key{outcome == 0 ? "unfinished" : outcome_names[outcome]};
        std::replace(key.begin(), key.end(), '-', '_');
        line["exact"]["outcomes"] = {{outcome, 3}};
        bench.write("in", line.dump());
        CHECK_MESSAGE(bench.run({"--merge", "-", "--json"}).lines().at(0).at("losses").at(key) == 3, key);
        CHECK_MESSAGE(has(bench.run({"--merge", "-"}).out, "Lost      3 "), key);
    }
}

TEST_CASE("program: a campaign may be larger than a level") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    Json file{{"version", 1}};
    for (int i = 0; i < 7000; ++i) file["entries"].push_back({{"name", std::to_string(i)}, {"level", "a.json"}});
    const std::string text = file.dump(16);
    REQUIRE(text.size() > JsonLimits{}.bytes);
    bench.write("long.json", text);
    CHECK(bench.run({"long.json", "--json", "--games", "1"}).names() == "A ");
    bench.write("long.json", text + "]");
    check_refused(bench.run({"long.json"}), "not valid JSON");
    bench.write_level("a.json", std::string(JsonLimits{}.bytes, 'A'));
    check_refused(bench.run({"a.json"}), "the most is 1 MB");
}

TEST_CASE("program: a report that cannot be written is refused before any game") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    std::filesystem::create_symlink("unmounted/r.html", bench / "link.html");
    std::vector<std::string> reports{"link.html", std::string(300, 'r')};
#ifdef __linux__
    // A folder that not even root can write to.
    reports.emplace_back("/proc/r.html");
#endif
    for (const std::string& report : reports)
        check_refused(bench.run({"a.json", "--games", "1", "--report", report}), report + ": cannot write the file");
}

TEST_CASE("program: a report on many levels stays small, lists them all and shows those furthest from the target") {
    const Workbench bench;
    bench.write_level("a.json", "",
                      {{"board", Level::Picture(12, "??????????")}, {"floor", nullptr}, {"goals", {{{"score", 1}}}}});
    Json line = bench.run({"a.json", "--json", "--games", "1"}).lines().at(0);
    std::string lines;
    for (int i = 1; i < 600; ++i) {
        line["file"] = "won" + std::to_string(i) + ".json";
        lines += line.dump() + "\n";
    }
    bench.write_level("a.json", "Hopeless", Json::parse(R"({"goals": [{"score": 900000}]})"));
    bench.write("in", lines + bench.run({"a.json", "--json", "--games", "1"}).out);
    REQUIRE(bench.run({"--merge", "-", "--target", "90", "--report", "r.html"}).status == 0);
    const std::string page = bench.read("r.html");
    CHECK(page.size() < 5'000'000);
    for (const char* part :
         {"all 600 levels", "mean of 2 levels", "<td>won599<", "id=\"level-600\"", "href=\"#level-600\""})
        CHECK_MESSAGE(has(page, part), part);
    CHECK_FALSE(has(page, "level-599"));
}

TEST_CASE("program: games that are cut off are not called lost to the level") {
    const Workbench bench;
    bench.write_level(
        "a.json", "A",
        Json::parse(R"({"rules": "classic", "moves": null, "seconds": 86400, "goals": [{"score": 1000000000000}]})"));
    const Ran ran = bench.run({"a.json", "--games", "1", "--bot", "random", "--move-time", "0.001"});
    for (const char* part : {"1 game stopped unfinished at 10,000 moves", "allows 86,400,000 moves", "cut off"})
        CHECK_MESSAGE(has(ran.out, part), ran.out);
    CHECK_FALSE(has(ran.out, "never won"));
}

TEST_CASE("program: cells that are never refilled get a notice, wherever the level is shown") {
    const Workbench bench;
    bench.write_level("a.json", "A", Json::parse(R"({"board": ["?????", "#####", "?????", "?????"]})"));
    constexpr std::string_view cells = "never refilled: row 2, columns 0 to 4; row 3, columns 0 to 4";
    const Ran checked = bench.run({"a.json", "--check"});
    CHECK(checked.status == 0);
    CHECK(has(checked.err, "a.json: notice: board: "));
    CHECK(has(checked.err, cells));
    CHECK(has(bench.run({"a.json", "--games", "5", "--report", "a.html"}).out, cells));
    CHECK(has(bench.read("a.html"), cells));
    CHECK(has(bench.run({"a.json", "--games", "5", "--json"}).lines().at(0)["notices"].dump(), cells));
}

// A sanitizer reserves far more address space than this.
#if defined(__linux__) && !defined(MATCH3_SANITIZED)
TEST_CASE("program: it runs on the threads that it gets") {
    const Workbench bench;
    bench.write_level("a.json", "A");
    const std::string command = R"("$0" a.json --games 1024 --bot random --json --threads )";
    const Ran ran = bench.shell("ulimit -v 1000000 && " + command + "1024");
    CHECK_MESSAGE(ran.status == 0, ran.err);
    CHECK(ran.out == bench.shell(command + "1").out);
}
#endif

TEST_CASE("program: a level's name stays text") {
    const Workbench bench;
    const std::string name = "</title><script>\"'&{}\x1B[2J\n\xC2\x9B Ünï";
    bench.write_level("a\x1B\xFF.json", name);
    const Ran table = bench.run({".", "--games", "30", "--bot", "random", "--report", "r.html"});
    CHECK(table.status == 0);
    CHECK(table.out.starts_with("</title><script>\"'&{}\uFFFD[2J\uFFFD\uFFFD Ünï ("));
    CHECK_FALSE(has(table.out + bench.run({".", "--check"}).out, "\x1B"));
    CHECK(bench.run({".", "--games", "1", "--json"}).names() == name + " ");

    const std::string page = bench.read("r.html");
    CHECK(has(page, "&#60;/title&#62;&#60;script&#62;&#34;&#39;&#38;{}"));
    for (const char* part : {"<script", "src=", "://", "nan", "inf"}) CHECK_MESSAGE(!has(page, part), part);
    for (const char* part :
         {"Win rate of each level", "The board", "Win rate against", "games by score", "class=\"heat\""})
        CHECK_MESSAGE(has(page, part), part);
}

TEST_CASE("program: Ctrl-C prints what it has, and then ends it as the signal would have") {
    const Workbench bench;
    bench.write_level("1.json", "Quick", Json::parse(R"({"goals": [{"score": 1}], "moves": 1})"));
    bench.write_level("2.json", "Endless", Json::parse(R"({"goals": [{"score": 1000000000000}], "moves": 9999})"));
    const pid_t child = bench.start({".", "--json", "--games", "500", "--report", "r.html"});
    for (int waited = 0; waited < 6000 && !has(bench.read("out"), "\n"); ++waited)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    kill(child, SIGINT);
    const Ran ran = bench.finish(child);
    CHECK(ran.signal == SIGINT);
    CHECK(ran.names().starts_with("Quick "));
    CHECK(has(ran.err, "interrupted"));
    CHECK(has(bench.read("r.html"), "Quick"));
}

TEST_CASE("program: the example campaign gets harder, and better bots win more of it") {
    const Workbench bench;
    const auto wins = [&](const char* bot, const char* games) {
        std::vector<GameCount> counts;
        for (const Json& line :
             bench.run({campaign, "--json", "--horizon", "0", "--bot", bot, "--games", games}).lines())
            counts.push_back(line["wins"].get<GameCount>());
        REQUIRE(counts.size() == 12);
        return counts;
    };
    const auto rate = [](std::span<const GameCount> counts, GameCount games) {
        return Rate::of(std::accumulate(counts.begin(), counts.end(), GameCount{0}), games * std::ssize(counts));
    };
    const std::vector<GameCount> greedy = wins("greedy", "80");
    const auto third = [&](std::size_t index) { return rate(std::span{greedy}.subspan(4 * index, 4), 80); };
    CHECK(third(0).low > third(1).high);
    CHECK(third(1).low > third(2).high);
    CHECK(rate(wins("random", "20"), 20).high < rate(greedy, 80).low);
    CHECK(rate(greedy, 80).high < rate(wins("search", "15"), 15).low);
}

} // namespace sim_test

#endif
