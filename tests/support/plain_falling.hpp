#pragma once

#include "plain_board.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace match3::test {

/// One straight or diagonal part of a path. A new piece starts above the spawner that it enters by, and what leaves
/// by an exit has a last leg from there to there.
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
    /// What chance decided while the engine did the same step: which way ties went, and where supplies entered.
    struct Chance {
        std::vector<Leg> legs{};
        /// The legs by which something entered that leaves by an exit.
        std::vector<Leg> leavers{};
    };
    /// How many ties have gone each way.
    struct TieCount {
        int left = 0;
        int right = 0;
    };

    PlainFalling(const PlainBoard& board, const Chance& chance, TieCount& ties)
        : board_{board}, chance_{chance}, ties_{ties}, bottom_up_{board.positions.rbegin(), board.positions.rend()} {
        for (const Position at : board.positions) {
            if (board.tile(at) == Tile::gap)
                spots_.push_back(Spot::gap);
            else if (board.tile(at) == Tile::wall || board.holds_still(at))
                spots_.push_back(Spot::solid);
            else if (board.has_leaver(at))
                spots_.push_back(Spot::leaver);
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
    enum class Spot : std::uint8_t { solid, gap, hole, loose, leaver };

    void come_to_rest() {
        do {
            while (leave(&PlainFalling::can_fall) || in_one_wave(&PlainFalling::fall_straight) ||
                   leave(&PlainFalling::can_slide)) {
            }
        } while (in_one_wave(&PlainFalling::slide));
    }
    /// False if nothing moved.
    bool in_one_wave(void (PlainFalling::*phase)()) {
        const std::size_t before = legs_.size();
        (this->*phase)();
        if (legs_.size() == before) return false;
        ++wave_;
        return true;
    }

    [[nodiscard]] bool can_fall(Position at) const {
        if (!is_loose(at)) return false;
        for (++at.row; spot(at) != Spot::solid; ++at.row)
            if (spot(at) == Spot::hole) return true;
        return false;
    }
    [[nodiscard]] bool can_slide(Position at) const {
        return is_unfed_hole({at.row + 1, at.column - 1}) || is_unfed_hole({at.row + 1, at.column + 1});
    }
    [[nodiscard]] bool is_on_its_exit(Position at) const { return spot(at) == Spot::leaver && board_.level[at].exit; }

    /// Takes away what is on its exit and would move on. False if there is none.
    bool leave(bool (PlainFalling::*would_move)(Position) const) {
        std::vector<Position> leaving = board_.positions;
        std::erase_if(leaving, [&](Position at) { return !is_on_its_exit(at) || !(this->*would_move)(at); });
        for (const Position at : leaving) {
            spots_[index(at)] = Spot::hole;
            legs_.push_back({wave_, at, at});
        }
        return !leaving.empty();
    }

    /// Everything sinks from cell to cell together, until it rests or something would sink out of its exit.
    void fall_straight() {
        for (const std::size_t first = legs_.size();;) {
            std::vector<Position> sinking = bottom_up_;
            std::erase_if(sinking, [&](Position at) { return !can_fall(at); });
            if (sinking.empty() ||
                std::any_of(sinking.begin(), sinking.end(), [&](Position at) { return is_on_its_exit(at); }))
                return;
            for (const Position from : sinking) sink(from, first);
        }
    }
    /// Lengthens the leg that ends at `from`, if there is one from the index `first` on.
    void sink(Position from, std::size_t first) {
        Position to{from.row + 1, from.column};
        while (spot(to) == Spot::gap) ++to.row;
        std::swap(spots_[index(from)], spots_[index(to)]);
        while (first < legs_.size() && legs_[first].to != from) ++first;
        if (first == legs_.size()) legs_.push_back({wave_, from, from});
        legs_[first].to = to;
    }

    /// Each hole that nothing reaches from above takes the piece at its upper left or right. One side goes first.
    void slide() {
        const std::vector<Leg> right_first = slides_from({-1, 1});
        const std::vector<Leg> left_first = slides_from({1, -1});
        const auto all_in = [](const std::vector<Leg>& some, const std::vector<Leg>& others) {
            return std::all_of(some.begin(), some.end(), [&](const Leg& leg) { return has(others, leg); });
        };
        const bool left = all_in(left_first, chance_.legs);
        if (!all_in(left_first, right_first)) ++(left ? ties_.left : ties_.right);
        for (const Leg& leg : left ? left_first : right_first) {
            std::swap(spots_[index(leg.from)], spots_[index(leg.to)]);
            legs_.push_back(leg);
        }
    }
    [[nodiscard]] std::vector<Leg> slides_from(const std::array<int, 2>& sides) const {
        std::vector<Leg> slides;
        for (const int side : sides)
            for (const Position hole : board_.positions) {
                const Position source{hole.row - 1, hole.column + side};
                const auto clashes = [&](const Leg& other) { return other.from == source || other.to == hole; };
                if (is_unfed_hole(hole) && is_loose(source) && std::none_of(slides.begin(), slides.end(), clashes))
                    slides.push_back({wave_, source, hole});
            }
        return slides;
    }

    /// The new pieces of one spawner queue above it, the one that falls furthest first.
    void enter() {
        std::vector<int> queued(spots_.size());
        for (const Position at : bottom_up_) {
            const std::optional<Position> spawner = spot(at) == Spot::hole ? spawner_over(at) : std::nullopt;
            if (!spawner) continue;
            legs_.push_back({wave_, {spawner->row - ++queued[index(*spawner)], at.column}, at, true});
            spots_[index(at)] = has(chance_.leavers, legs_.back()) ? Spot::leaver : Spot::loose;
        }
    }

    /// The nearest spawner on or above a hole, with nothing in between.
    [[nodiscard]] std::optional<Position> spawner_over(Position at) const {
        for (; can_pass(at); --at.row)
            if (spot(at) == Spot::hole && board_.level[at].spawner) return at;
        return std::nullopt;
    }

    static bool has(const std::vector<Leg>& legs, const Leg& leg) {
        return std::find(legs.begin(), legs.end(), leg) != legs.end();
    }
    [[nodiscard]] bool is_loose(Position at) const { return spot(at) == Spot::loose || spot(at) == Spot::leaver; }
    [[nodiscard]] bool is_unfed_hole(Position at) const { return spot(at) == Spot::hole && !spawner_over(at); }
    [[nodiscard]] bool can_pass(Position at) const { return spot(at) == Spot::hole || spot(at) == Spot::gap; }
    [[nodiscard]] Spot spot(Position at) const {
        return board_.level.size.contains(at) ? spots_[index(at)] : Spot::solid;
    }
    [[nodiscard]] std::size_t index(Position at) const {
        const int offset = at.row * board_.level.size.columns + at.column;
        return static_cast<std::size_t>(offset);
    }

    const PlainBoard& board_;
    const Chance& chance_;
    TieCount& ties_;
    std::vector<Position> bottom_up_;
    std::vector<Spot> spots_;
    std::vector<Leg> legs_;
    int wave_ = 0;
};

} // namespace match3::test
