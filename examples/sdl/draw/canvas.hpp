#pragma once

#include "image.hpp"

#include <SDL.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace game {

/// How a picture is put down.
struct Pose {
    Point stretch{1, 1};
    float turns = 0;
    Rgba tint = white;

    static Pose scaled(float by, float alpha = 1) { return {{by, by}, 0, white.faded(alpha)}; }
};

struct TextStyle {
    /// Of a capital.
    float height = 14;
    Rgba colour = white;
    /// Longer text is set smaller.
    float room = 900;
    /// 0 starts the text at its point, 0.5 centres it there and 1 ends it there.
    float anchor = 0.5F;
};

/// The window, as a page of fixed size that is scaled to fit it.
class Canvas {
public:
    static constexpr Rect page{0, 0, 1000, 660};

    Canvas();
    /// If not, SDL_GetError() says why.
    [[nodiscard]] bool is_open() const { return renderer_ != nullptr; }
    void set_title(const std::string& title);
    /// Where on the page a mouse event happened.
    [[nodiscard]] Point to_page(int x, int y) const;

    void begin_frame();
    void end_frame();

    void fill(Rect area, Rgba colour);
    /// Covers the whole window.
    void veil(Rgba colour);
    void panel(Rect area, float radius, Rgba colour);
    void line(Point from, Point to, float width, Rgba colour);
    /// Each `size` is painted once and kept, so animate the pose and not the size.
    void stamp(const Art& art, Point centre, float size, const Pose& pose = {});
    void text(std::string_view words, Point at, const TextStyle& style = {});
    /// Breaks the text into lines as wide as the style's room, the first of them at `at`.
    void paragraph(std::string_view words, Point at, const TextStyle& style, int most_lines);

private:
    template <class T> using Owned = std::unique_ptr<T, void (*)(T*)>;

    SDL_Texture* texture(const Art& art, int side, Rgba tint);
    [[nodiscard]] Point to_pixels(Point p) const { return p * scale_ + margin_; }
    [[nodiscard]] SDL_Rect to_pixels(Rect area) const;
    void fill_pixels(const SDL_Rect* area, Rgba colour);

    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    std::map<std::pair<std::string, int>, Owned<SDL_Texture>> textures_;
    float scale_ = 1;
    Point margin_{};
    /// Pixels for each unit of the window's own coordinates.
    float density_ = 1;
};

} // namespace game
