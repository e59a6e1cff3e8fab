// Policies that hold data are called through the game's own value of them, which saves and replays then depend on.
#include "games.hpp"

namespace {

struct WideHammer : Hammer {
    Radius reach{0};

    constexpr void fire(auto& use) const { use.hit(use.square(reach)); }
};

struct Prices : NoScoring {
    Score piece = 1;

    [[nodiscard]] constexpr Score pop(Cause /*cause*/) const { return piece; }
};

struct Adjustable : Classic {
    static constexpr std::string_view name = "adjustable";
    using Scoring = Prices;
    using Boosters = std::tuple<WideHammer>;
};

using AdjustableGame = Game<9, 7, Adjustable>;

} // namespace

template <> struct match3::Stored<WideHammer> {
    static constexpr void setup(const WideHammer& self, auto& fields) { fields.number("reach", self.reach.cells); }
};

template <> struct match3::Stored<Prices> {
    static constexpr void setup(const Prices& self, auto& fields) { fields.number("piece", self.piece); }
};

namespace {

static_assert(std::is_empty_v<Policies<Classic>> && std::is_empty_v<Policies<Saga>> &&
              !std::is_empty_v<Policies<Adjustable>>);

Score score_of_a_blow(AdjustableGame game) {
    game.give<WideHammer>();
    REQUIRE(game.use<WideHammer>(Action::tap({4, 3})));
    return game.score();
}

TEST_CASE("each game has its own values of the policies that hold data, and keeps them over a restart") {
    const AdjustableGame usual = *AdjustableGame::create();
    AdjustableGame tuned = usual;
    tuned.policies().set(WideHammer{{}, Radius{1}});
    tuned.policies().set(Prices{{}, 7});
    CHECK(score_of_a_blow(usual) == 1);
    CHECK(score_of_a_blow(tuned) == 9 * 7);
    REQUIRE(tuned.restart(Seed{5}));
    CHECK(score_of_a_blow(tuned) == 9 * 7);
}

TEST_CASE("a save fits only a game whose policies hold the same data") {
    const AdjustableGame usual = *AdjustableGame::create();
    AdjustableGame tuned = usual;
    tuned.policies().set(WideHammer{{}, Radius{1}});
    const std::string save = write_save(tuned);
    CHECK(score_of_a_blow(loaded(read_save(save, tuned))) == 9);
    CHECK(mentions(to_string(read_save(save, usual).error()), "another rule set called \"adjustable\""));
}

} // namespace
