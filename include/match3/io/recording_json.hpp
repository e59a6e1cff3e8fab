#pragma once

#include <match3/io/sealed_file.hpp>
#include <match3/io/write_fields.hpp>
#include <match3/play/detail/moves_and_time.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The keys "start" and "inputs", which a replay and the save of a recorded game both have.
namespace match3::detail {

[[nodiscard]] inline Json input_to_json(const Input& input) {
    constexpr std::size_t most_keys = 7;
    // An object copies its members whenever it grows.
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(most_keys);
    if (input.wait != Duration::zero()) json["wait_ns"] = input.wait.count();
    if (input.steps) json["steps"] = *input.steps;
    json["do"] = std::string{Input::type_names[static_cast<std::size_t>(input.type)]};
    if (!input.booster.empty()) json["booster"] = input.booster;
    if (input.type == Input::Type::give) json["count"] = input.count;
    if (input.action != Action{}) json["at"] = cell_to_json(input.action.from);
    if (input.action != Action{} && !input.action.is_tap()) json["to"] = cell_to_json(input.action.to);
    json["hash"] = to_string(input.hash);
    return json;
}

[[nodiscard]] inline Input read_input(const Field& field, Size size) {
    using Type = Input::Type;
    constexpr int most_steps = 1'000'000'000;
    const Fields keys{field, {"wait_ns", "steps", "do", "booster", "count", "at", "to", "hash"}};
    Input input;
    input.wait = Duration{keys["wait_ns"].integer<std::int64_t>(0, MovesAndTime::longest.count()).value_or(0)};
    input.steps = keys["steps"].integer(0, most_steps);
    input.type = static_cast<Type>(keys.required("do").one_of(Input::type_names, "input").value_or(0));
    input.hash = read_hash(keys.required("hash"));

    const auto needed_if = [&](bool needed, std::string_view key) {
        if (!needed && keys[key]) keys[key].complain({"does not belong to this input"});
        return needed ? keys.required(key) : keys[key];
    };
    input.booster = read_text(needed_if(input.type == Type::booster || input.type == Type::give, "booster"));
    input.count = needed_if(input.type == Type::give, "count").integer().value_or(0);
    const bool aimed = input.type == Type::move || (input.type == Type::booster && keys["at"]);
    const std::optional<Position> at = read_cell(needed_if(aimed, "at"), size);
    const std::optional<Position> to = read_cell(needed_if(aimed && keys["to"], "to"), size);
    if (at) input.action = to ? Action::swap(*at, *to) : Action::tap(*at);
    return input;
}

inline void write_recording(const Replay& replay, Json& document) {
    Json& start = document["start"];
    start["hash"] = to_string(replay.start);
    if (replay.rules_version != newest_rules) start["rules_version"] = replay.rules_version;
    start["inventory"] = Json::object();
    for (const auto& [booster, count] : replay.inventory) start["inventory"][booster] = count;
    Json& inputs = document["inputs"] = Json::array();
    for (const Input& input : replay.inputs) inputs.push_back(input_to_json(input));
}

/// `replay.game` has been read.
inline void read_recording(const ReadFields& document, const Report& report, Replay& replay) {
    constexpr std::size_t most_boosters = 256;
    // No input fits in fewer bytes than this, so a longer list holds something else.
    constexpr std::size_t most_inputs = max_stored_bytes / 32;
    const ReadFields start = document.group("start");
    replay.start = read_hash(start.required("hash"));
    if (const std::optional<Field> version = start.optional("rules_version"))
        replay.rules_version = version->integer(1, newest_rules).value_or(newest_rules);
    if (const std::optional<Field> inventory = start.required("inventory"))
        for (const auto& [booster, count] : inventory->entries(most_boosters))
            replay.inventory.push_back({std::string{booster}, count.integer<std::uint16_t>().value_or(0)});

    const std::optional<Field> list = document.required("inputs");
    if (!list) return;
    const std::vector<Field> items = list->items(most_inputs);
    for (std::size_t i = 0; i < items.size() && !report.is_full(); ++i) {
        replay.inputs.push_back(read_input(items[i], replay.game.size));
        if ((replay.inputs.back().type == Input::Type::end) != (i + 1 == items.size()))
            items[i].complain({"the last input, and no other, must be \"end\""});
    }
    if (report.empty() && items.empty()) list->complain({"is empty, but must at least have its \"end\""});
}

} // namespace match3::detail
