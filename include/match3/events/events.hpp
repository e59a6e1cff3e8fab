#pragma once

#include <match3/algorithm/action.hpp>
#include <match3/algorithm/match.hpp>
#include <match3/board/piece.hpp>
#include <match3/board/placed_obstacle.hpp>
#include <match3/core/result.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

// What the engine tells a host. Events are plain values, and applying them in order rebuilds the board.
// Within one action or step, those with the same `wave` happen at the same moment; waves count from 0.
namespace match3 {

using Score = std::int64_t;

/// Why a piece popped. `action` is a special that was tapped or swapped.
enum class Cause : std::uint8_t { match, action, effect };

enum class ShuffleCause : std::uint8_t { dead_board, endless_cascade, booster };

enum class Outcome : std::uint8_t {
    undecided,
    won,
    out_of_moves,
    out_of_time,
    countdown_expired,
    no_move_possible,
    goal_impossible,
};

/// The names that files use, in the order of the enumerators.
inline constexpr std::array<std::string_view, 7> outcome_names{
    "undecided", "won", "out-of-moves", "out-of-time", "countdown-expired", "no-move-possible", "goal-impossible"};

[[nodiscard]] constexpr std::string_view describe(Outcome outcome) {
    switch (outcome) {
    case Outcome::undecided: break;
    case Outcome::won: return "the level is won";
    case Outcome::out_of_moves: return "no moves are left";
    case Outcome::out_of_time: return "time is up";
    case Outcome::countdown_expired: return "a countdown ran out";
    case Outcome::no_move_possible: return "no move is possible";
    case Outcome::goal_impossible: return "a goal can no longer be met";
    }
    return "the game goes on";
}

/// The most goals that a level can have, and so the bound of GoalProgressed::goal.
inline constexpr int max_goals = 8;

/// An index into the boosters of a rule set.
enum class BoosterId : std::uint8_t {};

namespace event {

/// Forget everything: the board is empty, and Placed and ObstacleAdded events fill it.
struct BoardReset {
    Size size;
};
struct Placed {
    Position at;
    Piece piece;
};

/// An action was played, if `status` is true, or refused. An accepted swap exchanges its cells' contents.
struct Moved {
    Action action;
    Status status;
};
struct BoosterUsed {
    BoosterId booster;
    Action aim;
    Status status;
};
/// A shuffle or booster exchanged the contents of two cells.
struct Exchanged {
    Position a;
    Position b;
};
/// A piece turned into another where it is.
struct Converted {
    Position at;
    Piece piece;
    int wave;
};
/// The Exchanged and Converted events that follow are a shuffle.
struct Shuffled {
    ShuffleCause cause;
};

struct ProcessingStarted {};
struct ProcessingFinished {
    int rounds;
};

/// A match was scored. Its pieces pop in a later step.
struct Matched {
    Match match;
    int round;
    Score points;
};
struct Popped {
    Position at;
    Piece piece;
    Cause cause;
    int wave;
};
/// A special stays on the board, out of play, to fire again once it has fallen.
struct Lit {
    Position at;
    int wave;
};
/// The CellHit events that follow are the cells that it hits.
struct SpecialFired {
    Position at;
    Piece piece;
    int wave;
};
/// Like SpecialFired, for two specials swapped together. `name` lives as long as the program.
struct ComboFired {
    Position at;
    Piece piece;
    Piece partner;
    int wave;
    std::string_view name;
};
/// An effect from `source` covers a cell, whether or not anything is in it.
struct CellHit {
    Position at;
    Position source;
    int wave;
};
/// A homing piece flew.
struct Flew {
    Position from;
    Position to;
    int wave;
};
struct SpecialMade {
    Position at;
    Piece piece;
};

/// One straight or diagonal leg of a path. It moves the piece with its rider, or an occupant (`piece` is empty).
struct Fell {
    Position from;
    Position to;
    Piece piece;
    int wave;
};
/// A new piece starts `height` cells above row `entry_row` and falls straight to `at`. If `piece` is empty it is
/// an occupant, and its ObstacleAdded follows.
struct Spawned {
    Position at;
    Piece piece;
    int entry_row;
    int height;
    int wave;
};

struct ObstacleAdded {
    Position at;
    Layer layer;
    PlacedObstacle obstacle;
};
/// `obstacle` is what is left. ObstacleDestroyed comes instead when nothing is.
struct ObstacleHit {
    Position at;
    Layer layer;
    PlacedObstacle obstacle;
    int wave;
};
struct ObstacleDestroyed {
    Position at;
    Layer layer;
    ObstacleId type;
    int wave;
};
/// A new occupant replaced the piece at `to`.
struct ObstacleSpread {
    Position from;
    Position to;
    PlacedObstacle obstacle;
};
/// An occupant left by an exit.
struct ObstacleCollected {
    Position at;
    ObstacleId type;
    int wave = 0;
};
/// At 0 the level is lost, and the countdown stays on its piece with its last count.
struct CountdownTicked {
    Position at;
    int moves_left;
};
struct GoalProgressed {
    int goal;
    std::int64_t remaining;
};

/// The level is won, and the end bonus plays until GameOver.
struct BonusStarted {};
struct TimeUp {};
struct GameOver {
    Outcome outcome;
    Score score;
};

} // namespace event

using Event =
    std::variant<event::BoardReset, event::Placed, event::Moved, event::BoosterUsed, event::Exchanged, event::Converted,
                 event::Shuffled, event::ProcessingStarted, event::ProcessingFinished, event::Matched, event::Popped,
                 event::Lit, event::SpecialFired, event::ComboFired, event::CellHit, event::Flew, event::SpecialMade,
                 event::Fell, event::Spawned, event::ObstacleAdded, event::ObstacleHit, event::ObstacleDestroyed,
                 event::ObstacleSpread, event::ObstacleCollected, event::CountdownTicked, event::GoalProgressed,
                 event::BonusStarted, event::TimeUp, event::GameOver>;

/// The wave of an event that belongs to one.
template <class... Events> [[nodiscard]] constexpr std::optional<int> wave_of(const std::variant<Events...>& any) {
    return std::visit(
        [](const auto& one) -> std::optional<int> {
            if constexpr (requires { one.wave; })
                return one.wave;
            else
                return std::nullopt;
        },
        any);
}

} // namespace match3
