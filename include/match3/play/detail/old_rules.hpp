#pragma once

namespace match3::detail {

/// Where the rules of version 1 replays differ from today's. Only verify() turns these on, for as long as it plays
/// such a replay. They are no part of a game's state, and no save holds them.
struct OldRules {
    /// A level that acts by itself takes moves and boosters in mid-cascade.
    bool moves_need_not_wait : 1 = false;
    /// Two like pieces can be swapped while they are in a match.
    bool like_pieces_swap : 1 = false;
    /// On a level, a tie between left and right is not drawn.
    bool ties_go_one_way : 1 = false;
    /// What should leave by an exit can fall past it, and enter where it reaches none.
    bool exits_can_be_missed : 1 = false;
    /// Random pieces can match before the first move.
    bool opening_can_match : 1 = false;
    /// A game goes on when one of its goals has become impossible.
    bool hopeless_games_go_on : 1 = false;
    /// Some boosters are spent although they do nothing.
    bool boosters_can_be_wasted : 1 = false;
    /// Specials and covers can keep a cascade going for ever.
    bool cascades_can_be_fed : 1 = false;

    [[nodiscard]] static constexpr OldRules of_version_1() { return {true, true, true, true, true, true, true, true}; }
    friend constexpr bool operator==(OldRules, OldRules) = default;
};

} // namespace match3::detail
