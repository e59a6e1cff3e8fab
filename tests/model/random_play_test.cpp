#include "engine.hpp"
#include "random_board.hpp"

#include <match3/play/compare.hpp>

#include <doctest/doctest.h>

#include <set>
#include <string_view>

namespace model {
namespace {

namespace event = match3::event;

std::string describe(const State& state) {
    const auto [score, matches, pops, specials, shuffles] = state.statistics;
    std::string text = to_string(state.board) + " score " + std::to_string(score) + " matches " +
                       std::to_string(matches) + " pops " + std::to_string(pops) + " specials " +
                       std::to_string(specials) + " shuffles " + std::to_string(shuffles) + " round " +
                       std::to_string(state.round) + " next " + std::to_string(static_cast<int>(state.next)) +
                       " actions " + std::to_string(state.actions.size()) + " lit";
    for (const Position cell : state.lit) text += match3::detail::name_of(cell);
    return text;
}

/// The engine and the model, given the same input and compared after each action and step.
class Pair {
public:
    Pair(Engine& engine, const Setup& setup, std::set<std::string_view>& seen)
        : engine_{&engine}, state_{engine.state()}, model_{setup.rules, state_, setup.settings}, seen_{&seen},
          scripted_{!setup.script.empty()} {
        compare("the start");
    }

    [[nodiscard]] const State& state() const { return state_; }

    void play(Action action) {
        const bool accepted = static_cast<bool>(engine_->play(action));
        if (accepted && (state_.next == Step::specials || state_.next == Step::matches) &&
            !events_of<event::Matched>(engine_->events()).empty())
            seen_->insert("late match");
        if (model_.play(action, chance()) != accepted)
            FAIL("they disagree on whether ", match3::detail::name_of(action), " is legal in ", describe(state_));
        compare(match3::detail::name_of(action));
    }

    void step() {
        engine_->step();
        model_.step(chance());
        compare("a step");
    }

private:
    Chance chance() {
        Chance chance{.board = engine_->state().board, .scripted = scripted_};
        for (const auto& flew : events_of<event::Flew>(engine_->events())) chance.flights.push_back(flew.to);
        for (const auto& shuffled : events_of<event::Shuffled>(engine_->events())) {
            chance.shuffle = shuffled.cause;
            seen_->insert(shuffled.cause == match3::ShuffleCause::dead_board ? "dead board" : "endless cascade");
        }
        for (const auto& combo : events_of<event::ComboFired>(engine_->events())) seen_->insert(combo.name);
        return chance;
    }

    void compare(const std::string& input) {
        const State before = std::exchange(state_, engine_->state());
        const std::string faults = model_.objection() + engine_->mirror_fault();
        if (state_ != model_.state() || !faults.empty())
            FAIL("after ", input, ": ", faults, "\nbefore: ", describe(before), "\nengine: ", describe(state_),
                 "\nmodel:  ", describe(model_.state()));
    }

