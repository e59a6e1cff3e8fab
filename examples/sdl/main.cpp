// A match-3 game on SDL2. docs/hosts.md explains it; motion/animator.cpp is the part to copy.

#include "../common/interrupt.hpp"
#include "../common/number_options.hpp"
#include "../common/path_text.hpp"
#include "screens/app.hpp"

#include <CLI/CLI.hpp>
#include <SDL.h>

#include <iostream>

namespace game {
namespace {

constexpr Uint64 shortest_frame_ms = 8;
/// A stall, or a computer's sleep, takes no more than this from the player's clock.
constexpr Uint64 longest_frame_ms = 250;

/// False when the player quits. It stops at each click and key, so that none is lost in a slow frame.
bool read_input(Input& input, const Canvas& canvas, App& app) {
    input = {input.pointer, input.grip, input.held};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app.look_away();
        if (event.type == SDL_MOUSEMOTION) input.pointer = canvas.to_page(event.motion.x, event.motion.y);
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
            input.key = event.key.keysym.sym;
            break;
        }
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        if ((down || event.type == SDL_MOUSEBUTTONUP) && event.button.button == SDL_BUTTON_LEFT) {
            input.pointer = canvas.to_page(event.button.x, event.button.y);
            input = {input.pointer, down ? input.pointer : input.grip, down, down, !down};
            break;
        }
    }
    return true;
}

int fail(std::string_view task) {
    std::cerr << "Cannot " << task << ": " << SDL_GetError() << '\n';
    return 1;
}

/// Where there is no display SDL falls back on a driver that shows nothing, which is of use only if it was asked for.
bool is_unseen_by_accident() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* wanted = SDL_GetHint("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") && (wanted == nullptr || *wanted == '\0');
}

int run(Options options) {
    if (is_unseen_by_accident()) {
        std::cerr << "Cannot open a display: there is none. To run unseen, set SDL_VIDEODRIVER=dummy.\n";
        return 1;
    }
    if (options.data.empty()) {
        const std::unique_ptr<char, void (*)(void*)> folder{SDL_GetPrefPath(nullptr, "match3"), SDL_free};
        if (!folder) return fail("find a folder for saves (name one with --data)");
        options.data = common::path_of(folder.get());
    }
    Canvas canvas;
    if (!canvas.is_open()) return fail("open a window");
    App app{canvas, options};
    Input input;
    for (Uint64 last = SDL_GetTicks64(); !common::interrupted && read_input(input, canvas, app);) {
        const Uint64 now = SDL_GetTicks64();
        canvas.begin_frame();
        app.frame(input, static_cast<Seconds>(std::min(now - std::exchange(last, now), longest_frame_ms)) / 1000);
        canvas.end_frame();
        if (const Uint64 spent = SDL_GetTicks64() - now; spent < shortest_frame_ms)
            SDL_Delay(static_cast<Uint32>(shortest_frame_ms - spent));
    }
    app.leave();
    return 0;
}

} // namespace
} // namespace game

int main(int argc, char** argv) {
    game::Options options{.campaign = common::path_of(MATCH3_CAMPAIGN)};
    CLI::App command{"A match-3 game: the timed classic modes and a campaign."};
    CLI::Option* level =
        command.add_option("level", options.level, "A level file to play at once")->check(CLI::ExistingFile);
    command.add_option("--campaign", options.campaign, "A campaign file")->check(CLI::ExistingFile)->excludes(level);
    command.add_option("--data", options.data, "The folder for progress, saves and replays");
    common::add_integer(command, "--seed", options.seed, common::Range<std::uint64_t>{},
                        "Deal every game from this seed");
    CLI11_PARSE(command, argc, argv);

    // Before SDL starts, or it would turn Ctrl-C into an ordinary quit.
    common::catch_interrupt();
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return game::fail("open a display");
    const int status = game::run(options);
    SDL_Quit();
    common::pass_on_interrupt();
    return status;
}
