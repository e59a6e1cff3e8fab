#pragma once

#include <match3/sim/bots/bot_choice.hpp>
#include <match3/sim/bots/greedy_bot.hpp>
#include <match3/sim/bots/overtime.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace match3 {

/// Monte Carlo search by successive halving. It takes the actions that GreedyBot rates highest, plays each out
/// on futures of its own making, drops the worse half, and repeats. It aims to win soon, whatever the limit is.
struct SearchBot {
    /// About how many playouts it spends on a move. A playout is the action and a greedy reply.
    int budget = default_budget;

    template <AnyGame G> [[nodiscard]] Action choose(const G& game, Random& random) const {
        const G root = detail::without_limit(game.reseeded(Seed{random.next()}));
        Shortlist list;
        detail::rate_actions(root, [&](const detail::RatedAction& rated) { list.offer(rated); });

        // Each round gets an equal share of the budget, which must give every action a playout in the first.
        while (list.size > 1 && static_cast<int>(list.size) * rounds_for(list.size) > budget) --list.size;
        const int rounds = rounds_for(list.size);
        for (; list.size > 1; list.size = (list.size + 1) / 2) {
            for (int future = budget / rounds / static_cast<int>(list.size); future > 0; --future) {
                // All actions meet the same future, so that luck cancels out between them.
                const Seed seed{random.next()};
                for (std::size_t i = 0; i < list.size; ++i)
                    list.entries[i].total += play_out(root.reseeded(seed), list.entries[i].rated.action);
            }
            for (std::size_t i = 1; i < list.size; ++i)
                list.raise(i, [](const Entry& a, const Entry& b) { return a.total > b.total; });
        }
        return list.entries[0].rated.action;
    }

private:
    struct Entry {
        detail::RatedAction rated{};
        std::int64_t total = 0;
    };

    /// The best actions, best first. Ties keep their order, which std::sort would leave to the vendor.
    struct Shortlist {
        std::array<Entry, 8> entries{};
        std::size_t size = 0;

        void offer(const detail::RatedAction& rated) {
            if (size == entries.size() && rated.merit <= entries.back().rated.merit) return;
            size += size < entries.size() ? 1U : 0U;
            entries[size - 1] = {rated};
            raise(size - 1, [](const Entry& a, const Entry& b) { return a.rated.merit > b.rated.merit; });
        }
        template <class Better> void raise(std::size_t index, Better better) {
            for (; index > 0 && better(entries[index], entries[index - 1]); --index)
                std::swap(entries[index], entries[index - 1]);
        }
    };

    static constexpr int rounds_for(std::size_t actions) { return static_cast<int>(std::bit_width(actions - 1)); }

    template <AnyGame G> static std::int64_t play_out(G game, Action action) {
        constexpr std::int64_t decisive = 100 * detail::goal_thousandth;
        constexpr int moves = 2;
        const bool has_goals = game.state().board.effort_left() > 0;
        for (int move = 0; move < moves; ++move) {
            game.play(move == 0 ? action : *hint(game));
            game.settle();
            if (game.outcome() == Outcome::won) return decisive * (moves + 1 - move);
            if (game.is_over()) return -100 * decisive;
            if (game.legal_actions().empty()) break;
        }
        if (!has_goals) return game.score();
        return detail::position_value(game.grid(), game.state().board.effort_left()) -
               game.state().board.danger().threat;
    }
};

} // namespace match3
