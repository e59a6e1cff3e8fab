// Rule sets made outside the library, from its public policies.

#include "support.hpp"

namespace engine_test {
namespace {

/// Made by three in a row. Pops its diagonal neighbours.
struct Saltire {
    static constexpr Kind kind = Kind::custom1;
    static constexpr auto sites(const auto& matches) { return matches.horizontal().template exactly<3>().middles(); }
    static constexpr void fire(auto& shot) { shot.hit(shot.square(Radius{1}) - shot.diamond(Radius{1})); }
};

struct SaltireLine {
    static constexpr std::string_view name = "saltire+line";
    static constexpr Kinds first{Kind::custom1};
    static constexpr Kinds second = line_kinds;
    static constexpr void fire(auto& shot) { shot.hit(shot.board() - shot.rows()); }
};

struct TwoLinesPopOneColumn : LineLine {
    static constexpr void fire(auto& shot) { shot.hit(shot.columns()); }
};

/// Pops every piece of the colour that it is aimed at.
struct Bleach {
    static constexpr std::string_view name = "bleach";
    static constexpr Aim aim = Aim::cell;
    static constexpr Status check(const auto& game, Action at) {
        return game.grid()[at.from].has_colour() ? Reason::none : Reason::nothing_to_hit;
    }
    static constexpr void fire(auto& use) { use.hit(use.pieces_of(use.grid()[use.origin()].colour)); }
};

struct OnlyMakingScores : NoScoring {
    static constexpr Score special_made(Kind /*kind*/) { return 1000; }
};

struct Extended : Classic {
    using Specials = Append<Classic::Specials, Saltire>;
    using Combos = Prepend<StandardCombos, SaltireLine, TwoLinesPopOneColumn>;
    using Boosters = std::tuple<Hammer, Bleach>;
    using Scoring = OnlyMakingScores;
};
using ExtendedGame = Game<4, 5, Extended>;

/// The colour special comes first, and there is no column special.
struct Rearranged : Classic {
    using Specials = std::tuple<ColourClear, Blast, RowClear>;
};
using RearrangedGame = Game<4, 5, Rearranged>;

struct WithoutFire {
    static constexpr Kind kind = Kind::custom1;
    static constexpr auto sites(const auto& matches) { return matches.crossings(); }
};
struct WithoutSites {
    static constexpr Kind kind = Kind::custom1;
    static constexpr void fire(auto& /*shot*/) {}
};
struct OfCommonKind : Saltire {
    static constexpr Kind kind = Kind::common;
};
static_assert(Special<Saltire> && Combo<SaltireLine> && Booster<Bleach> && RuleSet<Extended>);
static_assert(!Special<WithoutFire> && !Special<WithoutSites> && !Special<OfCommonKind>);
static_assert(!Combo<Saltire> && !Booster<SaltireLine> && !RuleSet<ClassicMatching>);

template <AnyGame G> std::string popped(std::string_view board, Action action) {
    G game = game_from<G>(board);
    REQUIRE(game.play(action));
    while (game.next_step() != Step::gravity) game.step();
    return to_string(game.grid());
}

} // namespace

TEST_CASE("custom rules: a fifth special is made, fires and is hit like the others") {
    CHECK(popped<ExtendedGame>(opening, first_move) == "12345/34512/.+.34/25223");
    CHECK(popped<ExtendedGame>("12345/34+12/11234/25123", Action::tap({1, 2})) == "1.3.5/34.12/1.2.4/25123");
    CHECK(popped<ExtendedGame>("-234+/34512/11234/25123", Action::tap({0, 0})) == "...../345.2/11234/25123");
}

TEST_CASE("custom rules: specials can be reordered and dropped") {
    CHECK(popped<RearrangedGame>("23142/11211/34134/42123", Action::swap({0, 2}, {1, 2})) == "23242/..@../34134/42123");
    CHECK(popped<RearrangedGame>("12345/34512/11214/25123", first_move) == "12345/34512/....4/25223");
    CHECK(reason_of(RearrangedGame::create({}, grid_from<Grid<4, 5>>("|2345/34512/11234/25123"))) ==
          Reason::foreign_piece);
    // Firing first, the colour special counts the 1s that the row is about to take.
    CHECK(popped<RearrangedGame>("@1141/-2678/23512/41526", Action::swap({0, 0}, {1, 0})) == "...../.2678/235.2/4.526");
}

TEST_CASE("custom rules: one combo is added and one replaced, and the rest stay") {
    const Action drag = Action::swap({0, 0}, {1, 0});
    CHECK(popped<ExtendedGame>("+2345/-4512/11234/25123", drag) == "...../.4512/...../.....");
    CHECK(popped<ExtendedGame>("|2345/+4512/11234/25123", drag) == "...../.4512/...../.....");
    CHECK(popped<ExtendedGame>("-2345/-4512/11234/25123", drag) == ".2345/.4512/.1234/.5123");
    CHECK(popped<ExtendedGame>("-2345/*4512/11234/25123", drag) == "...../...../...../..123");
    // A pair without a combo both pop.
    CHECK(popped<ExtendedGame>("+2345/+4512/11234/25123", drag) == "..345/..512/1.234/25123");
}

TEST_CASE("custom rules: a booster and a scoring policy") {
    auto game = game_from<ExtendedGame>("-2345/34512/11234/25123");
    game.give<Bleach>();
    check_refused(game, Reason::nothing_to_hit,
                  [](ExtendedGame& copy) { return copy.use<Bleach>(Action::tap({0, 0})); });
    REQUIRE(game.use<Bleach>(Action::tap({0, 1})));
    CHECK(to_string(game.grid()) == "-.345/3451./11.34/.51.3");
    CHECK(game.stock<Bleach>() == 0);
    CHECK(game.is_processing());
    CHECK(game.score() == 0);

    game = game_from<ExtendedGame>(opening);
    game.play(first_move);
    while (game.next_step() != Step::gravity) game.step();
    CHECK(game.score() == 1000);
}

TEST_CASE("custom rules: they pass the random-play check") {
    const auto checked = check_rules(*ExtendedGame::create());
    CHECK_MESSAGE(checked, checked.error().message());
}

} // namespace engine_test
