#pragma once

#include <match3/level/compile/supplies.hpp>
#include <match3/level/flow/reach.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace match3::detail {

/// What could happen on a board at best. Every answer errs on the side of hope, so that a level is refused only
/// for what is certain; how hard the rest is, is a question for the simulator.
class Feasibility {
public:
    Feasibility(const Blueprint& level, const RuleFacts& rules) : level_{level}, rules_{rules} {}

    /// Whether any state of the board has a legal action.
    [[nodiscard]] bool has_room_for_a_move() const {
        bool found = count_pieces([](Piece piece) { return piece.is_special(); }) > 0;
        for_each_position(level_.size, [&](Position corner) {
            found = found || can_complete(corner, {1, 3}) || can_complete(corner, {3, 1}) ||
                    (rules_.matching.squares_match && can_complete(corner, {2, 2}));
        });
        return found && (has_spawner(level_) || count_dealt() + count_pieces([](Piece) { return true; }) > 0);
    }

    /// Nothing if there is no end to them.
    [[nodiscard]] std::optional<std::int64_t> most_pieces(Colour colour) const {
        const bool offered = level_.palette.offers(colour);
        if (offered && has_spawner(level_)) return std::nullopt;
        const std::int64_t pieces = count_pieces([&](Piece piece) { return offered || piece.colour == colour; }) +
                                    (offered ? count_dealt() : 0);
        return most_pops(pieces, rules_.coloured());
    }

    /// Whether the obstacle of this type in a cell could be destroyed or collected.
    [[nodiscard]] bool can_remove(const Obstacle& type, Position at) const {
        const Blueprint::Cell& cell = level_[at];
        if (type.layer == Layer::cover) return !cell.cover || !is_permanent(level_[cell.cover.type]);
        // A combo may hit every layer at once.
        if (!rules_.matching.combos.empty() && type.damaged_by.effect) return true;
        if (is_shut(at) || is_indestructible(type)) return false;
        return type.layer == Layer::rider || type.damaged_by != Damage{} || can_reach_exit(at);
    }

    /// How many of a supply could enter before the moves run out, and then be destroyed or collected.
    [[nodiscard]] int most_removed(const Blueprint::Supply& supply) const {
        bool removable = false;
        for_each_position(level_.size, [&](Position cell) {
            removable = removable || (level_[cell].spawner && can_remove(level_[supply.obstacle.type], cell));
        });
        if (!removable) return 0;
        if (!level_.limit.moves || has_extra_moves()) return supply.total;
        // One that is due after a move enters with the next move's refill.
        const int in_time = (*level_.limit.moves - 1) / supply.interval;
        return in_time < supply.total ? in_time : supply.total;
    }

private:
    using Cells = CellSet<max_side, max_side>;

    [[nodiscard]] bool is_shut(Position at) const {
        return !level_.size.contains(at) || detail::is_shut(level_, level_[at]);
    }

    [[nodiscard]] bool has_extra_moves() const {
        for (const BoosterCount& stock : level_.boosters)
            for (const BoosterInfo& booster : rules_.boosters)
                if (booster.name == stock.booster && booster.averts == Outcome::out_of_moves && stock.count > 0)
                    return true;
        return false;
    }

    [[nodiscard]] std::int64_t count_dealt() const {
        std::int64_t count = 0;
        for (const Blueprint::Cell& cell : level_.cells) count += cell.dealt ? 1 : 0;
        return count;
    }
    /// Among the fixed and the scripted pieces.
    template <class Test> [[nodiscard]] std::int64_t count_pieces(Test test) const {
        std::int64_t count = 0;
        for (const Blueprint::Cell& cell : level_.cells) count += !cell.piece.is_empty() && test(cell.piece) ? 1 : 0;
        for (const auto& column : level_.script)
            for (const Piece piece : column) count += !piece.is_empty() && test(piece) ? 1 : 0;
        return count;
    }

    static constexpr std::array<Position, 4> neighbours(Position at) {
        return {{{at.row - 1, at.column}, {at.row + 1, at.column}, {at.row, at.column - 1}, {at.row, at.column + 1}}};
    }

    /// Whether pieces could fill a rectangle, the last of them by a swap from outside it.
    [[nodiscard]] bool can_complete(Position corner, Size shape) const {
        bool open = true;
        bool has_way_in = false;
        for_each_position(shape, [&](Position offset) {
            const Position cell{corner.row + offset.row, corner.column + offset.column};
            open = open && !is_shut(cell);
            for (const Position next : neighbours(cell))
                has_way_in = has_way_in ||
                             (!shape.contains({next.row - corner.row, next.column - corner.column}) && !is_shut(next));
        });
        return open && has_way_in;
    }

    [[nodiscard]] bool can_reach_exit(Position start) const {
        if (!leading_to_an_exit_) leading_to_an_exit_ = Reach<Cells>{level_}.leading_to_an_exit();
        return leading_to_an_exit_->contains(start);
    }

    const Blueprint& level_;
    const RuleFacts& rules_;
    /// Worked out when it is first needed, which on most levels is never.
    mutable std::optional<Cells> leading_to_an_exit_{};
};

} // namespace match3::detail
