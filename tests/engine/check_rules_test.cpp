#include "support.hpp"

namespace engine_test {
namespace {

enum class Flaw : std::uint8_t {
    none,
    hidden_state,
    unreported_change,
    endless_refill,
    unlisted_taps,
    listed_but_refused,
    refusal_costs_time,
    settle_costs_time,
};

/// Chosen at run time, so that one game type serves for all.
Flaw flaw = Flaw::none;

struct FlawedRow : RowClear {
    template <class Shot> static void fire(Shot& shot) {
        static int calls = 0;
        shot.hit(flaw == Flaw::hidden_state && ++calls % 3 == 0 ? shot.board() : shot.rows());
        if (flaw == Flaw::unreported_change) // NOLINTNEXTLINE(*-const-cast): the flaw itself
            const_cast<Grid<4, 5>&>(shot.grid()).put(shot.cell(), Piece::of(Colour{1}));
    }
};

struct FlawedRules : Classic {
    using Specials = std::tuple<FlawedRow>;
    using Boosters = std::tuple<>;
};

/// It has state and is not storable, which check_rules() must not mind.
struct FlawedPieces {
    int asked = 0;
    Piece next(Position /*cell*/) {
        return ++asked > 0 && flaw == Flaw::endless_refill ? Piece::of(Kind::row) : Piece{};
    }
};

/// No policy can make the engine list the wrong actions, so those flaws are put on top.
struct FlawedGame : Game<4, 5, FlawedRules, FlawedPieces> {
    [[nodiscard]] ActionSet<Cells> legal_actions() const {
        const auto actions = Game::legal_actions();
        if (flaw == Flaw::unlisted_taps) return {actions.swaps_down(), actions.swaps_right(), {}};
        return flaw == Flaw::listed_but_refused ? detail::free_actions<Classic>(grid()) : actions;
    }
    template <EventSink Sink = NoEvents> Status play(Action action, Sink&& sink = {}) {
        const Status status = Game::play(action, sink);
        if (flaw == Flaw::refusal_costs_time && !status) advance(1ns);
        return status;
    }
    template <EventSink Sink = NoEvents> void settle(Sink&& sink = {}) {
        Game::settle(sink);
        if (flaw == Flaw::settle_costs_time) advance(1ns);
    }
};

std::string fault_with(Flaw chosen) {
    flaw = chosen;
    const FlawedGame game{game_from<FlawedGame::Game>("-2345/34512/11234/25123", {.colours = Mode::test})};
    const auto checked = check_rules(game, {.most_rounds = max_cascade_rounds});
    return checked ? "" : checked.error().message();
}

template <AnyGame G> void check_passes() {
    for (int colours = min_colours; colours <= max_colours; ++colours) {
        const Seed seed{static_cast<std::uint64_t>(colours)};
        const Settings settings{.seed = seed,
                                .colours = Colours{colours},
                                .limit = {.moves = 15, .time = 12s},
                                .free_moves = colours == 7,
                                .shuffle = colours != 8};
        const auto checked = check_rules(*G::create(settings), {.seed = seed, .turns = 40});
        REQUIRE_MESSAGE(checked, checked.error().message());
        CHECK(checked->turns == 40);
        CHECK(checked->games > 1);
        CHECK(checked->actions_in_mid_cascade > 0);
        CHECK(checked->boosters > 0);
    }
}

} // namespace

TEST_CASE("check_rules: the ready rule sets pass") {
    check_passes<Small>();
    check_passes<Game<9, 9, Arcade, ScriptedPieces>>();
    check_passes<Game<7, 7, Saga, ScriptedPieces>>();
}

TEST_CASE("check_rules: it finds each kind of flaw, and names it") {
    CHECK(fault_with(Flaw::none) == "");
    for (const auto& [chosen, words] :
         {std::pair{Flaw::hidden_state, "a copy without a listener plays differently"},
          {Flaw::unreported_change, "the events put . at"},
          {Flaw::endless_refill, "has not settled in 100 rounds"},
          {Flaw::unlisted_taps, "tap (0,0) is accepted but not listed"},
          {Flaw::listed_but_refused, "is listed but refused: the swap makes no match"},
          {Flaw::refusal_costs_time, "a refused action changed the game"},
          {Flaw::settle_costs_time, "ends differently from step(): see allowance.elapsed_ns"}}) {
        const std::string message = fault_with(chosen);
        CHECK_MESSAGE(message.find(words) != std::string::npos, message);
    }
}

TEST_CASE("check_rules: a fault says when it came and shows the board") {
    CHECK(fault_with(Flaw::unlisted_taps) == "turn 0, after the start: tap (0,0) is accepted but not listed\n"
                                             "  before: -2345/34512/11234/25123\n"
                                             "  now:    -2345/34512/11234/25123");
}

} // namespace engine_test
