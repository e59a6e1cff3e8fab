#pragma once

#include <match3/level/level_stage.hpp>
#include <match3/play/game.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace match3 {

/// A game of any level that fits in `Rows` × `Cols`. One seed gives the same game whatever that capacity is.
template <int Rows, int Cols, RuleSet Rules>
using LevelGame = Game<Rows, Cols, Rules, ScriptedPieces, LevelStage<Rows, Cols>>;

template <class T>
concept AnyLevelGame = AnyGame<T> && requires(const T& game) {
    { game.stage().level() } -> std::same_as<const Blueprint&>;
};

namespace detail {

/// All of a level but its pieces.
template <AnyLevelGame G> MATCH3_NOINLINE typename G::State::Board empty_board_of(const Blueprint& level) {
    return {.palette = level.palette,
            .source = ScriptedPieces{level.script},
            .stage = LevelStage<G::Board::rows, G::Board::columns>{level}};
}

} // namespace detail

/// The settings that a level asks for. Change them to lift its limit, say, or leave out the end bonus.
[[nodiscard]] inline Settings settings_of(const Blueprint& level, Seed seed) {
    return {.seed = seed, .colours = level.palette.colours(), .limit = level.limit};
}

/// Deals a level under the given rules, with the level's boosters in the inventory. It has the level's colours, and
/// the level's limit unless `settings` give one.
template <int Rows, int Cols, RuleSet Rules>
Result<LevelGame<Rows, Cols, Rules>> deal_level(const Blueprint& level, Settings settings) {
    if (level.size.rows > Rows || level.size.columns > Cols) return Error{Reason::level_too_large};
    for (int row = 0; row < level.size.rows; ++row)
        for (int column = 0; column < level.size.columns; ++column)
            if (!has_piece<Rules>(level[{row, column}].piece))
                return Error{Reason::foreign_piece, Position{row, column}};
    settings.colours = level.palette.colours();
    // A caller may have changed part of the default limit without replacing it. Only what is untouched gives way.
    if (const Limit given = settings.limit; given.is_default && given.time == Settings{}.limit.time)
        settings.limit = {given.moves ? given.moves : level.limit.moves, level.limit.time};
    using G = LevelGame<Rows, Cols, Rules>;
    auto game = G::deal(settings, detail::empty_board_of<G>(level));
    if (!game) return game;
    for (const auto& [name, count] : level.boosters) {
        const auto booster = find_booster<Rules>(name);
        if (!booster) return Error{Reason::unknown_booster};
        if (const Status given = game->give(*booster, count); !given) return Error{given.reason()};
    }
    return game;
}

/// The points, pieces or obstacles that one of the level's goals still needs; 0 if there is no such goal.
template <AnyLevelGame G> [[nodiscard]] std::int64_t remaining(const G& game, int goal) {
    const auto index = static_cast<std::size_t>(goal);
    return index < game.stage().level().goals.size() ? game.state().board.goals().remaining(index) : 0;
}

/// 0 unless the level is won. Then one for each of its star scores reached, and at least one; three if it has none.
template <AnyLevelGame G> [[nodiscard]] int stars(const G& game) {
    if (game.outcome() != Outcome::won) return 0;
    const auto& scores = game.stage().level().stars;
    if (!scores) return 3;
    return 1 + (game.score() >= (*scores)[1] ? 1 : 0) + (game.score() >= (*scores)[2] ? 1 : 0);
}

} // namespace match3
