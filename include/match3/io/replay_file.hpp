#pragma once

#include <match3/hide_macros.inc>

#include <match3/io/level_json.hpp>
#include <match3/io/recording_json.hpp>
#include <match3/level/recorded.hpp>
#include <match3/level/verify.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The replay file, which docs/formats.md describes.
namespace match3 {

namespace detail {
inline constexpr Format replay_format{"match3-replay", 2};

void list_claims(auto& replay, const auto& fields) {
    list_settings(replay.settings, fields.group("settings"));
    fields.number("score", replay.score, score_bounds);
    fields.choice("outcome", replay.outcome, outcome_names);
}
} // namespace detail

[[nodiscard]] inline std::string write_replay(const Replay& replay, const std::optional<Level>& level = {}) {
    Json document = detail::begin_document(detail::replay_format, replay.game);
    detail::list_claims(replay, detail::fields_into(document));
    if (level) detail::settle_text(document["level"] = level_to_json(*level));
    detail::write_recording(replay, document);
    return detail::finish_document(std::move(document));
}

/// Checks only the form. Whether the game is true is for verify().
inline Result<ReplayFile, Problems> read_replay(std::string_view text) {
    const Result<Json, Problems> json = detail::unseal(text, detail::replay_format);
    if (!json) return json.error();
    Report report;
    detail::Reading reading{report};
    const detail::ReadFields document{reading, Field{*json, report}};
    ReplayFile file{detail::read_heading(document, detail::replay_format)};
    detail::list_claims(file.replay, document.fields());
    if (const std::optional<Field> level = document.optional("level"))
        file.level = detail::copied_level_from_json(*level);
    detail::read_recording(document, report, file.replay);
    reading.report_keys_left();
    if (!report.empty()) return report.problems();
    return file;
}

/// Returns no problems if the file was written. A crash or a full disk leaves the previous one.
[[nodiscard]] inline Problems save_replay(const std::filesystem::path& path, const Replay& replay,
                                          const std::optional<Level>& level = {}) {
    return detail::store(path, write_replay(replay, level));
}

inline Result<ReplayFile, Problems> load_replay(const std::filesystem::path& path) {
    const Result<std::string, Problems> text = read_file(path, max_stored_bytes);
    if (!text) return text.error();
    return read_replay(*text);
}

} // namespace match3

#include <match3/restore_macros.inc>
