#pragma once

#include <match3/level/level_game.hpp>
#include <match3/level/recording/replay.hpp>
#include <match3/play/state/state_hash.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

// Recordings from version 1, which were made under the rules that OldRules switches back on.
namespace match3::detail {

[[nodiscard]] inline bool ends_under_old_rules(const Replay& replay) {
    return replay.rules_version == 1 &&
           std::none_of(replay.inputs.begin(), replay.inputs.end(),
                        [](const Input& input) { return input.type == Input::Type::new_rules; });
}

/// Makes a level that has just been dealt, or has just settled after that, into what version 1 would have made of its
/// seed. Any other game stays as it is.
template <AnyGame G> void start_under_old_rules(G& game) {
    const Seed seed = game.settings().seed;
    G fresh = game;
    const bool is_level = AnyLevelGame<G> && fresh.restart(seed);
    const bool is_dealt = is_level && state_hash(fresh) == state_hash(game);
    if (is_level) fresh.settle();
    const bool has_opened = is_level && !is_dealt && state_hash(fresh) == state_hash(game);

    game.play_by(OldRules::of_version_1());
    if (is_dealt || has_opened) game.restart(seed);
    if (has_opened) game.settle();
}

/// What a move in mid-cascade would keep from happening, if anything. `waited` is the game once it has settled instead.
template <AnyLevelGame G> [[nodiscard]] std::optional<std::string_view> held_back(const G& waited) {
    if (waited.outcome() == Outcome::countdown_expired) return "a countdown";
    if (waited.outcome() == Outcome::won) return std::nullopt;
    const Blueprint& level = waited.stage().level();
    if (waited.stage().obstacles().where(level, [](const Obstacle& type) { return type.spreads; }).any())
        return "a creeper";
    for (std::size_t supply = 0; supply < level.supplies.size(); ++supply)
        if (is_due(level, waited.stage().state(), supply)) return "a supply";
    return std::nullopt;
}

} // namespace match3::detail
