#pragma once

#include "../profile.hpp"
#include "ui.hpp"

#include <optional>
#include <string>

namespace game {

/// An entry of a campaign.
struct Choice {
    Profile* profile = nullptr;
    const Profile::Entry* entry = nullptr;
};

/// The first screen: the timed modes, and under them the campaign a page at a time.
class Menu {
public:
    /// The entry that was clicked, if any.
    std::optional<Choice> show(const Ui& ui, Profile& modes, Profile& levels, Seconds now) {
        ui.canvas.text("Match 3", {500, 62}, {46, gold});
        for (int i = 0; i < 6; ++i) {
            const Point at{(i < 3 ? 150.F : 490.F) + 72 * real(i), 62 + 7 * std::sin(2 * now + real(i))};
            ui.canvas.stamp(piece_art(match3::Piece::of(match3::nth_colour(i + 1))), at, 60);
        }
        const std::optional<Choice> mode = show_page(ui, modes, 0, 162);
        const std::optional<Choice> level = show_page(ui, levels, first_, 322);
        const std::size_t count = levels.campaign().entries.size();
        if (count > page_size) {
            if (ui.button({770, 282, 84, 28}, "Back", {SDLK_LEFT, first_ > 0})) first_ -= page_size;
            if (ui.button({862, 282, 84, 28}, "More", {SDLK_RIGHT, first_ + page_size < count})) first_ += page_size;
        }
        return mode ? mode : level;
    }

private:
    static constexpr std::size_t page_size = 12;

    static std::optional<Choice> show_page(const Ui& ui, Profile& profile, std::size_t first, float top) {
        const match3::Campaign& campaign = profile.campaign();
        ui.canvas.text(campaign.name.substr(0, 80), {56, top - 24}, {18, pale, 700, 0});
        std::optional<Choice> choice;
        for (std::size_t i = first; i < std::min(first + page_size, campaign.entries.size()); ++i) {
            const std::div_t place = std::div(static_cast<int>(i - first), 4);
            const Rect tile{54 + 226 * real(place.rem), top + 106 * real(place.quot), 214, 92};
            if (show_tile(ui, tile, profile, campaign.entries[i])) choice = {&profile, &campaign.entries[i]};
        }
        return choice;
    }

    static bool show_tile(const Ui& ui, Rect tile, const Profile& profile, const Profile::Entry& entry) {
        const bool open = is_unlocked(profile.campaign(), profile.progress(), entry.name);
        const bool passed = is_passed(profile.campaign(), profile.progress(), entry.name);
        const bool clicked = ui.button(tile, "", {.enabled = open, .colour = passed ? violet : green});
        ui.canvas.text(caption_of(entry.name), tile.at(0.5F, 0.24F),
                       {18, white.faded(open ? 1 : 0.45F), tile.width - 20});
        if (!open) {
            ui.canvas.stamp(padlock_art(), tile.at(0.5F, 0.66F), 40);
            return false;
        }
        const match3::CampaignProgress::Best best = profile.progress().best(entry.name);
        ui.stars(tile.at(0.5F, 0.58F), 32, real(best.stars));
        const std::string record = best.score > 0 ? "Best " + std::to_string(best.score) : "";
        ui.canvas.text(profile.has_save(entry) ? "Resume" : record, tile.at(0.5F, 0.86F), {12});
        return clicked;
    }

    /// The first entry of the page that is shown.
    std::size_t first_ = 0;
};

} // namespace game
