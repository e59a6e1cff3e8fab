#pragma once

#include "../draw/art.hpp"
#include "../draw/canvas.hpp"

#include <SDL.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace game {

inline constexpr Rgba pale = rgb(0xcfc6ff);
inline constexpr Rgba violet = rgb(0x5b4bc4);
inline constexpr Rgba green = rgb(0x2e9e4a);

/// What the player did in one frame. The left button changes at most once in it.
struct Input {
    Point pointer{-1, -1};
    /// Where the button last went down.
    Point grip{-1, -1};
    bool held = false;
    bool pressed = false;
    bool released = false;
    SDL_Keycode key = SDLK_UNKNOWN;
};

/// "free-swap" as "Free swap".
inline std::string caption_of(std::string_view name) {
    std::string caption{name};
    std::replace(caption.begin(), caption.end(), '-', ' ');
    if (!caption.empty()) caption[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(caption[0])));
    return caption;
}

struct ButtonStyle {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool enabled = true;
    Rgba colour = violet;
};

/// Widgets that are drawn and answered in one call.
struct Ui {
    Canvas& canvas;
    Input input;

    /// For what lies behind a dialog.
    [[nodiscard]] Ui deaf() const { return {canvas, {}}; }

    void card(Rect area) const { canvas.panel(area, 14, ink.faded(0.55F)); }

    void dialog(Rect area, std::string_view title) const {
        canvas.panel(area.grown(4), 24, rgb(0x8878d8));
        canvas.panel(area, 20, rgb(0x1c1642));
        canvas.text(title, area.at(0.5F, 0) + Point{0, 42}, {28, gold, area.width - 40});
    }

    /// True when it has been clicked, or its key pressed.
    [[nodiscard]] bool button(Rect area, std::string_view label, const ButtonStyle& style = {}) const {
        const bool hovered = style.enabled && area.contains(input.pointer);
        const bool gripped = hovered && area.contains(input.grip);
        const Rgba colour = style.enabled ? style.colour.lit(hovered ? 0.15F : 0) : rgb(0x3a3366);
        const Rect face = area.moved({0, gripped && input.held ? 3.F : 0.F});
        canvas.panel(area.moved({0, 4}), 12, colour.lit(-0.5F));
        canvas.panel(face, 12, colour);
        canvas.text(label, face.centre(), {15, white.faded(style.enabled ? 1 : 0.35F), area.width - 12});
        return (gripped && input.released) || (style.enabled && style.key != SDLK_UNKNOWN && input.key == style.key);
    }

    /// Three stars in a row. One that is only partly earned is still growing.
    void stars(Point centre, float size, float earned) const {
        for (const float nth : {0.F, 1.F, 2.F}) {
            const Point at = centre + Point{(nth - 1) * size, 0};
            canvas.stamp(star_art(), at, size, {.tint = rgb(0x2b2459)});
            canvas.stamp(star_art(), at, size, {Point{1, 1} * ease::overshoot(saturate(earned - nth)), 0, gold});
        }
    }
};

} // namespace game
