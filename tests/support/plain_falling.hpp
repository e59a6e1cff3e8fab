#pragma once

#include "plain_board.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace match3::test {

/// One straight or diagonal part of a path. A new piece starts above the spawner that it enters by.
struct Leg {
    int wave = 0;
    Position from{};
    Position to{};
    bool enters = false;

    friend bool operator==(const Leg&, const Leg&) = default;
};

/// Falling on a shaped board, one cell at a time, for comparing the engine with.
class PlainFalling {
public:
    explicit PlainFalling(const PlainBoard& board)
        : board_{board}, bottom_up_{board.positions.rbegin(), board.positions.rend()} {
        for (const Position at : board.positions) {
            if (board.tile(at) == Tile::gap)
                spots_.push_back(Spot::gap);
            else if (board.tile(at) == Tile::wall || board.holds_still(at))
                spots_.push_back(Spot::solid);
            else
                spots_.push_back(board[at].id == PieceId::none ? Spot::hole : Spot::loose);
        }
    }

    /// The paths of the gravity step.
    std::vector<Leg> gravity() && {
        come_to_rest();
        return std::move(legs_);
    }
    /// The paths of the refill step. There are none on a settled board.
    std::vector<Leg> refill() && {
        do come_to_rest();
        while (in_one_wave(&PlainFalling::enter));
        return std::move(legs_);
    }

private:
    enum class Spot : std::uint8_t { solid, gap, hole, loose };

    void come_to_rest() {
        do in_one_wave(&PlainFalling::fall_straight);
        while (in_one_wave(&PlainFalling::slide));
    }
    /// False if nothing moved.
    bool in_one_wave(void (PlainFalling::*phase)()) {
        const std::size_t before = legs_.size();
        (this->*phase)();
        if (legs_.size() == before) return false;
        ++wave_;
        return true;
    }

    void fall_straight() {
        for (const Position from : bottom_up_) {
            if (spot(from) != Spot::loose) continue;
            Position to = from;
            for (Position below{from.row + 1, from.column}; can_pass(below); ++below.row)
                if (spot(below) == Spot::hole) to = below;
            if (to != from) move(from, to);
        }
    }

    /// Each hole that nothing reaches from above takes the piece at its upper left, or else its upper right.
    void slide() {
        std::vector<Position> holes;
        for (const Position at : board_.positions)
            if (spot(at) == Spot::hole && !spawner_over(at)) holes.push_back(at);
        const std::vector<Spot> before = spots_;
        for (const int side : {-1, 1})
            for (const Position hole : holes) {
                const Position source{hole.row - 1, hole.column + side};
                if (spot(hole) == Spot::hole && spot(source) == Spot::loose && before[index(source)] == Spot::loose)
                    move(source, hole);
            }
    }

    /// The new pieces of one spawner queue above it, the one that falls furthest first.
    void enter() {
        std::vector<int> queued(spots_.size());
        for (const Position at : bottom_up_) {
            const std::optional<Position> spawner = spot(at) == Spot::hole ? spawner_over(at) : std::nullopt;
            if (!spawner) continue;
            legs_.push_back({wave_, {spawner->row - ++queued[index(*spawner)], at.column}, at, true});
            spots_[index(at)] = Spot::loose;
        }
    }

    /// The nearest spawner on or above a hole, with nothing in between.
    [[nodiscard]] std::optional<Position> spawner_over(Position at) const {
        for (; can_pass(at); --at.row)
            if (spot(at) == Spot::hole && board_.level[at].spawner) return at;
        return std::nullopt;
    }

    void move(Position from, Position to) {
        std::swap(spots_[index(from)], spots_[index(to)]);
        legs_.push_back({wave_, from, to});
    }
    [[nodiscard]] bool can_pass(Position at) const { return spot(at) == Spot::hole || spot(at) == Spot::gap; }
    [[nodiscard]] Spot spot(Position at) const {
        return board_.level.size.contains(at) ? spots_[index(at)] : Spot::solid;
    }
    [[nodiscard]] std::size_t index(Position at) const {
        const int offset = at.row * board_.level.size.columns + at.column;
        return static_cast<std::size_t>(offset);
    }

    const PlainBoard& board_;
    std::vector<Position> bottom_up_;
    std::vector<Spot> spots_;
    std::vector<Leg> legs_;
    int wave_ = 0;
};

} // namespace match3::test
