#pragma once

#include "../geometry.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

// Pictures are painted from distance functions, so they are smooth at any size and need no files.
namespace game {

/// Each channel is 0 to 1.
struct Rgba {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    [[nodiscard]] constexpr Rgba faded(float by) const { return {red, green, blue, alpha * by}; }
    /// Towards white for a positive amount, and towards black for a negative one.
    [[nodiscard]] constexpr Rgba lit(float by) const {
        const auto channel = [by](float value) { return value + by * (by > 0 ? 1 - value : value); };
        return {channel(red), channel(green), channel(blue), alpha};
    }
};

constexpr Rgba rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>(hex >> shift & 255U) / 255; };
    return {channel(16), channel(8), channel(0)};
}

inline constexpr Rgba white = rgb(0xffffff);
inline constexpr Rgba ink = rgb(0x140f2b);
inline constexpr Rgba gold = rgb(0xffd23f);

/// The distance from a point to an outline, negative inside it. A picture spans -1 to 1 both ways.
struct Figure {
    std::function<float(Point)> distance;
};

inline Figure operator|(const Figure& a, const Figure& b) {
    return {[=](Point p) { return std::min(a.distance(p), b.distance(p)); }};
}
inline Figure operator&(const Figure& a, const Figure& b) {
    return {[=](Point p) { return std::max(a.distance(p), b.distance(p)); }};
}
inline Figure grown(const Figure& a, float by) {
    return {[=](Point p) { return a.distance(p) - by; }};
}
inline Figure outline(const Figure& a, float radius) {
    return {[=](Point p) { return std::abs(a.distance(p)) - radius; }};
}
inline Figure placed(const Figure& a, Point centre, float scale = 1) {
    return {[=](Point p) { return a.distance((p - centre) * (1 / scale)) * scale; }};
}
inline Figure turned(const Figure& a, float turns) {
    return {[a, right = heading(turns + 0.25F), down = heading(turns + 0.5F)](Point p) {
        return a.distance({dot(p, right), dot(p, down)});
    }};
}

inline Figure disc(Point centre, float radius) {
    return {[=](Point p) { return length(p - centre) - radius; }};
}
inline Figure box(Point centre, Point half, float radius) {
    return {[=](Point p) {
        const Point q{std::abs(p.x - centre.x) - half.x + radius, std::abs(p.y - centre.y) - half.y + radius};
        return length({std::max(q.x, 0.F), std::max(q.y, 0.F)}) + std::min(std::max(q.x, q.y), 0.F) - radius;
    }};
}
/// A line through the points, with round ends.
inline Figure stroke(std::vector<Point> points, float radius) {
    return {[points = std::move(points), radius](Point p) {
        float least = 1e9F;
        Point from = points.front();
        for (const Point to : points) {
            const Point along = to - from;
            const Point away = p - from - along * saturate(dot(p - from, along) / (dot(along, along) + 1e-9F));
            least = std::min(least, dot(away, away));
            from = to;
        }
        return std::sqrt(least) - radius;
    }};
}
/// It is `radius` larger than its corners say, and rounded by that much.
inline Figure polygon(std::vector<Point> corners, float radius) {
    corners.push_back(corners.front());
    return {[corners, edge = stroke(corners, 0), radius](Point p) {
        bool inside = false;
        Point a = corners.front();
        for (const Point b : corners) {
            if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
            a = b;
        }
        return (inside ? -edge.distance(p) : edge.distance(p)) - radius;
    }};
}
inline Figure star(int points, float outer, float inner, float radius) {
    std::vector<Point> corners;
    corners.reserve(2 * static_cast<std::size_t>(points));
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(heading(real(i) / real(2 * points)) * (i % 2 == 0 ? outer : inner));
    return polygon(corners, radius);
}
inline Figure regular(int sides, float outer, float radius) {
    return star(sides, outer, outer * std::cos(full_turn / real(2 * sides)), radius);
}

/// A square picture.
class Image {
public:
    explicit Image(int side) : side_{side}, pixels_(static_cast<std::size_t>(side * side), Rgba{1, 1, 1, 0}) {}

    /// `blur` is the width of a soft edge.
    void fill(const Figure& figure, Rgba colour, float blur = 0) {
        paint(figure, blur, [&](Point /*p*/, float /*distance*/) { return colour; });
    }

    /// Paints a figure as a glossy thing with a shadow and a dark rim, lit from the top left.
    void solid(const Figure& figure, Rgba colour) {
        fill(placed(figure, {0, 0.07F}), ink.faded(0.45F * colour.alpha), 0.16F);
        fill(grown(figure, 0.04F), colour.lit(-0.6F));
        paint(figure, 0, [&](Point p, float distance) {
            const float facing = (figure.distance(p + Point{-0.012F, -0.027F}) - distance) / 0.03F;
            const float bevel = saturate((distance + 0.15F) / 0.05F);
            return colour.lit(0.05F - 0.25F * p.y).lit(0.38F * bevel * std::clamp(facing, -1.F, 1.F));
        });
    }

    /// Red, green, blue and alpha for each pixel, row by row.
    [[nodiscard]] std::vector<std::uint8_t> bytes() const {
        std::vector<std::uint8_t> all;
        for (const Rgba pixel : pixels_)
            for (const float channel : {pixel.red, pixel.green, pixel.blue, pixel.alpha})
                all.push_back(static_cast<std::uint8_t>(nearest(saturate(channel) * 255)));
        return all;
    }

private:
    void paint(const Figure& figure, float blur, const std::function<Rgba(Point, float)>& colour_at) {
        const float step = 2 / real(side_);
        int index = 0;
        for (Rgba& under : pixels_) {
            const Point p{(real(index % side_) + 0.5F) * step - 1, (real(index / side_) + 0.5F) * step - 1};
            ++index;
            const float distance = figure.distance(p);
            const float coverage = saturate(0.5F - distance / (step + blur));
            if (coverage <= 0) continue;
            const Rgba over = colour_at(p, distance).faded(coverage);
            const float alpha = over.alpha + under.alpha * (1 - over.alpha);
            const auto blend = [&](float below, float above) { return std::lerp(below, above, over.alpha / alpha); };
            if (alpha > 0)
                under = {blend(under.red, over.red), blend(under.green, over.green), blend(under.blue, over.blue),
                         alpha};
        }
    }

    int side_;
    std::vector<Rgba> pixels_;
};

/// A picture that is painted when it is first needed at some size. Equal names mean equal pictures.
struct Art {
    std::string name;
    std::function<void(Image&)> paint;
};

} // namespace game
