#include "animator.hpp"

#include <match3/events/sinks.hpp>

namespace game {

using namespace match3;

constexpr Seconds swap_time = 0.16F;
constexpr Seconds pop_time = 0.2F;
constexpr Seconds flight_time = 0.4F;
constexpr Seconds shuffle_time = 0.6F;
/// How long an effect takes to spread by one cell.
constexpr Seconds ripple_time = 0.025F;

void Animator::add(const Event& event) {
    if (std::holds_alternative<event::BoardReset>(event)) {
        // After an undo or a load, what has yet to be shown never happened.
        waiting_.clear();
        effects_.clear();
        next_event_ = next_wave_ = busy_until_ = now_;
    }
    waiting_.push_back(event);
}

void Animator::advance(Seconds passed) {
    now_ += passed;
    for (; !waiting_.empty() && now_ >= next_event_; waiting_.pop_front()) {
        const Event& next = waiting_.front();
        const int wave = wave_of(next).value_or(wave_);
        if (wave != wave_ && now_ < next_wave_) break;
        wave_ = wave;
        show(next);
    }
    std::erase_if(effects_, [&](const Effect& effect) { return effect.progress(now_) >= 1; });
    std::erase_if(tracks_, [&](const auto& entry) { return entry.second.is_over(now_); });
}

void Animator::show(const Event& any) {
    using enum Effect::Type;
    const auto ripple = [&](Position cell) { return length(point_of(cell) - source_) * ripple_time; };
    const auto fall = [&](Track& way, Position to) {
        way.fall(point_of(to), now_);
        next_wave_ = now_ + 1 / Track::cells_per_second;
        last_until(way.ends() + 0.05F);
    };
    const auto grow = [&](Position cell, Seconds duration) {
        track(cell).born = now_;
        last_until(now_ + duration);
    };
    const auto fire = [&](Position cell, Piece piece) {
        firing_ = piece;
        start({.type = shockwave, .at = point_of(cell), .piece = piece});
    };
    const auto announce = [&](std::string_view text) {
        start({.type = banner, .text = std::string{text}, .duration = 1.2F});
    };

    // Once the mirror has an event, a piece that moved or entered is found in its new cell, and one that left is gone.
    const Overloaded before{
        [&](const event::Moved& e) {
            if (!e.status) {
                bounce(e.action.from, e.action.to);
                bounce(e.action.to, e.action.from);
            } else if (!e.action.is_tap()) {
                swap(e.action.from, e.action.to, swap_time);
                next_event_ = now_ + swap_time;
            }
        },
        [&](const event::Exchanged& e) { swap(e.a, e.b, are_neighbours(e.a, e.b) ? 2 * swap_time : shuffle_time); },
        [&](const event::Fell& e) { fall(track(e.from), e.to); },
        [&](const event::Popped& e) {
            const Seconds delay = e.cause == Cause::effect ? ripple(e.at) : 0;
            start({.type = pop, .at = point_of(e.at), .piece = e.piece}, delay);
            next_wave_ = std::max(next_wave_, now_ + delay + pop_time / 3);
            last_until(now_ + delay + pop_time);
        },
        [&](const event::BoosterUsed&) { firing_ = {}; },
        [&](const event::SpecialFired& e) { fire(e.at, e.piece); },
        [&](const event::ComboFired& e) {
            fire(e.at, e.piece);
            announce(e.name);
        },
        [&](const event::CellHit& e) {
            source_ = point_of(e.source);
            start({.type = hit, .at = point_of(e.at), .source = source_, .piece = firing_}, ripple(e.at));
            last_until(now_ + ripple(e.at) + pop_time);
        },
        [&](const event::Flew& e) {
            start({.type = flight, .at = point_of(e.to), .source = point_of(e.from), .duration = flight_time});
            next_event_ = now_ + flight_time;
        },
        [&](const event::Matched& e) {
            const Point middle = mix(point_of(e.match[0]), point_of(e.match[e.match.size() - 1]), 0.5F);
            if (e.points > 0) start({.type = points, .at = middle, .text = std::to_string(e.points), .duration = 0.9F});
        },
        [&](const event::ObstacleHit& e) {
            start({.type = crumble, .at = point_of(e.at), .obstacle = e.obstacle});
            if (e.layer == Layer::occupant) track(e.at).shaken = now_;
        },
        [&](const event::ObstacleDestroyed& e) {
            start({.type = crumble, .at = point_of(e.at), .obstacle{e.type, 1}});
        },
        [&](const event::ObstacleCollected& e) { start({.type = leave, .at = point_of(e.at), .obstacle{e.type, 1}}); },
        [&](const event::CountdownTicked& e) { track(e.at).shaken = now_; },
        [&](const event::Shuffled&) { announce("Shuffle"); },
        [&](const event::BonusStarted&) {
            announce("Bonus!");
            next_event_ = now_ + 0.8F;
        },
        [&](const event::TimeUp&) { announce("Time is up"); },
        [](const auto&) {}};
    const Overloaded after{[&](const event::Spawned& e) {
                               Track& way = track(e.at) = Track{point_of({e.entry_row - e.height, e.at.column})};
                               way.entry_row = real(e.entry_row);
                               fall(way, e.at);
                           },
                           [&](const event::SpecialMade& e) { grow(e.at, pop_time); },
                           [&](const event::Converted& e) {
                               grow(e.at, pop_time);
                               next_event_ = now_ + ripple_time;
                           },
                           [&](const event::ObstacleSpread& e) {
                               (track(e.to) = Track{point_of(e.from)}).slide(point_of(e.to), now_, pop_time);
                               grow(e.to, pop_time);
                           },
                           [](const auto&) {}};

    std::visit(before, any);
    board_(any);
    std::visit(after, any);
}

void Animator::swap(Position a, Position b, Seconds duration) {
    track(a).slide(point_of(b), now_, duration);
    track(b).slide(point_of(a), now_, duration);
    last_until(now_ + duration);
}

void Animator::bounce(Position cell, Position towards) {
    if (board_[cell].id == PieceId::none || now_ < track(cell).lands()) return;
    track(cell).shaken = now_ + swap_time;
    track(cell).slide(mix(point_of(cell), point_of(towards), 0.6F), now_, swap_time / 2);
    track(cell).then_slide(point_of(cell), swap_time);
}

void Animator::pull(Position cell, Point offset) {
    if (board_[cell].id == PieceId::none || now_ < track(cell).lands()) return;
    (track(cell) = Track{point_of(cell) + offset}).slide(point_of(cell), now_, swap_time);
}

void Animator::start(Effect effect, Seconds delay) {
    effect.start = now_ + delay;
    effects_.push_back(std::move(effect));
}

} // namespace game
