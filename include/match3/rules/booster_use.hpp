#pragma once

#include <match3/play/detail/moves_and_time.hpp>
#include <match3/rules/booster_list.hpp>
#include <match3/rules/shot.hpp>

#include <cstddef>

namespace match3 {

/// What a booster can do: all that a Shot from the cell aimed at can, and more.
template <class Chain> class BoosterUse : public Shot<Chain> {
public:
    constexpr BoosterUse(Chain& chain, Action aim, MovesAndTime& allowance)
        : Shot<Chain>{chain, {aim.from}}, aim_{aim}, allowance_{&allowance} {}

    [[nodiscard]] constexpr Action aim() const { return aim_; }

    /// Exchanges the two cells of a booster that aims at two neighbours.
    constexpr void exchange() const {
        this->table().exchange(aim_.from, aim_.to);
        detail::emit(this->chain().sink(), event::Exchanged{aim_.from, aim_.to});
    }
    constexpr void shuffle() const { this->table().shuffle(ShuffleCause::booster, this->chain().sink()); }
    constexpr void add_moves(int count) const { allowance_->add_moves(count); }
    constexpr void add_time(Duration time) const { allowance_->add_time(time); }

private:
    Action aim_;
    MovesAndTime* allowance_;
};

namespace detail {

/// Calls `visit.operator()<Booster>()` for the booster with that id.
template <class Rules, class Visit> constexpr void with_booster(BoosterId id, Visit visit) {
    std::size_t index = 0;
    for_each_type<typename Rules::Boosters>([&]<class B>() {
        if (index++ == static_cast<std::size_t>(id)) visit.template operator()<B>();
    });
}

template <class Game> constexpr Status check_booster_use(const Game& game, BoosterId id, Action aim) {
    const auto& boosters = boosters_of<typename Game::Rules>;
    if (static_cast<std::size_t>(id) >= boosters.size()) return Reason::unknown_booster;
    const BoosterInfo& booster = boosters[static_cast<std::size_t>(id)];
    Status status = game.session().admits(booster.averts);
    if (!status) return status;
    if (game.is_paused()) return Reason::paused;
    if (game.stock(id) == 0) return Reason::out_of_stock;
    // What it did to the board would count as the move's doing. More moves or time can do no such harm.
    if (game.processor().must_wait() && game.session().allowance.unsettled_moves > 0 &&
        booster.averts == Outcome::undecided)
        return Reason::must_wait;
    if (booster.aim == Aim::cell) {
        if (!game.size().contains(aim.from)) return Reason::off_board;
        if (game.processor().scored_cells().contains(aim.from)) return Reason::already_matched;
    }
    if (booster.aim == Aim::two_neighbours) status = game.processor().check_cells(Action::swap(aim.from, aim.to));
    if (status) with_booster<typename Game::Rules>(id, [&]<class B>() { status = B::check(game, aim); });
    return status;
}

template <class Chain> constexpr void fire_booster(BoosterId id, Action aim, Chain& chain, MovesAndTime& allowance) {
    with_booster<typename Chain::Rules>(id, [&]<class B>() {
        // Only what was checked reaches the booster.
        const Action checked =
            B::aim == Aim::two_neighbours ? aim : Action::tap(B::aim == Aim::cell ? aim.from : Position{});
        BoosterUse<Chain> use{chain, checked, allowance};
        B::fire(use);
    });
}

} // namespace detail
} // namespace match3
