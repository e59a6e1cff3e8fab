#pragma once

#include <match3/events/sinks.hpp>
#include <match3/level/level.hpp>
#include <match3/rules/booster_list.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace game {

/// How a game stands: all that the screen shows besides the board.
struct Standing {
    struct Booster : match3::BoosterInfo {
        int stock = 0;
    };

    match3::Score score = 0;
    std::optional<int> moves_left{};
    std::optional<match3::Duration> time_left{};
    /// For each of the level's goals.
    std::vector<std::int64_t> remaining{};
    std::vector<Booster> boosters{};
    match3::Outcome outcome{};
    int stars = 0;
    bool processing = false;
    bool over = false;
    bool paused = false;
    bool can_undo = false;
    bool can_redo = false;
};

/// What an action is sure to do.
struct Forecast {
    match3::Status status{};
    std::vector<match3::Position> cleared{};
    std::vector<match3::event::SpecialMade> made{};
};

/// A game under any rule set. Only play.cpp knows its type, so the engine is compiled once.
class Play {
public:
    Play() = default;
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    virtual ~Play() = default;

    [[nodiscard]] virtual const match3::Blueprint& level() const = 0;
    [[nodiscard]] virtual Standing standing() const = 0;
    [[nodiscard]] virtual std::optional<match3::Action> hint() const = 0;
    [[nodiscard]] virtual Forecast preview(match3::Action action) const = 0;

    virtual match3::Status play(match3::Action action) = 0;
    virtual match3::Status use(match3::BoosterId booster, match3::Action aim) = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
    virtual void set_paused(bool paused) = 0;
    virtual void advance(match3::Duration passed) = 0;
    /// Steps until there is something to show, or the board is at rest.
    virtual void step() = 0;

    /// Each changes nothing, in the game or on the disk, if it returns problems.
    [[nodiscard]] virtual match3::Problems save(const std::filesystem::path& file) const = 0;
    [[nodiscard]] virtual match3::Problems save_replay(const std::filesystem::path& file) const = 0;
    [[nodiscard]] virtual match3::Problems load(const std::filesystem::path& file) = 0;

    /// What has happened since the host last cleared it.
    match3::EventQueue events;
};

using Started = match3::Result<std::unique_ptr<Play>, match3::Problems>;

/// The timed classic game.
Started start_mode(match3::Mode mode, std::string name, match3::Seed seed);
Started start_file(const std::filesystem::path& file, match3::Seed seed);

} // namespace game
