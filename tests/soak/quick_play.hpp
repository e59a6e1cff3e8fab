#pragma once

#include "workloads.hpp"

#include <support/random_player.hpp>

#include <optional>
#include <string>
#include <string_view>

// Play without events, checked after every turn by what takes only a few operations on cell sets.
namespace match3::soak {

template <AnyLevelGame G> std::optional<std::string_view> level_fault(const G& game) {
    const auto& obstacles = game.stage().obstacles;
    const auto anything = game.grid().occupied() | obstacles.floors() | obstacles.occupants() | obstacles.covers();
    if ((anything - game.stage().flow.cells()).any()) return "something rests in a gap or wall";
    if (obstacles.occupants().intersects(game.grid().occupied())) return "an occupant shares its cell with a piece";
    if ((obstacles.riders() - game.grid().coloured()).any()) return "a rider has no coloured piece";
    if (game.state().board.goals().are_met() != (game.outcome() == Outcome::won)) return "the outcome belies the goals";
    return std::nullopt;
}

template <AnyGame G> std::optional<std::string_view> fault_at_rest(const G& game, const Statistics& before) {
    if (game.is_processing()) return "the board has not settled";
    if (game.state().board.matches().any()) return "the board is at rest with a match";
    if (game.state().board.is_in_motion()) return "the board is at rest with a cell that could be filled";
    if (game.state().board.delayed.lit().any()) return "the board is at rest with a lit piece";
    if (game.legal_actions().empty() != game.is_over()) return "a game must have an action exactly until it is over";
    if (game.score() < before.score || game.statistics().pops < before.pops) return "a count has fallen";
    if (game.moves_left() == 0 && !game.is_over()) return "the game goes on without moves";
    if constexpr (AnyLevelGame<G>)
        return level_fault(game);
    else
        return std::nullopt;
}

/// One turn in eight has boosters, time and input in mid-cascade. Stops early if the game ends.
template <AnyGame G> Played play_quickly(G& game, Random& random, int most_turns) {
    NoEvents none;
    Statistics before = game.statistics();
    for (int turns = 0;; ++turns) {
        game.settle();
        if (const auto fault = fault_at_rest(game, before))
            return std::string{*fault} + "\n  board: " + to_string(game.grid(), '/', game.size());
        if (turns == most_turns || game.is_over()) return turns;
        before = game.statistics();
        if (const Status status = game.play(random.pick(game.legal_actions())); !status)
            return "a listed action was refused: " + std::string{status.message()};
        if (random.below(8) != 0) continue;
        for (int steps = random.below(12); steps > 0; --steps) game.step();
        test::give_random_input(game, random, none);
    }
}

} // namespace match3::soak