    Engine* engine_;
    State state_;
    Game model_;
    std::set<std::string_view>* seen_;
    bool scripted_;
};

/// Mostly a legal action, either way round and often of two specials; otherwise anything near the board.
Action choose(const State& state, match3::Random& random) {
    if (!state.actions.empty() && random.below(8) > 0) {
        std::vector<Action> pairs = state.actions;
        std::erase_if(pairs, [&](Action action) {
            return action.is_tap() || !state.board[action.from].is_special() || !state.board[action.to].is_special();
        });
        const Action action = random.pick(!pairs.empty() && random.below(2) == 0 ? pairs : state.actions);
        return random.below(2) == 0 ? action : Action{action.to, action.from, action.type};
    }
    const Size size = state.board.size();
    const Position from{random.below(size.rows + 2) - 1, random.below(size.columns + 2) - 1};
    const Position to{from.row + random.below(3) - 1, from.column + random.below(3) - 1};
    return from == to ? Action::tap(from) : Action::swap(from, to);
}

/// Plays about as long on every size, and returns the names of the rarer things that happened.
std::set<std::string_view> play_against_model(Rules rules) {
    constexpr int cell_steps = 150'000;
    constexpr int steps_in_a_game = 60;
    std::set<std::string_view> seen;
    for (const EngineType& type : engine_types()) {
        if (type.rules != rules) continue;
        const int games = std::max(6, cell_steps / steps_in_a_game / (20 + type.size.rows * type.size.columns));
        for (int number = 0; number < games; ++number) {
            INFO(type.size.rows, "x", type.size.columns, ", game ", number);
            match3::Random random{{static_cast<std::uint64_t>(number)}};
            Setup setup{rules,
                        Board{type.size},
                        {.seed = {random.next()},
                         .colours = match3::Colours{3 + number % 6},
                         .limit = match3::Limit::none(),
                         .free_moves = random.below(8) == 0}};
            if (random.below(3) > 0) setup.board = random_board(rules, type.size, setup.settings.colours, random);
            const auto engine = type.start(setup);
            REQUIRE(engine.get());

            Pair pair{*engine, setup, seen};
            const bool impatient = random.below(2) == 0;
            for (int step = 0; step < steps_in_a_game; ++step) {
                if (step == 0 || pair.state().next == Step::none || (impatient && random.below(3) == 0))
                    pair.play(choose(pair.state(), random));
                pair.step();
            }
        }
    }
    return seen;
}

void check_seen(const std::set<std::string_view>& seen, std::initializer_list<std::string_view> wanted) {
    for (const std::string_view name : wanted) CHECK_MESSAGE(seen.contains(name), "no case of ", std::string{name});
}

} // namespace

TEST_CASE("classic play agrees with the model") {
    check_seen(play_against_model(Rules::classic), {"late match", "dead board"});
}

TEST_CASE("classic play with combos agrees with the model") {
    check_seen(play_against_model(Rules::classic_with_combos),
               {"line+line", "line+bomb", "bomb+bomb", "colour+special", "colour+colour"});
}

TEST_CASE("arcade play agrees with the model") {
    check_seen(play_against_model(Rules::arcade),
               {"late match", "dead board", "line+line", "line+bomb", "bomb+bomb", "colour+special", "colour+colour",
                "homing+homing", "homing+special"});
}

TEST_CASE("saga play agrees with the model") {
    check_seen(play_against_model(Rules::saga),
               {"late match", "dead board", "line+line", "line+bomb", "bomb+bomb", "colour+special", "colour+colour"});
}

TEST_CASE("a cascade that would never end agrees with the model") {
    const std::string ones(1000, '1');
    for (const Rules rules : {Rules::classic, Rules::arcade, Rules::saga}) {
        Setup setup{rules,
                    board_of(*match3::parse_grid<4, 5>("11145/34512/51234/23451")),
                    {},
                    *match3::ScriptedPieces::parse({ones, ones, ones})};
        setup.settings.free_moves = true;
        const auto engine = start(setup);
        std::set<std::string_view> seen;
        Pair pair{*engine, setup, seen};
        // The count starts again at an action.
        while (pair.state().round < 30) pair.step();
        pair.play(Action::swap({3, 3}, {3, 4}));
        while (pair.state().next != Step::none) pair.step();
        check_seen(seen, {"endless cascade"});
    }
}

TEST_CASE("so does one that is fed with specials") {
    const std::string rows(1000, '-');
    Setup setup{Rules::classic,
                board_of(*match3::parse_grid<4, 5>("---45/34512/51234/23451")),
                {},
                *match3::ScriptedPieces::parse({rows, rows, rows})};
    const auto engine = start(setup);
    std::set<std::string_view> seen;
    Pair pair{*engine, setup, seen};
    int rounds = 0;
    for (; pair.state().next != Step::none; pair.step()) rounds = pair.state().round;
    CHECK(rounds == 110);
}

} // namespace model
