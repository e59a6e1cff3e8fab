#include "support.hpp"

#include <match3/io/level_file.hpp>
#include <match3/level/start_level.hpp>

#include <random>
#include <variant>

// The helpers, and the few tests that instantiate the engine themselves.
namespace match3::test {

Result<Level, Problems> parsed(std::string_view text) { return read_level(text); }
Result<Blueprint, Problems> compiled(const Level& level) { return compile(level); }

Json level_with(std::string_view changes) {
    Json level = Json::parse(R"({"version": 1, "rules": "arcade", "colours": 5, "moves": 10,
                                 "board": ["????", "????", "????", "????"], "goals": [{"score": 100}]})");
    level.merge_patch(Json::parse("{" + std::string{changes} + "}"));
    return level;
}

std::string text_of(const std::filesystem::path& path) {
    const auto text = read_file(MATCH3_SOURCE_DIR / path, JsonLimits{}.bytes);
    REQUIRE_MESSAGE(text, path, ": ", to_string(text.error()));
    return *text;
}

std::vector<std::filesystem::path> example_levels() {
    return {std::filesystem::directory_iterator{MATCH3_SOURCE_DIR "/examples/levels"}, {}};
}

void check_problems(const Problems& found, std::initializer_list<Problem> expected) {
    INFO(to_string(found));
    CHECK(found.size() == expected.size());
    for (const Problem& wanted : expected) {
        bool present = false;
        for (const auto& [place, message] : found)
            present = present || (place == wanted.place && message.find(wanted.message) != std::string::npos);
        CHECK_MESSAGE(present, "expected ", to_string({wanted}));
    }
}

Scratch::Scratch() {
    for (std::random_device random; path_.empty() || !std::filesystem::create_directory(path_);)
        path_ = std::filesystem::temp_directory_path() / ("match3-test-" + std::to_string(random()));
}

TEST_CASE("every example level loads, and starts under the rules that it names") {
    for (const auto& path : example_levels()) {
        CAPTURE(path);
        const auto level = load_level(path);
        REQUIRE(level);
        const auto game = start_level<11, 11>(*level, Seed{7});
        REQUIRE(game);
        std::visit(
            [&]<class G>(const G& started) {
                CHECK(G::Rules::name == level->rules);
                CHECK(started.moves_left() == level->moves);
                for (const auto& [booster, count] : level->boosters)
                    CHECK(started.stock(*find_booster<typename G::Rules>(booster)) == count);
            },
            *game);
    }
    check_problems(load_level("no-such-level.json").error(), {{"", "cannot read the file"}});
}

TEST_CASE("start_level gives every problem, the capacity and the deal among them") {
    Level level{.moves = 0, .board = Level::Picture(12, "???"), .goals = {Level::Goal::score(1)}};
    check_problems(start_level<11, 11>(level, {}).error(), {{"moves", "1 to 9999"}, {"board", "grid has 11 and 11"}});
    level.moves = 1;
    level.board = {"123", "231", "312"};
    check_problems(start_level<11, 11>(level, {}).error(), {{"board", "cannot be dealt"}});
    check_problems(start_level<11, 11, Saga>(level, {}).error(), {{"rules", "expected one of: saga"}});
}

namespace {
struct Frugal : Classic {
    static constexpr std::string_view name = "frugal";
    using Specials = std::tuple<RowClear>;
    using Boosters = std::tuple<Hammer>;
};
} // namespace

TEST_CASE("a level is checked against a rule set of one's own") {
    const auto problems = [](std::string_view changes) {
        return read_level<Frugal>(level_with(changes).dump()).error();
    };
    check_problems(problems(R"("rules": "Frugal", "board": ["-???"], "boosters": {"hammer": 1})"), {});
    check_problems(problems(R"("rules": "frugal", "board": ["*???"], "boosters": {"shuffle": 1})"),
                   {{"board, row 0, column 0", "the frugal rules have no piece"}, {"boosters.shuffle", "unknown"}});
    check_problems(problems(""), {{"rules", "expected one of: frugal"}});
}

TEST_CASE("with_rules calls its visitor once, for the named rule set") {
    const auto name_of = []<class Rules>() { return std::string{Rules::name}; };
    CHECK(with_rules(" SAGA", name_of) == "saga");
    CHECK(with_rules<Frugal, Arcade>("frugal", name_of) == "frugal");
    CHECK_FALSE(with_rules("frugal", name_of));
    int calls = 0;
    CHECK(with_rules("arcade", [&]<class>() { ++calls; }));
    CHECK_FALSE(with_rules("", [&]<class>() { ++calls; }));
    CHECK(calls == 1);
}

} // namespace match3::test
