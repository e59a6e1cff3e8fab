#include "art.hpp"

namespace game {
namespace {

Figure arrow(Point from, Point to) {
    const Point along = (to - from) * (0.3F / length(to - from));
    const Point aside{-along.y, along.x};
    return stroke({from, to - along}, 0.1F) |
           polygon({to, to - along + aside * 0.8F, to - along - aside * 0.8F}, 0.06F);
}

void paint_booster(Image& image, std::string_view name) {
    using match3::Kind;
    const Figure both_ways = arrow({}, {0.85F, 0}) | arrow({}, {-0.85F, 0});
    const Figure plus = stroke({{-0.4F, 0}, {0.4F, 0}}, 0.1F) | stroke({{0, -0.4F}, {0, 0.4F}}, 0.1F);
    if (name == "hammer") {
        image.solid(turned(box({0, 0.25F}, {0.11F, 0.7F}, 0.1F), 0.125F), rgb(0xd99a52));
        image.solid(turned(box({0, -0.42F}, {0.56F, 0.27F}, 0.1F), 0.125F), rgb(0xc5ccdd));
    } else if (name == "row" || name == "column") {
        image.solid(turned(both_ways, name == "row" ? 0 : 0.25F), gold);
    } else if (name == "free-swap") {
        image.solid(arrow({-0.6F, -0.36F}, {0.75F, -0.36F}) | arrow({0.6F, 0.36F}, {-0.75F, 0.36F}), rgb(0x35e0e6));
    } else if (name == "shuffle") {
        image.solid(arrow({-0.7F, -0.55F}, {0.75F, 0.6F}) | arrow({-0.7F, 0.55F}, {0.75F, -0.6F}), rgb(0xff8fcb));
    } else if (name == "extra-moves") {
        image.solid(disc({}, 0.78F), rgb(0x3ecb4a));
        image.fill(plus, white);
    } else if (name == "extra-time") {
        image.solid(disc({}, 0.78F), white);
        image.fill(stroke({{0, -0.5F}, {}, {0.35F, 0.2F}}, 0.07F), ink);
    } else {
        const Kind line_or_bomb = name == "start-line" ? Kind::row : Kind::blast;
        piece_art(match3::Piece::of(name == "start-colour" ? Kind::colour : line_or_bomb)).paint(image);
    }
}

Art plain(const char* name, Figure (*figure)(), float blur) {
    return {name, [figure, blur](Image& image) { image.fill(figure(), white, blur); }};
}

} // namespace

Art booster_art(std::string_view name) {
    return {"booster " + std::string{name}, [name](Image& image) { paint_booster(image, name); }};
}

Art star_art() {
    return {"star", [](Image& image) { image.solid(placed(star(5, 0.78F, 0.4F, 0.08F), {0, 0.04F}), white); }};
}

Art padlock_art() {
    return {"padlock", [](Image& image) {
                image.solid(outline(box({0, -0.2F}, {0.36F, 0.5F}, 0.36F), 0.09F), rgb(0xc5ccdd));
                image.solid(box({0, 0.3F}, {0.62F, 0.48F}, 0.14F), rgb(0x9a93bd));
                image.fill(stroke({{0, 0.2F}, {0, 0.42F}}, 0.1F), ink);
            }};
}

Art tick_art() {
    return {"tick", [](Image& image) {
                image.solid(stroke({{-0.6F, 0.05F}, {-0.2F, 0.5F}, {0.6F, -0.5F}}, 0.18F), rgb(0x5fe36a));
            }};
}

Art glow_art() {
    return plain("glow", [] { return disc({}, 0.6F); }, 0.75F);
}
Art ring_art() {
    return plain("ring", [] { return outline(disc({}, 0.86F), 0.05F); }, 0.1F);
}
Art spark_art() {
    return plain("spark", [] { return star(4, 0.9F, 0.28F, 0.04F); }, 0);
}
Art frame_art() {
    return plain("frame", [] { return outline(box({}, {0.91F, 0.91F}, 0.25F), 0.07F); }, 0);
}

} // namespace game
