#pragma once

#include "screen.hpp"
#include "words.hpp"

#include <match3/dynamic.hpp>

#include <iostream>
#include <optional>
#include <utility>

namespace terminal {

/// One game, and the commands that act on it.
class TerminalGame {
public:
    TerminalGame(match3::DynamicGame game, Ink ink) : game_{std::move(game)}, ink_{ink} {
        for (const match3::BoosterInfo& booster : game_.boosters())
            if (booster.averts != match3::Outcome::out_of_time) game_.give(booster.id, 1);
        game_.keep_history();
        std::cout << "New game: " << game_.rules() << " seed " << game_.settings().seed.value << ".\n";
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
        else if (const auto booster = game_.find_booster(verb))
            use(game_.boosters()[static_cast<std::size_t>(*booster)], rest);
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

    void play(match3::Action action) { finish(game_.play(action, events_)); }

    void use(const match3::BoosterInfo& booster, Words words) {
        if (const Parsed<match3::Action> aim = parse_aim(booster, words))
            finish(game_.use(booster.id, *aim, events_));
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
        const match3::DynamicPreview result = game_.preview(action);
        if (!result.status) {
            refuse(result.status);
            return;
        }
        std::cout << "At least " << result.gain.score << " points. Clears";
        for (const match3::Position cell : result.cleared) std::cout << ' ' << name_of(cell);
        for (const auto& made : result.made) std::cout << ", makes " << match3::to_string(made.piece);
        say(".");
    }

    void hint() {
        const std::optional<match3::Action> best = game_.hint();
        best ? say("Try " + name_of(*best)) : refuse(match3::Reason::game_over);
    }
    void play_hint() {
        const std::optional<match3::Action> best = game_.hint();
        if (!best) {
            refuse(match3::Reason::game_over);
            return;
        }
        say("Playing " + name_of(*best));
        play(*best);
    }

    void undo() { game_.undo() ? show() : say("Nothing to undo."); }
    void redo() { game_.redo() ? show() : say("Nothing to redo."); }
    void show() { print_board(game_, ink_); }
    void list() {
        for (const match3::BoosterInfo& booster : game_.boosters())
            std::cout << "  " << game_.stock(booster.id) << ' ' << booster.name << '\n';
    }

    match3::DynamicGame game_;
    Ink ink_;
    match3::EventQueue events_;
};

} // namespace terminal
