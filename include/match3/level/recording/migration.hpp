#pragma once

#include <match3/level/level_game.hpp>
#include <match3/level/recording/identity.hpp>
#include <match3/play/playable.hpp>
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
template <Playable G> void start_under_old_rules(G& game) {
    const Seed seed = game.settings().seed;
    G fresh = game;
    const bool is_level = identity_of(game).level && fresh.restart(seed);
    const bool is_dealt = is_level && state_hash(fresh) == state_hash(game);
    if (is_level) fresh.settle();
    const bool has_opened = is_level && !is_dealt && state_hash(fresh) == state_hash(game);

    game.play_by(OldRules::of_version_1());
    if (is_dealt || has_opened) game.restart(seed);
    if (has_opened) game.settle();
}

/// Whether a move now would come before the level has acted on the one before, as version 1 allowed.
template <AnyGame G> [[nodiscard]] bool move_would_be_hasty(const G& game) {
    const auto& state = game.state();
    return game.old_rules().moves_need_not_wait && state.board.acts_by_itself() &&
           state.session.allowance.unsettled_moves > 0;
}

/// What such a move would keep from happening, if anything. `waited` is the game once it has settled instead.
template <AnyGame G> [[nodiscard]] std::optional<std::string_view> held_back([[maybe_unused]] const G& waited) {
    if constexpr (AnyLevelGame<G>) {
        if (waited.outcome() == Outcome::countdown_expired) return "a countdown";
        if (waited.outcome() == Outcome::won) return std::nullopt;
        const auto& stage = waited.stage();
        if (stage.obstacles.spreaders().any()) return "a creeper";
        for (std::size_t supply = 0; supply < stage.supplies.size(); ++supply)
            if (stage.supplies.is_due(supply, stage.obstacles.of_type(stage.supplies[supply].obstacle.type).size()))
                return "a supply";
    }
    return std::nullopt;
}

} // namespace match3::detail
