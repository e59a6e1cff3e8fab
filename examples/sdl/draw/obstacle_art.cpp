#include "art.hpp"

#include <array>
#include <map>

namespace game {
namespace {

using match3::Layer;

constexpr Rgba steel = rgb(0xc5ccdd);

Figure whole_cell() { return box({}, {0.9F, 0.9F}, 0.16F); }

void paint_jelly(Image& image, bool thick) {
    const Figure blob = box({}, {0.96F, 0.96F}, 0.3F);
    image.fill(blob, thick ? rgb(0xe8489f).faded(0.85F) : rgb(0xffb3dd).faded(0.6F));
    image.fill(outline(grown(blob, -0.04F), 0.035F), white.faded(0.75F));
    image.fill(disc({-0.72F, -0.72F}, 0.09F) | disc({-0.52F, -0.8F}, 0.05F) | disc({0.74F, -0.7F}, 0.07F), white);
}

void paint_crate(Image& image, bool thick) {
    const Rgba wood = thick ? rgb(0xa9672c) : rgb(0xd99a52);
    image.solid(whole_cell(), wood);
    image.fill(box({}, {0.66F, 0.66F}, 0.03F), wood.lit(-0.45F));
    image.fill(outline(box({}, {0.22F, 2}, 0), 0.02F) & box({}, {0.66F, 0.66F}, 0), wood.lit(-0.7F));
    image.solid(stroke({{-0.6F, 0.6F}, {0.6F, -0.6F}}, 0.13F), wood);
    if (thick) image.solid(stroke({{-0.6F, -0.6F}, {0.6F, 0.6F}}, 0.13F), wood);
}

void paint_stone(Image& image, bool thick) {
    image.solid(polygon({{-0.45F, -0.72F},
                         {0.3F, -0.78F},
                         {0.76F, -0.25F},
                         {0.72F, 0.6F},
                         {0.1F, 0.76F},
                         {-0.68F, 0.68F},
                         {-0.78F, -0.1F}},
                        0.12F),
                thick ? rgb(0x747b8c) : rgb(0x9ba2b2));
    image.fill(stroke({{0.2F, -0.8F}, {0, -0.35F}, {0.25F, -0.05F}, {0.05F, 0.35F}}, 0.03F) |
                   stroke({{0, -0.35F}, {-0.4F, -0.15F}}, 0.025F) | disc({-0.4F, 0.35F}, 0.07F),
               rgb(0x3c4150));
}

void paint_swirl(Image& image, bool /*thick*/) {
    image.solid(disc({}, 0.8F), rgb(0x2a2333));
    std::vector<Point> spiral(48);
    float along = 0;
    for (Point& p : spiral) {
        p = heading(along * 2.4F) * (0.66F * along);
        along += 1 / 47.F;
    }
    image.fill(stroke(spiral, 0.055F), rgb(0xe4dcf5));
}

void paint_creeper(Image& image, bool /*thick*/) {
    Figure bush = disc({}, 0.7F);
    for (int i = 0; i < 9; ++i) bush = bush | disc(heading(real(i) / 9) * 0.66F, 0.26F);
    image.solid(bush, rgb(0x2c6b3f));
    for (const float side : {-1.F, 1.F}) {
        image.fill(disc({0.28F * side, -0.1F}, 0.19F), rgb(0xeaff8a));
        image.fill(disc({0.25F * side, -0.06F}, 0.09F) | stroke({{0.5F * side, -0.36F}, {0.1F * side, -0.2F}}, 0.06F),
                   ink);
    }
    image.fill(stroke({{-0.3F, 0.38F}, {-0.15F, 0.28F}, {0, 0.38F}, {0.15F, 0.28F}, {0.3F, 0.38F}}, 0.04F), ink);
}

void paint_ingredient(Image& image, bool /*thick*/) {
    image.fill(disc({}, 0.85F), white.faded(0.3F), 0.3F);
    image.solid(stroke({{-0.42F, 0.2F}, {-0.2F, -0.35F}, {0.1F, -0.72F}, {0.3F, -0.25F}, {0.4F, 0.3F}}, 0.045F) |
                    (disc({0.45F, -0.45F}, 0.38F) & disc({0.45F, -0.92F}, 0.42F)),
                rgb(0x7ddb4f));
    for (const Point cherry : {Point{-0.42F, 0.32F}, Point{0.38F, 0.44F}}) {
        image.solid(disc(cherry, 0.37F), rgb(0xd4143c));
        image.fill(disc(cherry - Point{0.12F, 0.13F}, 0.08F), white.faded(0.85F));
    }
}

void paint_countdown(Image& image, bool /*thick*/) {
    image.solid(disc({-0.36F, -0.42F}, 0.16F) | disc({0.36F, -0.42F}, 0.16F) | disc({}, 0.5F), steel);
    image.fill(disc({}, 0.42F), ink);
}

void paint_lock(Image& image, bool /*thick*/) {
    for (const float turns : {0.125F, 0.375F, 0.625F, 0.875F})
        image.solid(turned(outline(box({0, -0.98F}, {0.11F, 0.2F}, 0.11F), 0.04F) |
                               outline(box({0, -0.5F}, {0.11F, 0.2F}, 0.11F), 0.04F) |
                               stroke({{0, -0.86F}, {0, -0.62F}}, 0.045F) | stroke({{0, -0.38F}, {}}, 0.045F),
                           turns),
                    steel);
    image.solid(outline(disc({0, -0.12F}, 0.14F), 0.04F) | box({0, 0.08F}, {0.24F, 0.19F}, 0.05F), gold);
    image.fill(disc({0, 0.08F}, 0.06F), ink);
}

void paint_cage(Image& image, bool /*thick*/) {
    image.fill(whole_cell(), ink.faded(0.25F));
    for (const float x : {-0.8F, -0.28F, 0.28F, 0.8F}) image.solid(stroke({{x, -0.8F}, {x, 0.8F}}, 0.055F), steel);
    for (const float y : {-0.82F, 0.82F}) image.solid(box({0, y}, {0.92F, 0.1F}, 0.06F), steel.lit(-0.25F));
}

/// The outline shows how it behaves, and the emblem tells it from others that behave alike.
void paint_custom(Image& image, const match3::Obstacle& type, int id) {
    constexpr std::array tints{rgb(0xa8e6ff), rgb(0xdfe8ff), rgb(0x9ff0d8), rgb(0xd9b8ff), rgb(0xffe3a3)};
    const Rgba colour = tints[static_cast<std::size_t>(id) % tints.size()];
    const int corners = 3 + id % 6;
    const Figure plain = id / 6 % 2 == 0 ? star(corners, 0.9F, 0.35F, 0.08F) : regular(corners, 0.85F, 0.08F);
    const Figure emblem = id < 12 ? plain : outline(grown(plain, -0.05F), 0.09F);
    if (type.layer == Layer::occupant) {
        image.solid(type.falls ? turned(regular(8, 0.82F, 0.05F), 1 / 16.F) : whole_cell(), colour.lit(-0.5F));
        image.solid(placed(emblem, {}, 0.6F), colour);
    } else if (type.layer == Layer::rider) {
        image.solid(disc({}, 0.46F), ink.lit(0.15F));
        image.solid(placed(emblem, type.counts_down ? Point{0, -0.6F} : Point{}, 0.36F), colour);
    } else {
        const bool covers = type.layer == Layer::cover;
        image.fill(box({}, {0.96F, 0.96F}, 0.08F), colour.faded(covers ? 0.35F : 0.55F));
        if (covers) {
            image.solid(outline(whole_cell(), 0.05F), colour);
            image.fill(stroke({{-0.6F, 0.1F}, {0.1F, -0.6F}}, 0.06F) | stroke({{-0.45F, 0.4F}, {0.4F, -0.45F}}, 0.025F),
                       white.faded(0.7F));
        }
        for (int i = 0; i < 4; ++i) image.solid(placed(emblem, heading((real(i) + 0.5F) / 4), 0.24F), colour.lit(0.4F));
    }
}

} // namespace

Art obstacle_art(const match3::Obstacle& type, match3::PlacedObstacle obstacle) {
    static const std::map<std::string_view, void (*)(Image&, bool)> known{
        {"jelly", paint_jelly}, {"crate", paint_crate},         {"stone", paint_stone},
        {"swirl", paint_swirl}, {"creeper", paint_creeper},     {"ingredient", paint_ingredient},
        {"lock", paint_lock},   {"countdown", paint_countdown}, {"cage", paint_cage}};
    const bool thick = obstacle.hits > 1;
    if (const auto found = known.find(type.name); found != known.end())
        return {(thick ? "thick " : "thin ") + type.name,
                [paint = found->second, thick](Image& image) { paint(image, thick); }};
    const int id = static_cast<int>(obstacle.type);
    return {{'o', static_cast<char>(id), static_cast<char>(type.layer), type.falls ? 'f' : '-',
             type.counts_down ? 'c' : '-'},
            [type, id](Image& image) { paint_custom(image, type, id); }};
}

Art wall_art() {
    return {"wall", [](Image& image) {
                image.fill(box({}, {2, 2}, 0), rgb(0x241d33));
                for (const int row : {-1, 0, 1})
                    for (const float x : {-1.F, 0.F, 1.F})
                        image.solid(box({x + (row == 0 ? 0.5F : 0), real(row) * 2 / 3}, {0.45F, 0.28F}, 0.06F),
                                    rgb(0x5f5478));
            }};
}

Art exit_art() {
    return {"exit", [](Image& image) {
                image.solid(polygon({{-0.7F, -0.4F}, {0.7F, -0.4F}, {0, 0.5F}}, 0.1F), rgb(0x7ddb4f));
            }};
}

} // namespace game
