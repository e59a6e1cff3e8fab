#pragma once

#include <match3/io/files.hpp>
#include <match3/io/json_text.hpp>
#include <match3/io/read_fields.hpp>
#include <match3/level/recording/replay.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// What saves and replays share: a format's name and version, the game that the file is for, and a checksum.
namespace match3 {

/// The largest save or replay: room for over 100,000 inputs.
inline constexpr std::size_t max_stored_bytes = std::size_t{16} << 20U;

namespace detail {

struct Format {
    std::string_view name;
    int version;
};

/// Of a value's meaning: spacing, escapes, the order of keys and 5 against 5.0 make no difference.
// NOLINTNEXTLINE(misc-no-recursion): parse_json() bounds the depth
[[nodiscard]] inline std::uint64_t hash_json(const Json& value) {
    if (const auto* text = value.get_ptr<const std::string*>()) return scramble(hash_text(*text));
    if (const auto* members = value.get_ptr<const Json::object_t*>()) {
        std::uint64_t hash = hash_text("{}");
        for (const auto& [key, member] : *members)
            if (key != "checksum") hash += scramble(hash_text(key, hash_json(member)));
        return hash;
    }
    if (const auto* items = value.get_ptr<const Json::array_t*>()) {
        std::uint64_t hash = hash_text("[]");
        for (const Json& item : *items) hash = scramble(hash) + hash_json(item);
        return hash;
    }
    if (value.is_number_integer()) return scramble(value.get<std::uint64_t>() + 1);
    if (const auto* real = value.get_ptr<const double*>();
        real != nullptr && std::abs(*real) <= 0x1p53 && std::floor(*real) == *real)
        return hash_json(static_cast<std::int64_t>(*real));
    return hash_text(value.dump());
}

/// Gives a document the checksum of its contents.
inline void seal(Json& document) { document["checksum"] = to_string(Hash{hash_json(document)}); }

[[nodiscard]] inline Json begin_document(Format format, const Identity& identity) {
    Json document;
    document["format"] = std::string{format.name};
    document["version"] = format.version;
    Json& game = document["game"];
    game["rules"] = identity.rules;
    game["rules_hash"] = to_string(identity.rules_hash);
    if (identity.policies_hash) game["policies_hash"] = to_string(*identity.policies_hash);
    game["rows"] = identity.size.rows;
    game["columns"] = identity.size.columns;
    if (identity.level) game["level"] = *identity.level;
    game["setup_hash"] = to_string(identity.setup_hash);
    return document;
}

/// Writing replaces bytes that are not UTF-8, so the checksum must be of the name as it will be read.
inline void settle_text(Json& name) {
    if (Result<Json, Problems> reread = parse_json(write_json(name), {.bytes = max_stored_bytes}))
        name = std::move(*reread);
}

[[nodiscard]] inline std::string finish_document(Json document) {
    settle_text(document["game"]);
    seal(document);
    return write_json(document);
}

/// The document in a text, if it is of this format, not from a later release, and as it was written.
[[nodiscard]] inline Result<Json, Problems> unseal(std::string_view text, Format format) {
    Result<Json, Problems> document = parse_json(text, {.bytes = max_stored_bytes});
    if (!document) return document;
    const auto text_of = [&](const char* key) {
        const auto found = document->find(key);
        return found != document->end() && found->is_string() ? *found->get_ptr<const std::string*>() : "";
    };
    if (const std::string name = text_of("format"); name != format.name)
        return Problems{{"format", join({"this is not a ", format.name, " file", name.empty() ? "" : ", but ",
                                         name.empty() ? "" : in_quotes(name)})}};
    if (const std::optional<Problem> newer = newer_version(*document, format.version)) return Problems{*newer};
    if (text_of("checksum") != to_string(Hash{hash_json(*document)}))
        return Problems{{"checksum", "it does not fit the contents: the file has been edited or damaged"}};
    return document;
}

[[nodiscard]] inline Hash read_hash(const std::optional<Field>& field) { return {field ? read_digits(*field, 16) : 0}; }
[[nodiscard]] inline std::string read_text(const std::optional<Field>& field) {
    return field ? field->text().value_or("") : "";
}

/// Reads what begin_document() wrote, from a document that unseal() gave: a replay that has no more than that yet.
[[nodiscard]] inline Replay read_heading(const ReadFields& document, Format format) {
    document.skip("format");
    document.skip("checksum");
    int version = 0;
    document.fields().number("version", version, {1, format.version});

    const ReadFields game = document.group("game");
    Identity identity{read_text(game.required("rules")), read_hash(game.required("rules_hash"))};
    game.fields().number("rows", identity.size.rows, {1, max_side});
    game.fields().number("columns", identity.size.columns, {1, max_side});
    if (const std::optional<Field> level = game.optional("level")) identity.level = read_text(level);
    identity.setup_hash = read_hash(game.required("setup_hash"));
    if (const std::optional<Field> policies = game.optional("policies_hash"))
        identity.policies_hash = read_hash(policies);
    return {.game = std::move(identity), .rules_version = version == 1 ? 1 : newest_rules};
}

/// Never replaces a file with one that could not be loaded.
[[nodiscard]] inline Problems store(const std::filesystem::path& path, std::string_view text) {
    if (text.size() > max_stored_bytes) return {too_large(max_stored_bytes)};
    return replace_file(path, text);
}

} // namespace detail
} // namespace match3
