#include "engine.hpp"

#include <match3/play/compare.hpp>

#include <utility>

namespace model {
namespace {

template <match3::AnyGame G> class EngineOf final : public Engine {
public:
    explicit EngineOf(G game) : game_{std::move(game)} {
        game_.announce(events_);
        reflect();
    }

    static std::unique_ptr<Engine> start(const Setup& setup) {
        const auto grid = grid_of<typename G::Board>(setup.board);
        const auto game = grid.occupied().empty() ? G::create(setup.settings, setup.script)
                                                  : G::create(setup.settings, grid, setup.script);
        return game ? std::make_unique<EngineOf>(*game) : nullptr;
    }

    match3::Status play(Action action) override {
        events_.clear();
        const match3::Status status = game_.play(action, events_);
        reflect();
        return status;
    }
    Step step() override {
        events_.clear();
        const Step done = game_.step(events_);
        reflect();
        return done;
    }
    [[nodiscard]] State state() const override {
        State state{board_of(game_.grid()), {}, game_.statistics(), game_.round(), game_.next_step()};
        for (const Position cell : game_.state().board.delayed.lit()) state.lit.push_back(cell);
        for (const Action action : game_.legal_actions()) state.actions.push_back(action);
        return state;
    }
    [[nodiscard]] match3::Outcome outcome() const override { return game_.outcome(); }
    [[nodiscard]] std::string mirror_fault() const override { return difference(mirror_, game_).value_or(""); }
    [[nodiscard]] const match3::EventQueue& events() const override { return events_; }

private:
    void reflect() {
        for (const match3::Event& event : events_) mirror_(event);
    }

    G game_;
    match3::EventQueue events_;
    match3::Mirror mirror_;
};

template <int Rows, int Cols, match3::RuleSet RulesType> EngineType engine_type(Rules rules) {
    return {rules, {Rows, Cols}, &EngineOf<match3::Game<Rows, Cols, RulesType, match3::ScriptedPieces>>::start};
}

struct ClassicWithCombos : match3::Classic {
    using Combos = match3::StandardCombos;
};

template <int Rows, int Cols> EngineType classic() { return engine_type<Rows, Cols, match3::Classic>(Rules::classic); }
template <int Rows, int Cols> EngineType arcade() { return engine_type<Rows, Cols, match3::Arcade>(Rules::arcade); }
template <int Rows, int Cols> EngineType saga() { return engine_type<Rows, Cols, match3::Saga>(Rules::saga); }

} // namespace

// Each takes more than a second to compile.
const std::vector<EngineType>& engine_types() {
    static const std::vector<EngineType> types{// The boards of the worked examples.
                                               classic<2, 4>(), classic<3, 3>(), classic<3, 4>(), classic<4, 5>(),
                                               classic<7, 7>(), arcade<2, 4>(), arcade<4, 5>(), arcade<7, 7>(),
                                               saga<2, 4>(), saga<4, 5>(), saga<7, 7>(),
                                               engine_type<7, 7, ClassicWithCombos>(Rules::classic_with_combos),
                                               // Either side of one word and of two. No board has 129 cells.
                                               classic<9, 7>(), classic<8, 8>(), classic<5, 13>(), classic<8, 16>(),
                                               classic<10, 13>(), arcade<9, 9>(), saga<9, 9>(), saga<13, 10>(),
                                               // The extremes.
                                               classic<1, 12>(), classic<12, 1>(), classic<32, 32>(), arcade<32, 32>()};
    return types;
}

std::unique_ptr<Engine> start(const Setup& setup) {
    for (const EngineType& type : engine_types())
        if (type.rules == setup.rules && type.size == setup.board.size()) return type.start(setup);
    return nullptr;
}

} // namespace model
