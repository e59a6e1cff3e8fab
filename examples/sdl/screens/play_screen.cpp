#include "play_screen.hpp"

#include "../profile.hpp"
#include "scoreboard.hpp"

#include <chrono>

namespace game {

using match3::Action;
using match3::Aim;
using match3::Outcome;
using match3::Step;

/// Lets the last pops be seen before the result covers them.
constexpr Seconds result_delay = 0.6F;

PlayScreen::PlayScreen(Canvas& canvas, match3::DynamicGame game, std::string name)
    : game_{std::move(game)}, name_{std::move(name)}, view_{canvas, game_.blueprint()} {
    game_.announce(events_);
    for (const match3::BoosterInfo& booster : game_.boosters())
        for (const match3::BoosterCount& given : game_.blueprint().boosters)
            if (given.booster == booster.name) boosters_.push_back(booster);
}

void PlayScreen::update(Seconds passed) {
    game_.advance(std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<Seconds>{passed}), events_);
    if (animator_.is_ready() && events_.empty()) step();
    for (const match3::Event& event : events_) animator_.add(event);
    events_.clear();

    animator_.advance(game_.is_paused() ? 0 : passed);
    ended_for_ = game_.is_over() && animator_.is_ready() ? ended_for_ + passed : 0;
    shown_score_ = std::lerp(static_cast<double>(game_.score()), shown_score_, std::exp(-9.0 * passed));
}

void PlayScreen::step() {
    // New pieces come down together with those that make room for them.
    while (game_.step(events_) != Step::none)
        if (!events_.empty() && game_.next_step() != Step::refill) return;
}

PlayScreen::Wish PlayScreen::show(const Ui& ui, bool has_next_level) {
    // Asked once, or the key that pauses would also reach the dialog, and go on.
    const bool paused = game_.is_paused();
    const bool ended = ended_for_ > result_delay;
    const Ui behind = ended || paused ? ui.deaf() : ui;
    draw_scoreboard(behind, name_, game_, std::llround(shown_score_));
    // A pause hides the pieces, or it would be free time to think.
    paused ? view_.draw_tiles() : show_board(behind);
    show_controls(behind);
    show_boosters(behind);
    ui.canvas.text(message_, {500, 644}, {14, white.faded(saturate(3 * (message_until_ - animator_.now())))});
    if (paused) return show_pause(ui);
    return ended ? show_result(ui, has_next_level) : Wish::stay;
}

std::string PlayScreen::summary() const {
    std::string text = name_.substr(0, 80) + ": score " + std::to_string(game_.score());
    if (const auto moves = game_.moves_left()) text += ", moves " + std::to_string(*moves);
    if (game_.is_paused()) return text + ", paused";
    if (ended_for_ > result_delay) return text + ", " + std::string{describe(game_.outcome())};
    return is_still() && !game_.is_over() ? text : text + "...";
}

void PlayScreen::show_board(const Ui& ui) {
    if (ui.input.pressed && view_.cell_at(ui.input.grip)) hint_.reset();
    if (const std::optional<Action> action = gestures_.read(ui.input, view_)) act(*action);
    const std::optional<Gestures::Drag> drag = gestures_.drag();
    if (drag) {
        // What cannot be swapped gives only a little.
        const match3::Status status = game_.preview(drag->swap).status;
        const bool free = status || status.reason() == match3::Reason::no_match;
        if (free) animator_.pull(drag->swap.to, drag->offset * -1);
        animator_.pull(drag->swap.from, drag->offset * (free ? 1 : 0.08F));
    }
    view_.draw(animator_, drag ? std::optional{drag->swap.from} : std::nullopt);
    show_marks(ui);
}

void PlayScreen::show_marks(const Ui& ui) {
    const float pulse = 0.8F + 0.2F * std::sin(animator_.now() * 7);
    const auto frame = [&](match3::Position cell, Rgba colour) {
        view_.stamp(frame_art(), point_of(cell), {.tint = colour});
    };
    if (hint_) {
        frame(hint_->from, gold.faded(pulse));
        frame(hint_->to, gold.faded(pulse));
        const Point nudge = (point_of(hint_->to) - point_of(hint_->from)) * (pulse - 0.6F) * 0.3F;
        animator_.pull(hint_->from, nudge);
        animator_.pull(hint_->to, nudge * -1);
    }
    if (const auto cell = gestures_.selected()) frame(*cell, white);
    if (armed_) {
        if (const auto cell = view_.cell_at(ui.input.pointer)) frame(*cell, gold);
        ui.canvas.stamp(booster_art(armed_->name), ui.input.pointer + Point{24, 24}, 44);
        return;
    }
    const std::optional<Gestures::Drag> drag = gestures_.drag();
    if (!drag || !drag->is_far_enough()) return;
    const match3::DynamicPreview forecast = game_.preview(drag->swap);
    for (const match3::Position cell : forecast.cleared) frame(cell, rgb(0x8dffb0).faded(pulse));
    for (const auto& [cell, piece] : forecast.made) {
        view_.stamp(glow_art(), point_of(cell), {{1.4F, 1.4F}, 0, ink});
        view_.stamp(piece_art(piece), point_of(cell), Pose::scaled(1, pulse));
        frame(cell, gold);
    }
}

