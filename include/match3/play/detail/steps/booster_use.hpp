#pragma once

#include <match3/play/detail/steps/turn_end.hpp>
#include <match3/rules/booster_list.hpp>

#include <cstddef>

namespace match3::detail {

/// What a booster can do: all that a Shot from the cell aimed at can, and more.
template <class Chain> class BoosterUse : public Shot<Chain> {
public:
    constexpr BoosterUse(Chain& chain, Action aim, MovesAndTime& allowance)
        : Shot<Chain>{chain, {aim.from}}, aim_{aim}, allowance_{&allowance} {}

    [[nodiscard]] constexpr Action aim() const { return aim_; }

    /// Exchanges the two cells of a booster that aims at two neighbours.
    constexpr void exchange() const {
        this->state().grid.exchange(aim_.from, aim_.to);
        this->state().follow_exchange(aim_.from, aim_.to);
        this->chain().sink()(event::Exchanged{aim_.from, aim_.to});
    }

    constexpr void shuffle() const { shuffle_board(this->state(), ShuffleCause::booster, this->chain().sink()); }
    constexpr void add_moves(int count) const { allowance_->add_moves(count); }
    constexpr void add_time(Duration time) const { allowance_->add_time(time); }

private:
    Action aim_;
    MovesAndTime* allowance_;
};

/// Calls `visit(booster)` with the policy that has that id.
template <AnyBoardState Board, class Visit> constexpr void with_booster(const Board& board, BoosterId id, Visit visit) {
    std::size_t index = 0;
    for_each_type<typename Board::Rules::Boosters>([&]<class B>() {
        if (index++ == static_cast<std::size_t>(id)) visit(board.template policy<B>());
    });
}

/// What the game checks before it asks the booster itself.
template <AnyGameState State> constexpr Status check_booster_use(const State& game, BoosterId id, Action aim) {
    const auto& boosters = boosters_of<typename State::Rules>;
    const auto index = static_cast<std::size_t>(id);
    if (index >= boosters.size()) return Reason::unknown_booster;
    const BoosterInfo& booster = boosters[index];
    if (const Status status = game.admits(booster.averts); !status) return status;
    if (game.cascade.paused) return Reason::paused;
    if (game.inventory[index] == 0) return Reason::out_of_stock;
    // What it did to the board would count as the move's doing. More moves or time can do no such harm.
    if (game.must_wait() && game.session.allowance.unsettled_moves > 0 && booster.averts == Outcome::undecided)
        return Reason::must_wait;

    if (booster.aim == Aim::two_neighbours) return check_cells(game, Action::swap(aim.from, aim.to));
    if (booster.aim == Aim::nothing) return {};
    if (!game.board.size().contains(aim.from)) return Reason::off_board;
    return game.scored_cells().contains(aim.from) ? Reason::already_matched : Reason::none;
}

/// Uses a booster that has passed its checks.
template <AnyGameState State>
MATCH3_NOINLINE constexpr void spend_booster(State& game, BoosterId id, Action aim, SinkRef sink) {
    const auto index = static_cast<std::size_t>(id);
    --game.inventory[index];
    game.cascade.outcome = Outcome::undecided;
    // Only what was checked reaches the booster.
    const Aim target = boosters_of<typename State::Rules>[index].aim;
    const Action checked =
        target == Aim::two_neighbours ? aim : Action::tap(target == Aim::cell ? aim.from : Position{});
    intervene(game, sink, [&]<class Chain>(Chain& chain) {
        BoosterUse<Chain> use{chain, checked, game.session.allowance};
        with_booster(game.board, id, [&](const auto& booster) { booster.fire(use); });
    });
    if (!game.is_running()) end_turn_apart(game, sink);
}

/// A booster that undoes one loss is no use if another follows at once.
template <AnyGameState State>
[[nodiscard]] MATCH3_NOINLINE constexpr Status check_revival(const State& game, BoosterId id, Action aim) {
    State trial = game;
    spend_booster(trial, id, aim, {});
    switch (trial.cascade.outcome) {
    case Outcome::undecided:
    case Outcome::won: return {};
    case Outcome::out_of_moves: return Reason::no_moves_left;
    case Outcome::out_of_time: return Reason::time_up;
    case Outcome::no_move_possible: return Reason::no_move_possible;
    default: return Reason::game_over;
    }
}

} // namespace match3::detail
