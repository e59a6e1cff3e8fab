#pragma once

#include <match3/core/config.hpp>
#include <match3/events/events.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace match3 {

/// Names one piece or occupant from its entry to its end, wherever it moves. No id is used twice.
enum class PieceId : std::uint64_t { none }; // NOLINT(performance-enum-size): ids are not listed

/// A board that is rebuilt from events alone, with an id for each piece to tie a sprite to. It is a sink, and
/// takes queued events too. Give it Game::announce() first, and every event after that.
class Mirror {
public:
    /// What moves as one when a cell's contents fall or are swapped.
    struct Contents {
        PieceId id = PieceId::none;
        Piece piece{};
        bool lit = false;
        /// In place of a piece, or riding on it.
        PlacedObstacle obstacle{};
    };
    struct Cell : Contents {
        PlacedObstacle floor{};
        PlacedObstacle cover{};
    };

    [[nodiscard]] Size size() const { return size_; }
    /// An empty cell for a position off the board.
    [[nodiscard]] Cell operator[](Position at) const { return size_.contains(at) ? cells_[index(at)] : Cell{}; }
    /// False once an event has not fitted the board, which means that some were left out.
    [[nodiscard]] bool is_consistent() const { return consistent_; }

    /// Takes an Event, or any one of its alternatives.
    template <std::convertible_to<Event> E> void operator()(const E& happened) {
        if constexpr (std::same_as<E, Event>)
            std::visit(*this, happened);
        else
            apply(happened);
    }

private:
    void apply(const event::BoardReset& reset) {
        size_ = reset.size;
        cells_.assign(index({size_.rows, 0}), {});
        consistent_ = true;
    }
    void apply(const event::Placed& placed) { enter(placed.at, placed.piece); }
    void apply(const event::Spawned& spawned) { enter(spawned.at, spawned.piece); }
    void apply(const event::SpecialMade& made) { enter(made.at, made.piece); }
    void apply(const event::Converted& converted) { filled(converted.at).piece = converted.piece; }
    void apply(const event::Lit& lit) { filled(lit.at).lit = true; }
    void apply(const event::Popped& popped) {
        Contents& contents = filled(popped.at);
        expect(contents.piece == popped.piece);
        contents = {.obstacle = contents.obstacle};
    }
    void apply(const event::Moved& moved) {
        if (moved.status) apply(event::Exchanged{moved.action.from, moved.action.to});
    }
    void apply(const event::Exchanged& exchanged) { std::swap(filled(exchanged.a), filled(exchanged.b)); }
    void apply(const event::Fell& fell) {
        expect(filled(fell.from).piece == fell.piece);
        vacant(fell.to) = std::exchange(filled(fell.from), {});
    }

    void apply(const event::ObstacleAdded& added) {
        if (added.layer == Layer::occupant && cell(added.at).id == PieceId::none) enter(added.at, {});
        expect(!slot(added.at, added.layer));
        slot(added.at, added.layer) = added.obstacle;
    }
    void apply(const event::ObstacleHit& hit) {
        expect(slot(hit.at, hit.layer).hits == hit.obstacle.hits + 1);
        slot(hit.at, hit.layer) = hit.obstacle;
    }
    void apply(const event::ObstacleDestroyed& destroyed) {
        expect(static_cast<bool>(std::exchange(slot(destroyed.at, destroyed.layer), {})));
        if (destroyed.layer == Layer::occupant) filled(destroyed.at) = {};
    }
    void apply(const event::ObstacleCollected& collected) { filled(collected.at) = {}; }
    void apply(const event::ObstacleSpread& spread) {
        filled(spread.to) = {};
        apply(event::ObstacleAdded{spread.to, Layer::occupant, spread.obstacle});
    }
    void apply(const event::CountdownTicked& tick) {
        if (tick.moves_left > 0) filled(tick.at).obstacle.hits = static_cast<std::uint8_t>(tick.moves_left);
    }
    /// The other events leave the board as it is.
    static void apply(const auto& /*event*/) {}

    void enter(Position at, Piece piece) { vacant(at) = {static_cast<PieceId>(++last_id_), piece}; }
    void expect(bool condition) { consistent_ = consistent_ && condition; }

    [[nodiscard]] std::size_t index(Position at) const {
        return static_cast<std::size_t>(at.row) * static_cast<std::size_t>(size_.columns) +
               static_cast<std::size_t>(at.column);
    }
    Cell& cell(Position at) {
        expect(size_.contains(at));
        return size_.contains(at) ? cells_[index(at)] : outside_;
    }
    Contents& filled(Position at) {
        expect(cell(at).id != PieceId::none);
        return cell(at);
    }
    Contents& vacant(Position at) {
        expect(cell(at).id == PieceId::none && !cell(at).obstacle);
        return cell(at);
    }
    PlacedObstacle& slot(Position at, Layer layer) {
        if (layer == Layer::floor) return cell(at).floor;
        return layer == Layer::cover ? cell(at).cover : cell(at).obstacle;
    }

    Size size_{};
    std::vector<Cell> cells_;
    Cell outside_{};
    std::uint64_t last_id_ = 0;
    bool consistent_ = true;
};

} // namespace match3
