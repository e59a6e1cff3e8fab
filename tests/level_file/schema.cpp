#include "schema_validator.hpp"
#include "support.hpp"

#include <match3/io/level_json.hpp>
#include <match3/level/with_rules.hpp>

#include <regex>
#include <set>

// Keeps docs/level.schema.json in agreement with the reader.
namespace match3::test {
namespace {

using Words = std::set<std::string>;
using Pointer = Json::json_pointer;

const Json& schema(const std::string& pointer) {
    static const Json whole = Json::parse(text_of("docs/level.schema.json"));
    const Json& part = whole.at(Pointer{pointer});
    return part.contains("$ref") ? whole.at(Pointer{part["$ref"].get<std::string>().substr(1)}) : part;
}

Words words_of(const Json& listed) {
    Words words;
    for (const auto& item : listed.items())
        words.insert(listed.is_object() ? item.key() : item.value().get<std::string>());
    return words;
}
Words names_of(detail::Names names, Words more = {}) {
    for (const std::string_view name : names) more.emplace(name);
    return more;
}

/// A level in which every number can take any value of its range.
Json roomy_level() {
    return level_with(R"("seconds": 1, "stars": [1, 2, 3], "boosters": {"row": 1},
        "obstacles": {"moss": {"layer": "floor"}},
        "legend": {"c": {"obstacle": "crate", "hits": 1}, "t": {"obstacle": "countdown", "moves": 1}},
        "supplies": [{"obstacle": "swirl", "hits": 1, "total": 1, "most_on_board": 1, "interval": 1},
                     {"obstacle": "countdown", "moves": 1, "total": 1}],
        "goals": [{"score": 1}, {"collect": 1, "count": 1}])");
}

bool accepts(Json level, const std::string& pointer, const Json& value) {
    level[Pointer{pointer}] = value;
    return static_cast<bool>(parsed(level.dump()));
}

/// Checks that the schema and the reader both pass a level, or both refuse it.
void check_agreement(const Json& level) {
    const auto read = parsed(level.dump());
    INFO(level.dump(), "\n", to_string(read.error()));
    CHECK(is_valid(level, schema("")) == static_cast<bool>(read));
}

/// Every object that has one of the values of each key, or lacks the key.
std::vector<Json> combinations(std::string_view choices) {
    std::vector<Json> objects{Json::object()};
    const Json values_by_key = Json::parse(choices);
    for (const auto& [key, values] : values_by_key.items())
        for (Json object : std::vector<Json>(objects))
            for (const Json& value : values) {
                object[key] = value;
                objects.push_back(object);
            }
    return objects;
}

} // namespace

TEST_CASE("the schema has the reader's keys and names") {
    CHECK(words_of(schema("/properties")) == names_of(detail::level_keys, {"colors"}));
    CHECK(words_of(schema("/definitions/symbol/properties")) == names_of(detail::symbol_keys));
    CHECK(words_of(schema("/definitions/obstacle/properties")) == names_of(detail::obstacle_keys));
    CHECK(words_of(schema("/definitions/supply/properties")) == names_of(detail::supply_keys));
    CHECK(words_of(schema("/definitions/goal/properties")) == names_of(detail::goal_keys));
    CHECK(words_of(schema("/properties/rules/enum")) == names_of(detail::rule_names<detail::RuleChoice<>>));
    CHECK(words_of(schema("/definitions/obstacle/properties/layer/enum")) == names_of(detail::layer_names));
    CHECK(words_of(schema("/definitions/obstacle/properties/damaged_by/items/enum")) == names_of(detail::damage_names));
    Words boosters{"start-color"};
    for (const BoosterInfo& booster : boosters_of<Arcade>) boosters.emplace(booster.name);
    CHECK(words_of(schema("/properties/boosters/propertyNames/enum")) == boosters);
    Words obstacles;
    for (const Obstacle& type : built_in_obstacles()) obstacles.insert(type.name);
    CHECK(words_of(schema("/definitions/name/examples")) == obstacles);
    CHECK(words_of(schema("/definitions/built_in/enum")) == obstacles);
}

TEST_CASE("the schema requires the keys that the reader does") {
    const auto needed = [](const std::string& object) {
        Words keys;
        for (const std::string& key : words_of(roomy_level().at(Pointer{object}))) {
            Json level = roomy_level();
            level[Pointer{object}].erase(key);
            if (!parsed(level.dump())) keys.insert(key);
        }
        return keys;
    };
    Words top = words_of(schema("/required"));
    top.merge(words_of(schema("/allOf/0/oneOf/0/required")));
    CHECK(needed("") == top);
    CHECK(needed("/supplies/0") == words_of(schema("/definitions/supply/required")));
    CHECK(needed("/obstacles/moss") == words_of(schema("/definitions/obstacle/required")));
}

TEST_CASE("the reader accepts each end of the schema's ranges, and nothing beyond") {
    const auto check_ends = [](const Json& level, const std::string& lowest, const std::string& highest,
                               const std::string& rule) {
        CAPTURE(rule);
        const auto least = schema(rule).at("minimum").get<std::int64_t>();
        const auto most = schema(rule).at("maximum").get<std::int64_t>();
        CHECK((accepts(level, lowest, least) && accepts(level, highest, most)));
        CHECK((!accepts(level, lowest, least - 1) && !accepts(level, highest, most + 1)));
    };
    const auto check = [&](const std::string& value, const std::string& rule, const Json& level = roomy_level()) {
        check_ends(level, value, value, rule);
    };
    for (const std::string key : {"/version", "/colours", "/moves", "/seconds"}) check(key, "/properties" + key);
    for (const std::string key : {"/hits", "/total", "/most_on_board", "/interval"})
        check("/supplies/0" + key, "/definitions/supply/properties" + key);
    check("/supplies/1/moves", "/definitions/supply/properties/moves");
    check("/legend/c/hits", "/definitions/symbol/properties/hits");
    check("/legend/t/moves", "/definitions/symbol/properties/moves");
    check("/boosters/row", "/properties/boosters/additionalProperties");
    check("/goals/0/score", "/definitions/goal/properties/score");
    check("/goals/1/count", "/definitions/goal/properties/count");
    check("/goals/0/collect", "/definitions/goal/properties/collect/anyOf/0",
          level_with(R"("colours": 8, "goals": [{"collect": 1, "count": 1}])"));
    check("/weights/0", "/properties/weights/items", level_with(R"("weights": [1, 1, 1, 1, 1])"));
    check_ends(roomy_level(), "/stars/0", "/stars/2", "/properties/stars/items");

    for (const std::string list : {"/board", "/supplies", "/goals"}) {
        CAPTURE(list);
        const auto most = schema("/properties" + list).at("maxItems").get<std::size_t>();
        const Json item = roomy_level().at(Pointer{list}).front();
        CHECK(accepts(roomy_level(), list, Json::array_t(most, item)));
        CHECK_FALSE(accepts(roomy_level(), list, Json::array_t(most + 1, item)));
    }
    CHECK(schema("/properties/obstacles/maxProperties") == Level::most_custom_obstacles);
}

TEST_CASE("the schema's board symbols are the reader's") {
    const std::regex pattern{schema("/properties/board/items/pattern").get<std::string>()};
    Json level = level_with(R"("colours": 8)");
    for (const char letter : detail::legend_letters) level["legend"][std::string{letter}] = {{"obstacle", "crate"}};
    for (char symbol = ' '; symbol <= '~'; ++symbol) {
        const std::string row{'?', symbol, '?', '?'};
        CAPTURE(row);
        CHECK(std::regex_match(row, pattern) == accepts(level, "/board/0", row));
    }
}

TEST_CASE("the schema passes the example levels") {
    for (const auto& path : example_levels()) CHECK_MESSAGE(is_valid(Json::parse(text_of(path)), schema("")), path);
}

TEST_CASE("the schema and the reader agree on weights") {
    for (std::size_t count = 0; count <= max_colours; ++count) {
        Json level = level_with("");
        for (int colours = min_colours; colours <= max_colours; ++colours) {
            level["colours"] = colours;
            level["weights"] = std::vector(count, 1);
            check_agreement(level);
        }
        level["colours"] = count;
        for (unsigned above_zero = 0; above_zero < 1U << count; ++above_zero) {
            for (std::size_t i = 0; i < count; ++i) level["weights"][i] = above_zero >> i & 1U;
            check_agreement(level);
        }
    }
}

TEST_CASE("the schema and the reader agree on the pieces that the colours and rules allow") {
    for (const char* rules : {"classic", "arcade", "saga"})
        for (int colours = min_colours; colours <= max_colours; ++colours) {
            const auto check = [&](const char* pointer, const Json& value) {
                Json level = level_with("");
                level.update({{"rules", rules}, {"colours", colours}});
                level[Pointer{pointer}] = value;
                check_agreement(level);
            };
            const std::string last = std::to_string(colours);
            for (const std::string& piece :
                 Words{last, std::to_string(colours + 1), "(" + last + "-)", "(8*)", "|", "@", "^", ".", "q"}) {
                check("/board/0", piece + "???");
                check("/refills/0", piece);
                check("/legend/p/piece", piece);
                check("/legend/p", {{"obstacle", "countdown"}, {"moves", 2}, {"piece", piece}});
            }
            for (const int colour : {colours, colours + 1}) check("/goals/0", {{"collect", colour}, {"count", 1}});
        }
}

TEST_CASE("the schema and the reader agree on legend entries and supplies") {
    for (const Json& entry : combinations(R"({"hits": [2], "moves": [2], "piece": ["3"], "obstacle": ["jelly", "crate",
            "stone", "swirl", "creeper", "ingredient", "countdown", "lock", "cage", "moss", "-"]})")) {
        Json level = level_with("");
        level["legend"]["e"] = entry;
        check_agreement(level);
        level = level_with(R"("supplies": [{"total": 1}])");
        level["supplies"][0].update(entry);
        check_agreement(level);
    }
}

TEST_CASE("the schema and the reader agree on a level's own obstacles") {
    for (const Json& type : combinations(R"({"layer": ["floor", "occupant", "rider", "cover"],
            "damaged_by": [["match"], ["beside", "effect"]], "falls": [true], "stops_lines": [true], "spreads": [true],
            "exits": [true], "counts_down": [true], "piece_matches": [true]})")) {
        Json level = level_with("");
        level["obstacles"]["moss"] = type;
        check_agreement(level);
    }
    std::string longest;
    for (std::size_t i = 0; i < detail::longest_name; ++i) longest += "冰";
    for (const std::string& name : Words{longest, longest + "a", "jelly", "", "- _"}) {
        Json level = level_with("");
        level["obstacles"][name] = {{"layer", "floor"}};
        check_agreement(level);
    }
}

TEST_CASE("the schema and the reader agree on what is given twice or never defined") {
    for (const char* changes : {R"("stars": [1, 1, 2])", R"("boosters": {"start-colour": 1, "start-color": 1})",
                                R"("goals": [{"clear": "moss"}])", R"("goals": [{"collect": "moss", "count": 1}])",
                                R"("floor": ["j...", "....", "....", "...."])"})
        check_agreement(level_with(changes));
}

} // namespace match3::test
