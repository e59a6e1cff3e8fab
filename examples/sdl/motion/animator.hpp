#pragma once

#include "effect.hpp"
#include "track.hpp"

#include <match3/events/mirror.hpp>

#include <deque>
#include <unordered_map>

namespace game {

/// Turns the engine's events into animation. It draws nothing and never sees the game.
///
/// Events wait in a queue and are let through a wave at a time, so board() is what the player should see now.
class Animator {
public:
    void add(const match3::Event& event);
    void advance(Seconds passed);
    /// Holds a piece away from its cell, as a finger does. It slides back unless this is called every frame.
    void pull(match3::Position cell, Point offset);

    /// Whether the last step has been shown, so that it is time for the next.
    [[nodiscard]] bool is_ready() const { return waiting_.empty() && now_ >= busy_until_; }
    [[nodiscard]] Seconds now() const { return now_; }
    [[nodiscard]] const match3::Mirror& board() const { return board_; }
    /// Null for a piece that lies still in its cell.
    [[nodiscard]] const Track* find_track(match3::PieceId id) const {
        const auto found = tracks_.find(id);
        return found == tracks_.end() ? nullptr : &found->second;
    }
    [[nodiscard]] const std::vector<Effect>& effects() const { return effects_; }

private:
    void show(const match3::Event& any);
    void swap(match3::Position a, match3::Position b, Seconds duration);
    void bounce(match3::Position cell, match3::Position towards);
    void start(Effect effect, Seconds delay = 0);
    void last_until(Seconds end) { busy_until_ = std::max(busy_until_, end); }
    Track& track(match3::Position cell) { return tracks_.try_emplace(board_[cell].id, point_of(cell)).first->second; }

    std::deque<match3::Event> waiting_;
    match3::Mirror board_;
    std::unordered_map<match3::PieceId, Track> tracks_;
    std::vector<Effect> effects_;
    /// The effect whose hits are being reported.
    match3::Piece firing_{};
    Point source_{};
    int wave_ = 0;
    Seconds now_ = 0;
    /// When the next event, the next wave and the next step may be shown.
    Seconds next_event_ = 0;
    Seconds next_wave_ = 0;
    Seconds busy_until_ = 0;
};

} // namespace game
