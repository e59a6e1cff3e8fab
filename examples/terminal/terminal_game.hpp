#pragma once

#include "screen.hpp"
#include "words.hpp"

#include <match3/match3.hpp>

#include <iostream>
#include <optional>
#include <utility>

namespace terminal {

/// One game, and the commands that act on it.
template <match3::RuleSet Rules> class TerminalGame {
public:
    using Game = match3::Game<8, 8, Rules>;

    TerminalGame(Game game, Ink ink) : game_{std::move(game)}, ink_{ink} {
        for (const match3::BoosterInfo& booster : match3::boosters_of<Rules>)
            if (booster.averts != match3::Outcome::out_of_time) game_.give(booster.id, 1);
        std::cout << "New game: " << Rules::name << " seed " << game_.settings().seed.value << ".\n";
        print_board(game_, ink_);
    }

    /// `words` is not empty.
    void obey(Words words) {
        const std::string& verb = words[0];
        const Words rest = words.subspan(1);
        if (parse_cell(verb))
            with_action(words, &TerminalGame::play);
        else if (verb == "swap" || verb == "tap")
            with_action(rest, &TerminalGame::play);
        else if (verb == "preview")
            with_action(rest, &TerminalGame::preview);
        else if (const auto booster = match3::find_booster<Rules>(verb))
            use(match3::boosters_of<Rules>[static_cast<std::size_t>(*booster)], rest);
        else if (const Command command = command_named(verb); command == nullptr)
            say("'" + verb + "' is not a cell or a command. Type help for the list.");
        else if (!rest.empty())
            say("'" + verb + "' takes nothing after it.");
        else
            (this->*command)();
    }

private:
    using Command = void (TerminalGame::*)();

    static Command command_named(std::string_view verb) {
        if (verb == "hint") return &TerminalGame::hint;
        if (verb == "auto") return &TerminalGame::play_hint;
        if (verb == "undo") return &TerminalGame::undo;
        if (verb == "redo") return &TerminalGame::redo;
        if (verb == "boosters") return &TerminalGame::list;
        return verb == "board" ? &TerminalGame::show : nullptr;
    }

    static void say(std::string_view line) { std::cout << line << '\n'; }
    static void refuse(match3::Status status) { std::cout << "Refused: " << status.message() << ".\n"; }

    void with_action(Words words, void (TerminalGame::*command)(match3::Action)) {
        if (const Parsed<match3::Action> action = parse_action(words))
            (this->*command)(*action);
        else
            say(action.error().text);
    }

    void play(match3::Action action) { finish(history_.play(game_, action, events_)); }

    void use(const match3::BoosterInfo& booster, Words words) {
        if (const Parsed<match3::Action> aim = parse_aim(booster, words))
            finish(history_.use(game_, booster.id, *aim, events_));
        else
            say(aim.error().text);
    }

    /// Nothing is animated here, so the whole cascade runs at once.
    void finish(match3::Status status) {
        game_.settle(events_);
        narrate(events_);
        events_.clear();
        status ? show() : refuse(status);
    }

    void preview(match3::Action action) {
        const auto result = match3::preview(game_, action);
        if (!result.status) {
            refuse(result.status);
            return;
        }
        std::cout << "At least " << result.gain.score << " points. Clears";
        for (const match3::Position cell : result.cleared) std::cout << ' ' << name_of(cell);
        for (const match3::Position cell : result.made) std::cout << ", makes " << match3::to_string(result.grid[cell]);
        say(".");
    }

    void hint() {
        const std::optional<match3::Action> best = match3::hint(game_);
        best ? say("Try " + name_of(*best)) : refuse(match3::Reason::game_over);
    }
    void play_hint() {
        const std::optional<match3::Action> best = match3::hint(game_);
        if (!best) {
            refuse(match3::Reason::game_over);
            return;
        }
        say("Playing " + name_of(*best));
        play(*best);
    }

    void undo() { history_.undo(game_) ? show() : say("Nothing to undo."); }
    void redo() { history_.redo(game_) ? show() : say("Nothing to redo."); }
    void show() { print_board(game_, ink_); }
    void list() {
        for (const match3::BoosterInfo& booster : match3::boosters_of<Rules>)
            std::cout << "  " << game_.stock(booster.id) << ' ' << booster.name << '\n';
    }

    Game game_;
    Ink ink_;
    match3::History<Game> history_;
    match3::EventQueue events_;
};

} // namespace terminal
