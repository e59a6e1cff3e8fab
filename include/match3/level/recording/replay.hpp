#pragma once

#include <match3/core/hash.hpp>
#include <match3/level/level.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace match3 {

/// The version of the rules that this release plays by.
inline constexpr int newest_rules = 2;

/// What a game is played under and on. A save or replay fits only a game with the same.
struct Identity {
    std::string rules{};
    /// Of the rule set's matching, specials, combos and scoring, as far as they are data.
    Hash rules_hash{};
    Size size{};
    /// The level's name, if it is a level. It is only for people: a renamed level is the same level.
    std::optional<std::string> level{};
    /// Of the level, the colour weights and the script; 0 if there are none.
    Hash setup_hash{};
    /// Of the rest of the rule set: its placement, its specials and combos, and their data. Version 1 files lack it.
    std::optional<Hash> policies_hash{};

    friend bool operator==(const Identity&, const Identity&) = default;
};

/// One thing that a player or host did to a game, with what had happened since the one before.
struct Input {
    /// `time_up` is the advance() that used the last of the time. `end` does nothing, and closes a replay.
    /// `new_rules` is where a game that began under older rules was loaded, and went on under the newest.
    enum class Type : std::uint8_t { move, booster, give, pause, resume, time_up, end, new_rules };
    static constexpr std::array<std::string_view, 8> type_names{"move",   "booster", "give", "pause",
                                                                "resume", "time-up", "end",  "new-rules"};

    Type type = Type::end;
    /// The move, or the booster's aim.
    Action action{};
    /// The booster used or given, and how many were given.
    std::string booster{};
    int count = 0;

    /// Time that does not run out changes nothing in a step, so how it fell among the steps is not kept.
    Duration wait{};
    /// The steps that ran, if the board was still moving; nothing if it had come to rest.
    std::optional<int> steps{};
    /// Of the game right after the input.
    Hash hash{};

    friend bool operator==(const Input&, const Input&) = default;
};

/// A game from its start, as its inputs. Recorded makes one and verify() plays it.
struct Replay {
    Identity game{};
    Settings settings{};
    /// The inventory at the start, and the hash of the game there.
    std::vector<BoosterCount> inventory{};
    Hash start{};
    /// The last is an `end`.
    std::vector<Input> inputs{};
    /// What it claims to reach.
    Score score = 0;
    Outcome outcome = Outcome::undecided;
    /// Of the rules under which it began.
    int rules_version = newest_rules;

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// What a replay file holds.
struct ReplayFile {
    Replay replay{};
    /// A copy of the level, which makes the file complete for a bug report. Nothing has checked it, and whoever
    /// wrote the file chose it: a server must use its own.
    std::optional<Level> level{};
};

} // namespace match3
