#pragma once

#include "plain_board.hpp"

#include <match3/level/level_game.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <variant>

namespace match3::test {

/// Follows the random pieces until the first input, and holds that none of them matches.
class OpeningLedger {
public:
    OpeningLedger() = default;
    /// `board` is the game's.
    template <AnyLevelGame G>
    OpeningLedger(const G& game, const PlainBoard& board)
        : script_{game.state().board.source}, is_open_{game.stage().opening.is_running} {
        for (const Position at : game.grid().coloured() - game.stage().opening.by_design)
            by_chance_.insert(board[at].id);
    }

    /// Call it with each event once the board has taken it.
    void hear(const Event& any, const PlainBoard& board, Verdict& verdict) {
        if (!is_open_) return;
        std::visit(Overloaded{
                       [&](const event::Moved& moved) { is_open_ = !moved.status; },
                       [&](const event::BoosterUsed& used) { is_open_ = !used.status; },
                       [&](const event::ProcessingFinished&) { is_open_ = false; },
                       [&](const event::Shuffled&) { is_open_ = false; },
                       [&](const event::Spawned& piece) {
                           if (script_.next(piece.at).is_empty()) by_chance_.insert(board[piece.at].id);
                       },
                       [&](const event::Matched& matched) {
                           for (const Position at : matched.match)
                               verdict.expect(!by_chance_.contains(board[at].id) || has_no_choice(board, matched.match),
                                              "a random piece has matched before the first move", at);
                       },
                       [&](const event::Converted& piece) {
                           verdict.expect(by_chance_.contains(board[piece.at].id),
                                          "the opening has changed a piece of the designer's", piece.at);
                       },
                       [](const auto&) {},
                   },
                   any);
    }

    /// From its last round on, a cascade loses whatever matches.
    void close() { is_open_ = false; }

private:
    /// Whether a random piece of the match would be in a run whatever its colour.
    [[nodiscard]] bool has_no_choice(const PlainBoard& board, const Match& match) const {
        return std::any_of(match.begin(), match.end(), [&](Position at) {
            bool trapped = by_chance_.contains(board[at].id);
            for (int number = 1; number <= max_colours; ++number)
                if (const Colour colour = nth_colour(number); board.level.palette.offers(colour))
                    trapped = trapped && board.would_match(at, colour);
            return trapped;
        });
    }

    /// The game's own, since a reseeded game has forgotten its level's.
    ScriptedPieces script_;
    std::set<PieceId> by_chance_;
    bool is_open_ = false;
};

} // namespace match3::test
