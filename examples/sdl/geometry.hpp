#pragma once

#include <match3/core/position.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace game {

using Seconds = float;

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// x runs to the right and y down.
struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline float length(Point a) { return std::sqrt(dot(a, a)); }
inline Point mix(Point a, Point b, float part) { return a + (b - a) * part; }
/// The unit vector that many turns clockwise from straight up.
inline Point heading(float turns) { return {std::sin(turns * full_turn), -std::cos(turns * full_turn)}; }
inline float real(int number) { return static_cast<float>(number); }
inline int nearest(float number) { return static_cast<int>(std::lround(number)); }
inline float saturate(float number) { return std::clamp(number, 0.F, 1.F); }

/// The middle of a cell, on a board whose cells are one unit wide.
inline Point point_of(match3::Position cell) { return {real(cell.column), real(cell.row)}; }

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    /// `at(0, 0)` is the top left corner and `at(1, 1)` the bottom right.
    [[nodiscard]] Point at(float across, float down) const { return {x + width * across, y + height * down}; }
    [[nodiscard]] Point centre() const { return at(0.5F, 0.5F); }
    [[nodiscard]] Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= x && p.x < x + width && p.y >= y && p.y < y + height; }
};

/// Each maps 0 to 0 and 1 to 1.
namespace ease {
inline float linear(float t) { return t; }
inline float in(float t) { return t * t; }
inline float out(float t) { return t * (2 - t); }
inline float in_out(float t) { return t * t * (3 - 2 * t); }
inline float overshoot(float t) { return 1 + (t - 1) * (t - 1) * (3.2F * (t - 1) + 2.2F); }
} // namespace ease

} // namespace game
