#include "canvas.hpp"

#include "font.hpp"

#include <array>

namespace game {
namespace {

SDL_Color to_sdl(Rgba colour) {
    const auto byte = [](float channel) { return static_cast<Uint8>(nearest(saturate(channel) * 255)); };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), byte(colour.alpha)};
}

} // namespace

Canvas::Canvas()
    : window_{SDL_CreateWindow("match3", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, nearest(page.width),
                               nearest(page.height), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
              SDL_DestroyWindow},
      renderer_{window_ ? SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC) : nullptr,
                SDL_DestroyRenderer} {
    if (!is_open()) return;
    SDL_SetWindowMinimumSize(window_.get(), nearest(page.width / 2), nearest(page.height / 2));
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
}

void Canvas::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

Point Canvas::to_page(int x, int y) const { return (Point{real(x), real(y)} * density_ - margin_) * (1 / scale_); }

void Canvas::begin_frame() {
    int width = 0;
    int height = 0;
    int window_width = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    SDL_GetWindowSize(window_.get(), &window_width, nullptr);
    density_ = real(width) / real(std::max(window_width, 1));
    const float scale = std::max(0.1F, std::min(real(width) / page.width, real(height) / page.height));
    if (std::exchange(scale_, scale) != scale) textures_.clear();
    margin_ = (Point{real(width), real(height)} - page.at(1, 1) * scale) * 0.5F;

    constexpr int band_height = 4;
    for (int y = 0; y < height; y += band_height) {
        const float down = real(y) / real(height);
        const SDL_Rect band{0, y, width, band_height};
        fill_pixels(&band, {0.13F + 0.2F * down, 0.14F + 0.03F * down, 0.36F + 0.08F * down});
    }
}

void Canvas::end_frame() { SDL_RenderPresent(renderer_.get()); }

void Canvas::fill(Rect area, Rgba colour) {
    const SDL_Rect pixels = to_pixels(area);
    fill_pixels(&pixels, colour);
}

void Canvas::veil(Rgba colour) { fill_pixels(nullptr, colour); }

void Canvas::panel(Rect area, float radius, Rgba colour) {
    const auto [x, y, width, height] = to_pixels(area);
    const int r = std::min({nearest(radius * scale_), width / 2, height / 2});
    for (const SDL_Rect part : {SDL_Rect{x + r, y, width - 2 * r, r}, SDL_Rect{x, y + r, width, height - 2 * r},
                                SDL_Rect{x + r, y + height - r, width - 2 * r, r}})
        fill_pixels(&part, colour);
    if (r <= 0) return;
    SDL_Texture* round = texture({"corners", [](Image& image) { image.fill(disc({}, 1), white); }}, 2 * r, colour);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const SDL_Rect quarter{right * r, low * r, r, r};
            const SDL_Rect corner{x + right * (width - r), y + low * (height - r), r, r};
            SDL_RenderCopy(renderer_.get(), round, &quarter, &corner);
        }
    }
}

void Canvas::line(Point from, Point to, float width, Rgba colour) {
    const Point along = to - from;
    const Point aside = Point{-along.y, along.x} * (width / 2 / std::max(length(along), 0.01F));
    const auto vertex = [&](Point p) { return SDL_Vertex{{to_pixels(p).x, to_pixels(p).y}, to_sdl(colour), {}}; };
    const std::array corners{vertex(from + aside), vertex(from - aside), vertex(to + aside), vertex(to - aside)};
    constexpr std::array triangles{0, 1, 2, 1, 2, 3};
    SDL_RenderGeometry(renderer_.get(), nullptr, corners.data(), corners.size(), triangles.data(), triangles.size());
}

void Canvas::stamp(const Art& art, Point centre, float size, const Pose& pose) {
    const int side = std::max(1, nearest(size * scale_));
    const Rect area = Rect::around(to_pixels(centre), real(side) * pose.stretch.x, real(side) * pose.stretch.y);
    const SDL_Rect target{nearest(area.x), nearest(area.y), nearest(area.width), nearest(area.height)};
    if (target.w <= 0 || target.h <= 0 || pose.tint.alpha <= 0) return;
    SDL_RenderCopyEx(renderer_.get(), texture(art, side, pose.tint), nullptr, &target, double{pose.turns} * 360,
                     nullptr, SDL_FLIP_NONE);
}

void Canvas::text(std::string_view words, Point at, const TextStyle& style) {
    const float width = text_width(words);
    const float height = std::min(style.height, style.room / std::max(width, 1.F));
    const auto write = [&](Point pen, Rgba colour) {
        for (const Letter letter : letters_of(words)) {
            const Point half{letter.width() * height / 2, 0};
            if (letter.character != ' ') stamp(letter.art(), pen + half, height * Letter::frame, {.tint = colour});
            pen = pen + half * 2;
        }
    };
    const Point start = at - Point{width * height * style.anchor, 0};
    write(start + Point{0, std::max(1.F, height / 10)}, ink.faded(0.75F * style.colour.alpha));
    write(start, style.colour);
}

void Canvas::paragraph(std::string_view words, Point at, const TextStyle& style, int most_lines) {
    for (; !words.empty() && most_lines > 0; --most_lines, at.y += style.height * 1.8F) {
        std::size_t end = 0;
        float width = 0;
        for (; end < words.size() && words[end] != '\n' && width <= style.room; ++end)
            width += text_width(words.substr(end, 1)) * style.height;
        if (width > style.room) end = std::min(end - 1, words.rfind(' ', end - 1));
        text(words.substr(0, end), at, style);
        words.remove_prefix(end < words.size() && (words[end] == ' ' || words[end] == '\n') ? end + 1 : end);
    }
}

SDL_Texture* Canvas::texture(const Art& art, int side, Rgba tint) {
    Owned<SDL_Texture>& kept = textures_.try_emplace({art.name, side}, nullptr, SDL_DestroyTexture).first->second;
    if (!kept) {
        Image image{side};
        art.paint(image);
        kept.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side));
        SDL_UpdateTexture(kept.get(), nullptr, image.bytes().data(), 4 * side);
        SDL_SetTextureBlendMode(kept.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(kept.get(), SDL_ScaleModeLinear);
    }
    const SDL_Color colour = to_sdl(tint);
    SDL_SetTextureColorMod(kept.get(), colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(kept.get(), colour.a);
    return kept.get();
}

SDL_Rect Canvas::to_pixels(Rect area) const {
    const Point first = to_pixels(area.at(0, 0));
    const Point last = to_pixels(area.at(1, 1));
    return {nearest(first.x), nearest(first.y), nearest(last.x) - nearest(first.x), nearest(last.y) - nearest(first.y)};
}

void Canvas::fill_pixels(const SDL_Rect* area, Rgba colour) {
    if (area != nullptr && SDL_RectEmpty(area) == SDL_TRUE) return;
    const SDL_Color bytes = to_sdl(colour);
    SDL_SetRenderDrawColor(renderer_.get(), bytes.r, bytes.g, bytes.b, bytes.a);
    SDL_RenderFillRect(renderer_.get(), area);
}

} // namespace game
