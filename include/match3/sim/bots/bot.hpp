#pragma once

#include <match3/play/hint.hpp>

#include <concepts>

namespace match3 {

/// A player. `choose` gets a settled game that has a legal action, and returns one. All its chance must come
/// from `random`. A batch copies the bot afresh for each game, so it may keep notes between moves.
template <class T, class G>
concept Bot = AnyGame<G> && std::copy_constructible<T> && requires(T bot, const G& game, Random& random) {
    { bot.choose(game, random) } -> std::same_as<Action>;
};

/// Plays any legal action, each as likely as the next.
struct RandomBot {
    template <AnyGame G> [[nodiscard]] constexpr Action choose(const G& game, Random& random) const {
        const Action action = random.pick(game.legal_actions());
        return detail::direction_matters(game, action) && random.below(2) == 0 ? detail::reversed(action) : action;
    }
};

} // namespace match3