void PlayScreen::show_controls(const Ui& ui) {
    const bool undecided = game_.outcome() == Outcome::undecided;
    if (ui.button({810, 30, 82, 44}, "Pause", {SDLK_p, !game_.is_over()})) game_.pause();
    if (ui.input.key == SDLK_ESCAPE) armed_ ? let_go() : game_.pause();
    if (ui.button({900, 30, 82, 44}, "Hint", {SDLK_h, undecided && !game_.is_processing()})) hint_ = game_.hint();
    if (ui.button({810, 86, 82, 44}, "Undo", {SDLK_z, game_.can_undo() && game_.outcome() != Outcome::won})) {
        game_.undo(events_);
        let_go();
    }
    if (ui.button({900, 86, 82, 44}, "Redo", {SDLK_y, game_.can_redo()})) {
        game_.redo(events_);
        let_go();
    }
}

void PlayScreen::show_boosters(const Ui& ui) {
    int index = 0;
    for (const match3::BoosterInfo& booster : boosters_) {
        if (index == 0) ui.canvas.text("Boosters", {896, 166}, {13, pale});
        const std::div_t place = std::div(index++, 2);
        const Rect slot{810 + 90 * real(place.rem), 186 + 88 * real(place.quot), 82, 76};
        const int stock = game_.stock(booster.id);
        const bool armed = armed_ && armed_->id == booster.id;
        const bool clicked = ui.button(slot, "", {.enabled = stock > 0, .colour = armed ? green : violet});
        const float alpha = stock > 0 ? 1 : 0.35F;
        ui.canvas.stamp(booster_art(booster.name), slot.at(0.46F, 0.42F), 46, Pose::scaled(1, alpha));
        ui.canvas.text(caption_of(booster.name), slot.at(0.5F, 0.85F), {11, white.faded(alpha), 76});
        ui.canvas.text(std::to_string(stock), slot.at(0.94F, 0.19F), {14, gold.faded(alpha), 40, 1});
        if (!clicked) continue;
        let_go();
        if (booster.aim == Aim::nothing) {
            use(booster);
        } else if (!armed) {
            armed_ = booster;
            tell(booster.aim == Aim::cell ? "Click a cell" : "Swap any two neighbours");
        }
    }
}

PlayScreen::Wish PlayScreen::show_pause(const Ui& ui) {
    ui.canvas.veil(ink.faded(0.55F));
    ui.dialog({340, 180, 320, 290}, "Paused");
    if (ui.button({380, 260, 240, 48}, "Go on", {SDLK_p, true, green}) || ui.input.key == SDLK_ESCAPE) game_.resume();
    const bool again = ui.button({380, 324, 240, 48}, "Start again");
    if (ui.button({380, 388, 240, 48}, "Save and leave")) return Wish::menu;
    return again ? Wish::again : Wish::stay;
}

PlayScreen::Wish PlayScreen::show_result(const Ui& ui, bool has_next_level) {
    const Seconds shown_for = ended_for_ - result_delay;
    const bool won = game_.outcome() == Outcome::won;
    ui.canvas.veil(ink.faded(0.55F * saturate(5 * shown_for)));
    ui.dialog({310, 130, 380, 390}, won ? "You win!" : "Game over");
    if (!won) ui.canvas.text(caption_of(describe(game_.outcome())), {500, 208}, {16, pale, 340});
    ui.stars({500, 262}, 76, std::min(real(stars_of(game_)), 3 * shown_for));
    ui.canvas.text(std::to_string(game_.score()), {500, 332}, {28, white, 340});

    Wish wish = Wish::stay;
    const Rect first{350, 376, 300, 48};
    const match3::BoosterInfo* rescue = nullptr;
    for (const match3::BoosterInfo& booster : boosters_)
        if (booster.averts == game_.outcome() && game_.stock(booster.id) > 0) rescue = &booster;
    if (rescue != nullptr) {
        if (ui.button(first, "Go on with " + caption_of(rescue->name), {SDLK_RETURN, true, green})) use(*rescue);
    } else if (has_next_level) {
        if (ui.button(first, "Next level", {SDLK_RETURN, true, green})) wish = Wish::next;
    } else if (!won && ui.button(first, "Undo the last move", {SDLK_z, game_.can_undo()})) {
        game_.undo(events_);
    }
    if (ui.button({350, 440, 144, 48}, "Play again")) wish = Wish::again;
    if (ui.button({506, 440, 144, 48}, "Menu", {SDLK_ESCAPE})) wish = Wish::menu;
    return wish;
}

void PlayScreen::act(Action action) {
    const bool aimed = armed_ && (armed_->aim == Aim::cell || !action.is_tap());
    if (aimed)
        use(*armed_, action);
    else if (armed_ || (action.is_tap() && !game_.preview(action).status))
        gestures_.select(action.from);
    else
        answer(game_.play(action, events_));
}

void PlayScreen::use(const match3::BoosterInfo& booster, Action aim) { answer(game_.use(booster.id, aim, events_)); }

void PlayScreen::answer(match3::Status status) { status ? let_go() : tell(status.message()); }

void PlayScreen::tell(std::string_view words) {
    message_ = caption_of(words);
    message_until_ = animator_.now() + 2.5F;
}

void PlayScreen::let_go() {
    gestures_ = {};
    armed_.reset();
    hint_.reset();
    message_.clear();
}

} // namespace game
