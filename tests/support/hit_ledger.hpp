#pragma once

#include "plain_board.hpp"

#include <match3/play/detail/processor.hpp>

#include <algorithm>
#include <variant>
#include <vector>

namespace match3::test {

/// Works out from matches, effects and pops which obstacles must lose a point, and holds the events to that.
class HitLedger {
public:
    /// Call it with each event before the board has taken it.
    void hear(const Event& any, const PlainBoard& board, Verdict& verdict) {
        std::visit(Overloaded{
                       [&](const event::Matched& matched) { expect_match(matched.match, board); },
                       [&](const event::CellHit& hit) { expect_effect(hit, board); },
                       [&](const event::Popped& pop) { expect_pop(pop, board, verdict); },
                       [&](const event::Lit& lit) { expect_lighting(lit.at, board); },
                       [&](const event::ComboFired& combo) { piercing_ = combo.name == "colour+colour"; },
                       [&](const event::SpecialFired&) { piercing_ = false; },
                       [&](const event::Moved& moved) { plain_round_ = plain_round_ && !moved.status; },
                       [&](const event::BoosterUsed& used) { plain_round_ = plain_round_ && !used.status; },
                       [&](const event::ObstacleHit& hit) { explain({hit.at, hit.layer}, board, verdict); },
                       [&](const event::ObstacleDestroyed& end) { explain({end.at, end.layer}, board, verdict); },
                       [](const auto&) {},
                   },
                   any);
        if (!std::holds_alternative<event::CellHit>(any) && !std::holds_alternative<event::ComboFired>(any))
            piercing_ = false;
    }

    void begin(Step step) {
        if (step != Step::score) return;
        plain_round_ = true;
        owed_by_matches_.clear();
        worn_.clear();
    }

    /// After an input, for which `step` is none, or a step.
    void end(Step step, Verdict& verdict) {
        for (const Hit& hit : owed_) verdict.expect(false, "an effect or pop has spared the obstacle", hit.at);
        owed_.clear();
        allowed_.clear();
        spent_.clear();
        if (step != Step::matches || !plain_round_) return;
        for (const Hit& hit : owed_by_matches_)
            verdict.expect(has(worn_, hit), "a match has spared the obstacle", hit.at);
        for (const Hit& hit : worn_) verdict.expect(has(owed_by_matches_, hit), "no match reaches the hit", hit.at);
    }

private:
    struct Hit {
        Position at;
        Layer layer;
        friend bool operator==(const Hit&, const Hit&) = default;
    };
    using Hits = std::vector<Hit>;

    template <class T> static bool has(const std::vector<T>& list, const T& item) {
        return std::find(list.begin(), list.end(), item) != list.end();
    }
    static bool take(Hits& hits, const Hit& hit) {
        const auto found = std::find(hits.begin(), hits.end(), hit);
        if (found == hits.end()) return false;
        hits.erase(found);
        return true;
    }
    static void add_if_damaged(Hits& hits, const PlainBoard& board, const Hit& hit, bool Damage::* source) {
        const Obstacle* type = board.obstacle(hit.at, hit.layer);
        if (type != nullptr && type->damaged_by.*source) hits.push_back(hit);
    }

    void expect_match(const Match& match, const PlainBoard& board) {
        for (const Position at : match) {
            add_if_damaged(owed_by_matches_, board, {at, board[at].cover ? Layer::cover : Layer::floor},
                           &Damage::match);
            for (const Position next : neighbours_of(at)) {
                // Whether it leaves before the match pops depends on the step in which that does.
                if (board.is_at_its_exit(next) && board.obstacle(next, Layer::occupant)->damaged_by.beside)
                    plain_round_ = false;
                add_if_damaged(owed_by_matches_, board, {next, board[next].cover ? Layer::cover : Layer::occupant},
                               &Damage::beside);
            }
        }
    }

    void expect_effect(const event::CellHit& hit, const PlainBoard& board) {
        plain_round_ = false;
        const Mirror::Cell cell = board[hit.at];
        const bool pops = !cell.piece.is_empty() && !cell.cover;
        // The pop of a special that is firing was the hit on its own cell.
        Hits& hits = hit.at == hit.source || has(spent_, hit.at) ? allowed_ : owed_;
        add_if_damaged(hits, board, {hit.at, Layer::cover}, &Damage::effect);
        if (piercing_ || !cell.cover) add_if_damaged(hits, board, {hit.at, Layer::occupant}, &Damage::effect);
        if (piercing_ ? !pops : cell.id == PieceId::none && !cell.cover)
            add_if_damaged(hits, board, {hit.at, Layer::floor}, &Damage::effect);
    }

    void expect_pop(const event::Popped& pop, const PlainBoard& board, Verdict& verdict) {
        verdict.expect(!board[pop.at].cover, "a piece has popped under a cover", pop.at);
        if (board.obstacle(pop.at, Layer::rider) != nullptr) owed_.push_back({pop.at, Layer::rider});
        if (pop.cause != Cause::match) add_if_damaged(owed_, board, {pop.at, Layer::floor}, &Damage::effect);
        if (pop.cause == Cause::action) spent_.push_back(pop.at);
    }
    /// Lighting counts as a pop, but its event does not give the cause.
    void expect_lighting(Position at, const PlainBoard& board) {
        if (board.obstacle(at, Layer::rider) != nullptr) owed_.push_back({at, Layer::rider});
        add_if_damaged(allowed_, board, {at, Layer::floor}, &Damage::effect);
    }

    /// A hit that no effect or pop explains must be this round's one point to matches.
    void explain(const Hit& hit, const PlainBoard& board, Verdict& verdict) {
        if (take(owed_, hit) || take(allowed_, hit)) return;
        const Obstacle* type = board.obstacle(hit.at, hit.layer);
        verdict.expect(type != nullptr && (type->damaged_by.match || type->damaged_by.beside),
                       "nothing explains the hit", hit.at);
        verdict.expect(!has(worn_, hit), "one round's matches have taken two points", hit.at);
        worn_.push_back(hit);
    }

    /// Hits that must, and hits that may, come before the input or step is over.
    Hits owed_;
    Hits allowed_;
    std::vector<Position> spent_;
    bool piercing_ = false;
    Hits owed_by_matches_;
    Hits worn_;
    /// Whether the matches that were scored are all that has touched the board in this round.
    bool plain_round_ = false;
};

} // namespace match3::test
