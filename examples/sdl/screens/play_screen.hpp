#pragma once

#include "../draw/board_view.hpp"
#include "../motion/animator.hpp"
#include "gestures.hpp"
#include "ui.hpp"

#include <match3/dynamic.hpp>

#include <optional>
#include <string>
#include <vector>

namespace game {

/// One game being played: its frame loop, its buttons and its dialogs.
class PlayScreen {
public:
    enum class Wish : std::uint8_t { stay, menu, again, next };

    PlayScreen(Canvas& canvas, match3::DynamicGame game, std::string name);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    /// Runs the game for one frame, and draws it.
    void update(Seconds passed);
    Wish show(const Ui& ui, bool has_next_level);

    [[nodiscard]] match3::DynamicGame& game() { return game_; }
    /// Whether the board is at rest, on the screen too.
    [[nodiscard]] bool is_still() const { return animator_.is_ready() && events_.empty() && !game_.is_processing(); }
    /// The game in words, for the window's title.
    [[nodiscard]] std::string summary() const;

private:
    /// Steps until there is something to show, or the board is at rest.
    void step();

    void show_board(const Ui& ui);
    void show_marks(const Ui& ui);
    void show_controls(const Ui& ui);
    void show_boosters(const Ui& ui);
    Wish show_pause(const Ui& ui);
    Wish show_result(const Ui& ui, bool has_next_level);

    void act(match3::Action action);
    void use(const match3::BoosterInfo& booster, match3::Action aim = {});
    void answer(match3::Status status);
    void tell(std::string_view words);
    /// Drops what the player was pointing at, once the board is another.
    void let_go();

    match3::DynamicGame game_;
    /// What has happened since the last frame.
    match3::EventQueue events_;
    std::string name_;
    /// Those that the level names.
    std::vector<match3::BoosterInfo> boosters_;
    BoardView view_;
    Animator animator_;
    Gestures gestures_;
    /// The booster that waits to be aimed.
    std::optional<match3::BoosterInfo> armed_;
    std::optional<match3::Action> hint_;
    std::string message_;
    Seconds message_until_ = 0;
    /// How long the game has been over and still.
    Seconds ended_for_ = 0;
    /// It runs up to the real one.
    double shown_score_ = 0;
};

} // namespace game
