// A match-3 game for the terminal, played by typing or from a pipe. It needs only a compiler:
//
//     c++ -std=c++20 -Iinclude examples/terminal/main.cpp -o match3-terminal

#include "terminal_game.hpp"

// CMake links the engine, compiled once for all the programs.
#ifndef TERMINAL_LINKS_THE_ENGINE
#include <match3/dynamic/implementation_without_files.hpp>
#endif

#include <cstdlib>
#include <iostream>
#include <random>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace terminal {
namespace {

constexpr std::size_t longest_line = 200;

Ink choose_ink() {
#ifndef _WIN32
    if (isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr) return Ink::coloured; // NOLINT(*-mt-unsafe)
#endif
    return Ink::plain;
}

/// Starts the game that the words ask for. Only then does it keep their choices in `setup`.
Parsed<TerminalGame> start(Words words, Setup& setup) {
    Setup wish = setup;
    wish.settings.seed = {std::random_device{}()};
    const Parsed<Setup> next = parse_setup(words, wish);
    if (!next) return next.error();
    auto game = match3::DynamicGame::create(next->rules, {8, 8}, next->settings);
    if (!game) return Complaint{"Refused: " + game.error().front().message + "."};
    setup = *next;
    return TerminalGame{std::move(*game), choose_ink()};
}

/// False at the end of the input. It keeps only one character more than the longest line.
bool read_line(std::string& line) {
    line.clear();
    for (char character = 0; std::cin.get(character);) {
        if (character == '\n' || character == '\r') return true;
        if (line.size() <= longest_line) line += character;
    }
    return !line.empty();
}

int run(Words arguments) {
    if (!arguments.empty() && (arguments[0] == "--help" || arguments[0] == "-h")) {
        std::cout << "Usage: match3-terminal [classic|arcade|saga] [--seed N] [--moves N] [--colours N]\n\n" << help;
        return 0;
    }
    Setup setup;
    Parsed<TerminalGame> game = start(arguments, setup);
    if (!game) {
        std::cerr << game.error().text << '\n';
        return 2;
    }
    std::cout << "Type a move, like c4 d4, or help.\n";
    for (std::string line; read_line(line);) {
        if (line.find('\0') != std::string::npos) {
            std::cerr << "The input is UTF-16 or binary. Save it as UTF-8.\n";
            return 2;
        }
        const std::vector<std::string> words = split_words(line);
        if (words.empty()) continue;
        if (line.size() > longest_line)
            std::cout << "A line holds at most " << longest_line << " characters.\n";
        else if (words[0] == "quit" || words[0] == "exit")
            break;
        else if (words[0] == "help")
            std::cout << help;
        else if (words[0] != "new")
            game->obey(words);
        else if (Parsed<TerminalGame> next = start(Words{words}.subspan(1), setup))
            game = std::move(next);
        else
            std::cout << next.error().text << '\n';
    }
    return 0;
}

} // namespace
} // namespace terminal

int main(int argc, char** argv) {
    std::string arguments;
    for (int i = 1; i < argc; ++i) arguments.append(argv[i]).append(" ");
    return terminal::run(terminal::split_words(arguments));
}
