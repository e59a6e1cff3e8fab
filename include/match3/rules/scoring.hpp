#pragma once

#include <match3/core/duration.hpp>
#include <match3/events/events.hpp>

#include <concepts>
#include <cstdint>

namespace match3 {

struct Statistics {
    Score score = 0;
    std::int64_t matches = 0;
    std::int64_t pops = 0;
    /// Specials that were popped or lit.
    std::int64_t specials = 0;
    /// Of any cause.
    std::int64_t shuffles = 0;

    friend constexpr bool operator==(const Statistics&, const Statistics&) = default;
};

/// 0 to 3, from the points for each second of play. It is 0 until some time has passed.
[[nodiscard]] constexpr int grade(Score score, Duration played) {
    if (played <= Duration::zero()) return 0;
    // In tenths of a point times nanoseconds, so that a rate exactly on a threshold is not rounded over it.
    const double tenths = static_cast<double>(score) * 1e10;
    const auto above = [&](double rate) { return tenths > rate * static_cast<double>(played.count()) ? 1 : 0; };
    return above(8) + above(80) + above(160);
}

/// The circumstances in which a match is scored.
struct Cascade {
    int round = 1;
    int matches_on_board = 1;
};

/// A scoring policy that awards nothing. Derive from it and replace what should count.
struct NoScoring {
    /// For each match, and for each cell of it.
    static constexpr Score match(Cascade /*cascade*/) { return 0; }
    static constexpr Score matched_cell(Cascade /*cascade*/) { return 0; }
    static constexpr Score pop(Cause /*cause*/) { return 0; }
    static constexpr Score special_made(Kind /*kind*/) { return 0; }
    static constexpr Score combo() { return 0; }
    /// For each hit point taken from an obstacle, and each occupant that leaves by an exit.
    static constexpr Score obstacle_hit() { return 0; }
    static constexpr Score obstacle_collected() { return 0; }
    /// For each move that the end bonus turns into a special.
    static constexpr Score unused_move() { return 0; }
};

template <class T>
concept Scoring = requires(const T& points, Cascade cascade, Cause cause, Kind kind) {
    { points.match(cascade) + points.matched_cell(cascade) } -> std::convertible_to<Score>;
    { points.pop(cause) + points.special_made(kind) + points.combo() } -> std::convertible_to<Score>;
    { points.obstacle_hit() + points.obstacle_collected() + points.unused_move() } -> std::convertible_to<Score>;
};

struct ClassicScoring : NoScoring {
    static constexpr Score match(Cascade cascade) { return Score{cascade.matches_on_board} * cascade.round; }
    static constexpr Score matched_cell(Cascade /*cascade*/) { return 1; }
    static constexpr Score pop(Cause cause) { return cause == Cause::effect ? 3 : 1; }
    static constexpr Score obstacle_hit() { return 2; }
    static constexpr Score obstacle_collected() { return 50; }
    static constexpr Score unused_move() { return 10; }
};

/// Flat points, with most of them for making and combining specials.
struct ArcadeScoring : NoScoring {
    static constexpr Score match(Cascade cascade) { return Score{10} * (cascade.round - 1); }
    static constexpr Score pop(Cause /*cause*/) { return 10; }
    static constexpr Score special_made(Kind kind) { return kind == Kind::colour ? 100 : 50; }
    static constexpr Score combo() { return 200; }
    static constexpr Score obstacle_hit() { return 20; }
    static constexpr Score obstacle_collected() { return 500; }
    static constexpr Score unused_move() { return 100; }
};

/// Points that multiply with each round of a cascade.
struct SagaScoring : NoScoring {
    static constexpr Score matched_cell(Cascade cascade) { return Score{20} * cascade.round; }
    static constexpr Score pop(Cause cause) { return cause == Cause::match ? 0 : 60; }
    static constexpr Score special_made(Kind kind) { return kind == Kind::blast || kind == Kind::colour ? 200 : 120; }
    static constexpr Score combo() { return 500; }
    static constexpr Score obstacle_hit() { return 100; }
    static constexpr Score obstacle_collected() { return 5000; }
    static constexpr Score unused_move() { return 1000; }
};

} // namespace match3
