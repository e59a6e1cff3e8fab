#include "art.hpp"

#include <array>

namespace game {
namespace {

using match3::Colour;
using match3::Kind;

Figure figure_of(Colour colour) {
    switch (static_cast<int>(colour)) {
    case 1: return box({}, {0.68F, 0.68F}, 0.24F);
    case 2: return disc({}, 0.75F);
    case 3: return placed(regular(3, 0.74F, 0.17F), {0, 0.16F});
    case 4: return placed(star(5, 0.74F, 0.4F, 0.12F), {0, 0.05F});
    case 5: return polygon({{0, -0.74F}, {0.6F, 0}, {0, 0.74F}, {-0.6F, 0}}, 0.1F);
    case 6: return turned(regular(6, 0.72F, 0.09F), 0.25F);
    case 7: return disc({0, 0.22F}, 0.58F) | polygon({{0, -0.78F}, {0.43F, -0.05F}, {-0.43F, -0.05F}}, 0.06F);
    default:
        return disc({-0.36F, -0.26F}, 0.43F) | disc({0.36F, -0.26F}, 0.43F) |
               polygon({{-0.62F, -0.03F}, {0, -0.3F}, {0.62F, -0.03F}, {0, 0.68F}}, 0.08F);
    }
}

void paint_common(Image& image, Colour colour, float scale) {
    const Figure body = placed(figure_of(colour), {}, scale);
    image.solid(body, colour_of(colour));
    image.fill(grown(body, -0.17F * scale) & disc(Point{-0.3F, -0.55F} * scale, 0.55F * scale), white.faded(0.3F),
               0.05F);
}

/// Both arrow heads of a line special that clears a row.
Figure arrow_heads(float from, float half_width) {
    const Figure right = polygon({{from, -half_width}, {0.88F, 0}, {from, half_width}}, 0.05F);
    return right | turned(right, 0.5F);
}

void paint_striped(Image& image, Colour colour, float turns) {
    paint_common(image, colour, 0.88F);
    const Figure stripes = box({}, {1, 0.07F}, 0) | outline(box({}, {2, 0.32F}, 0), 0.06F);
    image.fill(placed(figure_of(colour), {}, 0.86F) & turned(stripes, turns), white.faded(0.92F));
    image.solid(turned(arrow_heads(0.7F, 0.2F), turns), white);
}

void paint_wrapped(Image& image, Colour colour) {
    image.solid(star(10, 0.9F, 0.7F, 0.03F), colour_of(colour).lit(0.7F));
    image.fill(disc({}, 0.64F), ink);
    paint_common(image, colour, 0.66F);
}

void paint_rocket(Image& image, float turns) {
    image.solid(turned(box({}, {0.5F, 0.25F}, 0.05F), turns), rgb(0xe8ecf7));
    image.fill(turned(outline(box({}, {0.14F, 1}, 0), 0.05F) & box({}, {1, 0.25F}, 0), turns), rgb(0x39406b));
    image.solid(turned(arrow_heads(0.42F, 0.42F), turns), rgb(0x2fe0c8));
}

void paint_bomb(Image& image) {
    image.fill(disc({-0.05F, 0.12F}, 0.76F), gold.faded(0.7F), 0.2F);
    image.solid(stroke({{0.1F, -0.2F}, {0.3F, -0.48F}}, 0.17F), rgb(0xaab0c4));
    image.solid(disc({-0.05F, 0.14F}, 0.65F), rgb(0x33364d));
    image.fill(disc({-0.28F, -0.1F}, 0.14F), white.faded(0.75F), 0.08F);
    image.solid(placed(star(6, 0.27F, 0.11F, 0.02F), {0.56F, -0.64F}), gold);
}

void paint_rainbow(Image& image) {
    image.solid(disc({}, 0.82F), white);
    for (int i = 0; i < 6; ++i) {
        const Figure slice = polygon({{}, heading(real(i) / 6) * 2, heading(real(i + 1) / 6) * 2}, -0.015F);
        image.fill(slice & disc({}, 0.72F), colour_of(match3::nth_colour(i + 1)));
    }
    image.solid(star(4, 0.44F, 0.15F, 0.03F), white);
}

void paint_plane(Image& image) {
    image.solid(polygon({{0, -0.8F}, {0.7F, 0.66F}, {0, 0.32F}, {-0.7F, 0.66F}}, 0.06F), rgb(0xf2f6ff));
    image.fill(polygon({{0, -0.7F}, {0.2F, 0.4F}, {0, 0.3F}, {-0.2F, 0.4F}}, 0.01F), rgb(0xff5fa2));
}

void paint_piece(Image& image, match3::Piece piece) {
    const float turns = piece.kind == Kind::column ? 0.25F : 0;
    switch (piece.kind) {
    case Kind::common: paint_common(image, piece.colour, 1); break;
    case Kind::row:
    case Kind::column:
        piece.has_colour() ? paint_striped(image, piece.colour, turns) : paint_rocket(image, turns);
        break;
    case Kind::blast: piece.has_colour() ? paint_wrapped(image, piece.colour) : paint_bomb(image); break;
    case Kind::colour: paint_rainbow(image); break;
    default: paint_plane(image);
    }
}

} // namespace

Rgba colour_of(Colour colour) {
    constexpr std::array all{rgb(0xfff3c4), rgb(0xf23d4c), rgb(0x2f8cff), rgb(0x3ecb4a), rgb(0xffd21f),
                             rgb(0xb45cff), rgb(0xff8a1e), rgb(0x35e0e6), rgb(0xff8fcb)};
    return all.at(static_cast<std::size_t>(colour));
}

Art piece_art(match3::Piece piece) {
    return {{'p', static_cast<char>(piece.colour), static_cast<char>(piece.kind)},
            [piece](Image& image) { paint_piece(image, piece); }};
}

} // namespace game
