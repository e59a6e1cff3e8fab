#pragma once

#include <match3/play/compare.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace match3 {

struct CheckOptions {
    /// Chooses the input, and the games that follow the first.
    Seed seed{};
    /// A turn is one input and all that follows until the board is at rest.
    int turns = 200;
    /// A turn that takes more rounds than this counts as endless.
    int most_rounds = 10 * max_cascade_rounds;
    /// Whether to hand out the rule set's boosters and use them.
    bool boosters = true;
};

/// What a check that passed has covered.
struct CheckSummary {
    int turns = 0;
    int games = 1;
    std::int64_t steps = 0;
    std::int64_t actions = 0;
    std::int64_t actions_in_mid_cascade = 0;
    std::int64_t boosters = 0;
};

/// The first thing that went wrong. The same game and options lead to it again.
struct RuleFault {
    /// From 1; 0 is the game as it was given.
    int turn = 0;
    std::string problem{};
    /// The last input or step, and the boards on either side of it.
    std::string after{};
    std::string board_before{};
    std::string board{};

    [[nodiscard]] std::string message() const {
        return "turn " + std::to_string(turn) + ", after " + after + ": " + problem + "\n  before: " + board_before +
               "\n  now:    " + board;
    }
};

namespace detail {

/// Plays a game with a listener, and a copy of it without one, and stops at the first fault.
template <AnyGame G> class RuleCheck {
public:
    RuleCheck(const G& game, const CheckOptions& options)
        : options_{options}, random_{options.seed}, game_{game}, twin_{game}, before_{game.grid()} {}

    Result<CheckSummary, RuleFault> run() {
        game_.resume();
        twin_.resume();
        game_.announce(events_);
        inspect();
        if (game_.is_processing()) finish_turn();
        while (!fault_ && summary_.turns < options_.turns) {
            ++summary_.turns;
            twin_ = game_;
            if (game_.legal_actions().empty() && !restart()) break;
            give_input();
            finish_turn();
        }
        if (fault_) return *fault_;
        return summary_;
    }

private:
    bool one_in(int times) { return random_.below(times) == 0; }

    void fail(std::string problem) {
        if (fault_) return;
        fault_ = RuleFault{summary_.turns, std::move(problem), last_, to_string(before_, '/', game_.size()),
                           to_string(game_.grid(), '/', game_.size())};
    }
    void expect_same(const G& a, const G& b, std::string_view problem) {
        if (const auto part = difference(a, b)) fail(std::string{problem}.append(": see ").append(*part));
    }

    /// Does one thing to the game and to its twin, and checks what came of it.
    template <class Change> auto apply(std::string name, Change change) {
        if (fault_) return decltype(change(game_, events_)){};
        last_ = std::move(name);
        before_ = game_.grid();
        NoEvents none;
        const auto answer = change(game_, events_);
        if (change(twin_, none) != answer) fail("a copy without a listener answers differently");
        inspect();
        return answer;
    }

    bool restart() {
        const Seed seed{random_.next()};
        if (!apply("a restart", [&](G& game, auto& sink) { return game.restart(seed, sink); })) return false;
        ++summary_.games;
        return true;
    }

    void give_input() {
        if constexpr (!boosters_of<typename G::Rules>.empty())
            if (options_.boosters && one_in(6)) return use_booster();
        const auto actions = game_.legal_actions();
        if (actions.empty()) return;
        const Action listed = random_.pick(actions);
        const Action action = one_in(2) ? listed : reversed(listed);
        ++summary_.actions;
        summary_.actions_in_mid_cascade += game_.is_processing() ? 1 : 0;
        apply(name_of(action), [&](G& game, auto& sink) { return game.play(action, sink); });
    }

    void use_booster() {
        const BoosterInfo booster = random_.pick(boosters_of<typename G::Rules>);
        const Position cell{random_.below(game_.size().rows), random_.below(game_.size().columns)};
        const Action aim = random_.pick(actions_from(cell));
        game_.give(booster.id, 1);
        twin_.give(booster.id, 1);
        const G unused = game_;
        const Status status = apply(std::string{booster.name} + " at " + name_of(aim),
                                    [&](G& game, auto& sink) { return game.use(booster.id, aim, sink); });
        if (status != unused.can_use(booster.id, aim)) fail("can_use() and use() disagree");
        if (!status) expect_same(game_, unused, "a refused booster changed the game");
        summary_.boosters += status ? 1 : 0;
    }

    /// Steps until the board is at rest, with some input and time on the way.
    void finish_turn() {
        constexpr int steps_in_a_round = 6;
        int interruptions = one_in(2) ? 3 : 0;
        G unsettled = game_;
        for (std::int64_t steps = 0; !fault_ && game_.is_processing(); ++steps) {
            if (steps / steps_in_a_round >= options_.most_rounds)
                return fail("the board has not settled in " + std::to_string(options_.most_rounds) + " rounds");
            if (interruptions > 0 && one_in(4)) {
                --interruptions;
                give_input();
                apply("a second", [](G& game, auto& sink) { return game.advance(std::chrono::seconds{1}, sink); });
                unsettled = game_;
            }
            ++summary_.steps;
            apply("step " + std::to_string(static_cast<int>(game_.next_step())) + " of round " +
                      std::to_string(game_.round()),
                  [](G& game, auto& sink) { return game.step(sink); });
        }
        if (fault_) return;

        G heard = unsettled;
        heard.settle(events_);
        events_.clear();
        expect_same(game_, heard, "settle() with a listener ends differently from step()");
        unsettled.settle();
        expect_same(game_, unsettled, "settle() ends differently from step()");
    }

    void inspect() {
        for (const Event& event : events_) mirror_(event);
        events_.clear();
        if (auto problem = difference(mirror_, game_)) fail(std::move(*problem));
        expect_same(game_, twin_, "a copy without a listener plays differently");
        for (const Position cell : game_.grid().specials())
            if (!has_piece<typename G::Rules>(game_.grid()[cell]))
                fail("the rule set has no such piece as the one at " + name_of(cell));
        if (!game_.is_processing() && !game_.is_over()) {
            if (game_.state().board.matches().any()) fail("the board is at rest with a match on it");
            if (game_.state().board.is_in_motion()) fail("the board is at rest with a cell left to fill");
            if (game_.settings().shuffle && game_.legal_actions().empty()) fail("a dead board was not shuffled");
        }
        if (!fault_) inspect_actions();
    }

    /// Tries every action from every cell, and from the cells just off the board.
    void inspect_actions() {
        const auto listed = game_.legal_actions();
        G trial = game_;
        for (const Action action : listed)
            for (const Action tried : {action, reversed(action)}) {
                if (const Status status = trial.play(tried); !status)
                    return fail((name_of(tried) + " is listed but refused: ").append(status.message()));
                trial = game_;
            }
        for (int row = -1; row <= game_.size().rows; ++row)
            for (int column = -1; column <= game_.size().columns; ++column)
                for (const Action action : actions_from({row, column}))
                    if (!listed.contains(action) && trial.play(action))
                        return fail(name_of(action) + " is accepted but not listed");
        expect_same(game_, trial, "a refused action changed the game");
    }

    static constexpr std::array<Action, 5> actions_from(Position cell) {
        const auto swap = [&](int down, int right) {
            return Action::swap(cell, {cell.row + down, cell.column + right});
        };
        return {Action::tap(cell), swap(-1, 0), swap(1, 0), swap(0, -1), swap(0, 1)};
    }

    CheckOptions options_;
    Random random_;
    G game_;
    G twin_;
    typename G::Board before_;
    std::string last_ = "the start";
    EventQueue events_;
    Mirror mirror_;
    CheckSummary summary_;
    std::optional<RuleFault> fault_;
};

} // namespace detail

/// Plays a copy of any game at random, in mid-cascade too, and restarts it whenever it ends. Run it on a rule set,
/// piece source or level of your own. After every input and step it checks that:
///
/// - the events rebuild the board;
/// - the listed actions are exactly the accepted ones, and refused input changes nothing;
/// - a copy plays the same, with or without a listener, by step() or by settle();
/// - each turn ends, on a board without a match.
///
///     const auto checked = check_rules(*Game<8, 8, MyRules>::create());
///     if (!checked) std::puts(checked.error().message().c_str());
template <AnyGame G> Result<CheckSummary, RuleFault> check_rules(const G& game, const CheckOptions& options = {}) {
    return detail::RuleCheck<G>{game, options}.run();
}

} // namespace match3
