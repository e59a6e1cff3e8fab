#include "recording.hpp"

#include <match3/io/json_text.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <limits>
#include <set>
#include <utility>

namespace conformance {
namespace {

/// Escapes what a terminal would act on.
std::string printable(const Json& value) { return value.dump(-1, ' ', true); }

void allow_only(const Json& object, std::initializer_list<std::string_view> keys) {
    if (!object.is_object()) throw BadCase{"expected an object, not " + printable(object)};
    std::set<std::string> seen;
    for (const auto& item : object.items()) {
        if (std::find(keys.begin(), keys.end(), item.key()) == keys.end())
            throw BadCase{"unknown key " + printable(Json(item.key()))};
        if (!seen.insert(item.key()).second) throw BadCase{"repeated key " + printable(Json(item.key()))};
    }
}

const Json& field(const Json& object, const char* key) {
    if (!object.contains(key)) throw BadCase{"missing key \"" + std::string{key} + '"'};
    return object[key];
}

std::string text_field(const Json& object, const char* key) {
    if (!field(object, key).is_string()) throw BadCase{std::string{key} + ": expected a board in quotes"};
    return object[key].get<std::string>();
}

const Json& list_field(const Json& object, const char* key) {
    if (!field(object, key).is_array()) throw BadCase{std::string{key} + ": expected a list"};
    return object[key];
}

int whole_number(const Json& value, const std::string& key) {
    constexpr double most = std::numeric_limits<int>::max();
    if (!value.is_number_integer() || value.get<double>() > most || value.get<double>() < -most)
        throw BadCase{key + ": expected a whole number that fits 32 bits, not " + printable(value)};
    return value.get<int>();
}

match3::Position position(const Json& value, const std::string& key) {
    if (!value.is_array() || value.size() != 2)
        throw BadCase{key + ": expected [row, column], not " + printable(value)};
    return {whole_number(value[0], key), whole_number(value[1], key)};
}

match3::Action action(const Json& line) {
    if (line.contains("tap") == line.contains("swap")) throw BadCase{R"(a turn needs either "swap" or "tap")"};
    if (line.contains("tap")) return match3::Action::tap(position(line["tap"], "tap"));
    const Json& cells = list_field(line, "swap");
    if (cells.size() != 2) throw BadCase{"swap: expected two positions"};
    return match3::Action::swap(position(cells[0], "swap"), position(cells[1], "swap"));
}

std::string compare_values(const Json& recorded, const Json& played, const std::string& name) {
    if (recorded == played) return {};
    const auto show = [](const Json& value) { return value.is_null() ? "nothing" : printable(value); };
    return name + ": recorded " + show(recorded) + ", but the engine gives " + show(played);
}

/// The engine's keys come first, since they are in the order in which things happen.
template <class Compare> std::string compare_fields(const Json& recorded, const Json& played, Compare compare) {
    for (const Json* side : {&played, &recorded})
        for (const auto& item : side->items()) {
            const std::string& key = item.key();
            std::string found = compare(recorded.value(key, Json{}), played.value(key, Json{}), key);
            if (!found.empty()) return found;
        }
    return {};
}

std::string compare_rounds(const Json& recorded, const Json& played) {
    for (std::size_t i = 0; i < std::max(recorded.size(), played.size()); ++i) {
        const std::string name = "rounds[" + std::to_string(i) + ']';
        if (i == recorded.size()) return compare_values(Json{}, played[i], name);
        if (i == played.size()) return compare_values(recorded[i], Json{}, name);
        const std::string found = compare_fields(recorded[i], played[i], compare_values);
        if (!found.empty()) return std::string{name}.append(".").append(found);
    }
    return {};
}

} // namespace

Json parse_line(std::string_view line) {
    auto parsed = match3::parse_json(line);
    if (!parsed)
        throw BadCase{parsed.error().front().message + " (each line holds one whole object, and ends in LF or CRLF)"};
    return std::move(*parsed);
}

Inputs take_inputs(Json& line) {
    Inputs inputs;
    inputs.is_turn = line.contains("swap") || line.contains("tap") || line.contains("rounds");
    if (inputs.is_turn) {
        allow_only(line, {"colours", "board", "swap", "tap", "valid", "after_action", "rounds", "score", "matches",
                          "pops", "specials"});
        inputs.colours = whole_number(field(line, "colours"), "colours");
        inputs.action = action(line);
        for (const Json& round : list_field(line, "rounds")) {
            allow_only(round, {"after_specials", "after_matches", "after_gravity", "after_refill", "score"});
            inputs.refills.push_back(text_field(round, "after_refill"));
        }
    } else {
        allow_only(line, {"board", "matches", "filter", "filtered", "matches_of_4", "swaps", "after_gravity"});
        for (const Json& cell : list_field(line, "filter")) inputs.filter.push_back(position(cell, "filter"));
    }
    inputs.board = text_field(line, "board");
    for (const char* key : {"board", "filter", "colours", "swap", "tap"}) line.erase(key);
    return inputs;
}

std::string first_difference(const Json& recorded, const Json& played) {
    return compare_fields(recorded, played, [](const Json& a, const Json& b, const std::string& key) {
        return key == "rounds" ? compare_rounds(a, b) : compare_values(a, b, key);
    });
}

} // namespace conformance
