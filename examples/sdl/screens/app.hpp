#pragma once

#include "../profile.hpp"
#include "menu.hpp"
#include "play_screen.hpp"

#include <filesystem>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <string>

namespace game {

struct Options {
    std::filesystem::path data{};
    std::filesystem::path campaign{};
    /// Played at once, in place of the campaign.
    std::filesystem::path level{};
    std::optional<std::uint64_t> seed{};
};

/// Goes between the menu and a game, and keeps the player's files up to date.
class App {
public:
    App(Canvas& canvas, const Options& options)
        : canvas_{&canvas}, seed_{options.seed}, modes_{Profile::of_modes(options.data, complain())},
          levels_{options.level.empty() ? Profile::of_campaign(options.campaign, options.data, complain())
                                        : Profile::of_level(options.level, options.data, complain())} {
        if (!options.level.empty()) open({&levels_, levels_.campaign().entries.data()}, Beginning::from_save);
    }
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void frame(const Input& input, Seconds passed) {
        now_ += passed;
        const Ui ui{*canvas_, input};
        const bool interrupted = !notice_.empty();
        const Ui behind = interrupted ? ui.deaf() : ui;
        if (screen_)
            show_game(behind, interrupted ? 0 : passed);
        else if (const std::optional<Choice> choice = menu_.show(behind, modes_, levels_, now_))
            open(*choice, Beginning::from_save);
        if (interrupted) show_notice(ui);
        const std::string place = screen_ ? screen_->summary() : "menu";
        canvas_->set_title("match3 - " + (notice_.empty() ? place : "problem"));
    }

    /// The player has gone to another window.
    void look_away() {
        if (screen_ && screen_->game().time_left() && !screen_->game().is_over()) screen_->game().pause();
    }

    /// Saves the game, at whatever step it is, and goes to the menu.
    void leave() {
        if (screen_ && phase_ != Phase::over) choice_.profile->keep(*choice_.entry, screen_->game());
        screen_.reset();
    }

private:
    enum class Beginning : std::uint8_t { from_save, afresh };
    enum class Phase : std::uint8_t { resting, moving, over };

    Complain complain() {
        return [this](const std::string& text) {
            std::cerr << text;
            // A full disk would otherwise interrupt every move.
            if (told_.insert(text).second) notice_ += text;
        };
    }

    void open(Choice choice, Beginning beginning) {
        told_.clear();
        auto game = choice.profile->start(*choice.entry, {seed_.value_or(std::random_device{}())});
        if (!game) return;
        if (beginning == Beginning::from_save) choice.profile->resume(*choice.entry, *game);
        choice_ = choice;
        phase_ = Phase::resting;
        std::string name = game->level() != nullptr ? game->blueprint().name : choice.entry->name;
        screen_.emplace(*canvas_, std::move(*game), std::move(name));
    }

    void show_game(const Ui& ui, Seconds passed) {
        screen_->update(passed);
        const match3::DynamicGame& game = screen_->game();
        const Phase running = screen_->is_still() ? Phase::resting : Phase::moving;
        const Phase phase = game.is_over() ? Phase::over : running;
        if (std::exchange(phase_, phase) != phase && phase != Phase::moving)
            choice_.profile->keep(*choice_.entry, game);

        const Profile::Entry* next = following();
        switch (screen_->show(ui, next != nullptr && stars_of(game) >= choice_.entry->stars_to_pass)) {
        case PlayScreen::Wish::stay: break;
        case PlayScreen::Wish::menu: leave(); break;
        case PlayScreen::Wish::again: open(choice_, Beginning::afresh); break;
        case PlayScreen::Wish::next: open({choice_.profile, next}, Beginning::from_save); break;
        }
    }

    /// The entry after the one being played, if it is open.
    [[nodiscard]] const Profile::Entry* following() const {
        const match3::Campaign& campaign = choice_.profile->campaign();
        if (choice_.entry == &campaign.entries.back()) return nullptr;
        const Profile::Entry* next = choice_.entry + 1;
        return is_unlocked(campaign, choice_.profile->progress(), next->name) ? next : nullptr;
    }

    void show_notice(const Ui& ui) {
        canvas_->veil(ink.faded(0.55F));
        ui.dialog({120, 150, 760, 360}, "Something went wrong");
        canvas_->paragraph(notice_, {156, 244}, {14, white, 688, 0}, 7);
        if (ui.button({420, 440, 160, 48}, "OK", {SDLK_RETURN, true, green})) notice_.clear();
    }

    Canvas* canvas_;
    std::optional<std::uint64_t> seed_;
    std::string notice_;
    std::set<std::string> told_;
    Profile modes_;
    Profile levels_;
    Menu menu_;
    Choice choice_;
    std::optional<PlayScreen> screen_;
    Phase phase_ = Phase::resting;
    Seconds now_ = 0;
};

} // namespace game
