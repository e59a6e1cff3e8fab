#pragma once

#include "rules.hpp"

#include <match3/play/detail/processor.hpp>

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace model {

using match3::Statistics;
using match3::Step;

/// All that the model and the engine must agree on.
struct State {
    Board board{};
    Positions lit{};
    Statistics statistics{};
    int round = 0;
    Step next = Step::none;
    std::vector<Action> actions{};

    bool operator==(const State&) const = default;
};

/// What chance decided while the engine took the same action or step. The model checks that the rules allow it.
struct Chance {
    /// The engine's board, from which new pieces and shuffles are taken.
    Board board{};
    std::deque<Position> flights{};
    std::optional<match3::ShuffleCause> shuffle{};
    /// Scripted pieces may match among themselves.
    bool scripted = false;
};

/// The game without limits or boosters, cell by cell.
class Game {
public:
    /// Takes the board and the statistics from `start`.
    Game(Rules rules, const State& start, const match3::Settings& settings);

    bool play(Action action, Chance chance);
    void step(Chance chance);

    [[nodiscard]] State state() const;
    /// The first random outcome that broke the rules, if one did.
    [[nodiscard]] const std::string& objection() const { return objection_; }

private:
    /// The second blast of a saga bomb. There is none while `radius` is 0.
    struct Fuse {
        int radius = 0;
        bool has_fallen = false;
        /// A new special took the bomb's cell, and outlives the blast.
        bool spares_piece = false;
    };
    struct Firing {
        Position at;
        Piece piece;
    };

    // game.cpp
    [[nodiscard]] Board in_play() const;
    [[nodiscard]] Board movable() const;
    [[nodiscard]] std::vector<Match> matches() const;
    [[nodiscard]] bool is_unsettled() const;
    /// `free` is movable(), and `board` is in_play().
    [[nodiscard]] bool accepts(Action action, const Board& free, Board& board) const;
    void require(bool condition, const char* rule);
    void expect_chance_used();
    void score(const std::vector<Match>& scored_before);
    void make_classic_specials();
    void make_one_special_per_group();
    void pop_and_place(const std::vector<Match>& popped, const std::vector<Firing>& made);
    void refill();
    void checkpoint();
    void end_cascade();
    void take_shuffle(match3::ShuffleCause cause);

    // effects.cpp
    void remove(Position cell, Cause cause);
    void pop(const Positions& cells, Cause cause = Cause::effect);
    void run_chain(Piece partner = {});
    void fire(Position at, Kind kind, Piece partner);
    void fire_combo(Position centre, Position other);
    void turn_into(Piece partner, Position partner_cell);
    void send_homing(Position centre, Kind carried);
    void fire_fuses();
    std::optional<Position> fly();
    [[nodiscard]] Positions pieces_like(Piece partner) const;

    Rules rules_;
    match3::Settings settings_;
    Board board_;
    Array<Fuse> fuses_;
    Positions moved_;
    std::vector<Firing> next_wave_;
    Statistics statistics_;
    int round_ = 0;
    int rounds_since_action_ = 0;
    Step next_ = Step::none;
    bool is_as_given_ = true;
    Chance chance_;
    std::string objection_;
};

} // namespace model
