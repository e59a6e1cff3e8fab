#pragma once

#include "words.hpp"

#include <match3/dynamic.hpp>

#include <array>
#include <iostream>
#include <string>

// Writes what the player sees.
namespace terminal {

inline constexpr std::string_view help = R"(Swap two neighbours to line up three of a colour. Cells are named like c4.
  c4 d4, c4 right     swap (also up, down, left)
  c4, tap c4          fire a special
  preview c4 d4       what a move is sure to do
  hint, auto          name the best move, or play it
  undo, redo
  boosters            list them; use one like: hammer c4, free-swap c4 d4, shuffle
  board, help, quit
  new [classic|arcade|saga] [seed N] [moves N] [colours N]
Specials: - row, | column, * bomb, @ colour, ^ homing. 2- is a row special of colour 2.
)";

enum class Ink : std::uint8_t { plain, coloured };

inline std::string cell_text(match3::Piece piece, Ink ink) {
    std::string text = match3::to_string(piece);
    text = text.size() > 1 ? text.substr(1, 2) : text + ' ';
    if (ink == Ink::plain) return ' ' + text;
    constexpr std::array backgrounds{231, 203, 75, 77, 220, 141, 208, 87, 218};
    return "\x1b[38;5;16;48;5;" + std::to_string(backgrounds.at(static_cast<std::size_t>(piece.colour))) + "m " + text +
           "\x1b[0m";
}

inline void print_board(const match3::DynamicGame& game, Ink ink) {
    const auto [rows, columns] = game.size();
    std::cout << "\n ";
    for (int column = 0; column < columns; ++column) std::cout << "  " << static_cast<char>('a' + column);
    for (int row = 0; row < rows; ++row) {
        std::cout << '\n' << row + 1 << ' ';
        for (int column = 0; column < columns; ++column) std::cout << cell_text(game.piece({row, column}), ink);
    }
    std::cout << "\nScore " << game.score() << ", moves left " << game.moves_left().value_or(0) << ".\n";
}

/// Tells the story of a turn.
inline void narrate(const match3::EventQueue& events) {
    namespace event = match3::event;
    using match3::to_string;
    const match3::Overloaded tell{
        [](const event::Matched& e) {
            std::cout << "Round " << e.round << ": match of " << e.match.length << " from " << name_of(e.match[0])
                      << " to " << name_of(e.match[e.match.length - 1]) << ".\n";
        },
        [](const event::SpecialMade& e) {
            std::cout << "Made " << to_string(e.piece) << " at " << name_of(e.at) << ".\n";
        },
        [](const event::SpecialFired& e) {
            std::cout << "Fired " << to_string(e.piece) << " at " << name_of(e.at) << ".\n";
        },
        [](const event::ComboFired& e) { std::cout << "Combo " << e.name << " at " << name_of(e.at) << ".\n"; },
        [](const event::Flew& e) { std::cout << "Flew from " << name_of(e.from) << " to " << name_of(e.to) << ".\n"; },
        [](const event::Shuffled&) { std::cout << "Shuffled.\n"; },
        [](const event::GameOver& e) {
            std::cout << "Game over: " << describe(e.outcome) << ". Final score " << e.score
                      << ". Go on with extra-moves, undo or new.\n";
        },
        [](const auto&) {}};
    for (const match3::Event& any : events) std::visit(tell, any);
}

} // namespace terminal
