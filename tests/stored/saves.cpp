#include "games.hpp"

#include <set>

namespace {

/// Counts the pieces that it has been asked for, and makes every third one red.
struct EveryThird {
    int asked = 0;
    Piece next(Position /*cell*/) { return ++asked % 3 == 0 ? Piece::of(Colour{1}) : Piece{}; }
};

struct Wand : Hammer {
    static constexpr std::string_view name = "Magic Wand";
};
/// It keeps the name "classic".
struct HouseRules : Classic {
    using Specials = std::tuple<Coloured<DoubleBomb>, RowClear>;
    using Boosters = std::tuple<Wand, ExtraTime>;
};

/// Plays one game straight through and another that is saved and loaded after every call.
template <AnyGame G> void play_both_ways(const G& start, int calls, std::set<std::string>& seen) {
    G straight = start;
    G reloaded = start;
    Random random{start.settings().seed};
    for (int call = 0, after_end = 0; call < calls && after_end < 10; ++call) {
        CAPTURE(call);
        Random same = random;
        act_erratically(straight, random);
        act_erratically(reloaded, same);
        reloaded = loaded(read_save(write_save(reloaded), start));
        REQUIRE(difference(straight, reloaded) == std::nullopt);
        REQUIRE(state_hash(straight) == state_hash(reloaded));
        REQUIRE(straight.legal_actions().size() == reloaded.legal_actions().size());

        after_end += straight.is_over() ? 1 : 0;
        seen.emplace(step_names[static_cast<std::size_t>(straight.next_step())]);
        seen.emplace(outcome_names[static_cast<std::size_t>(straight.outcome())]);
        if (straight.is_paused() && straight.is_processing()) seen.emplace("paused in motion");
        if (straight.state().board.delayed.lit().any()) seen.emplace("lit");
        if (straight.outcome() == Outcome::won && straight.is_processing()) seen.emplace("end bonus");
    }
    if constexpr (AnyRecorded<G>) CHECK(straight.replay() == reloaded.replay());
}

} // namespace

template <> struct match3::Stored<EveryThird> {
    static void state(auto& self, auto& fields) { fields.number("asked", self.asked, {0, 1'000'000}); }
    static void setup(const EveryThird& /*self*/, auto& /*fields*/) {}
};

TEST_CASE("saving and loading at every step gives the same game as playing straight through") {
    std::set<std::string> seen;
    for_each_game(2, [&](const auto& start) { play_both_ways(start, 600, seen); });
    for (const std::string_view step : step_names) CHECK(seen.contains(std::string{step}));
    for (const std::string state : {"paused in motion", "lit", "end bonus", "won", "out-of-moves", "out-of-time"})
        CHECK_MESSAGE(seen.contains(state), state);
}

TEST_CASE("a save carries a recording on") {
    std::set<std::string> seen;
    play_both_ways(*Recorded<PlainClassic>::create({.limit = Limit::of_time(std::chrono::seconds{8})}), 300, seen);
    play_both_ways(Recorded{loaded(start_level<12, 12, Saga>(busy_level(), Seed{5}))}, 300, seen);
    CHECK(seen.contains("out-of-time"));
}

TEST_CASE("plain and recorded games read each other's saves") {
    auto recorded = *Recorded<PlainClassic>::create();
    REQUIRE(recorded.play(first_move(recorded)));
    const PlainClassic plain = loaded(read_save(write_save(recorded), *PlainClassic::create()));
    CHECK(state_hash(plain) == state_hash(recorded));

    recorded = loaded(read_save(write_save(plain), recorded));
    recorded.settle();
    CHECK(verify(recorded.replay(), plain));
}

TEST_CASE("a rule set and a piece source of the user's are saved") {
    using HouseGame = Game<9, 7, HouseRules, EveryThird>;
    const HouseGame start = *HouseGame::create({.colours = Mode::easy});
    std::set<std::string> seen;
    play_both_ways(start, 600, seen);
    CHECK(seen.contains("lit"));
    CHECK(mentions(to_string(read_save(write_save(start), *PlainClassic::create()).error()),
                   "another rule set called \"classic\""));
}

TEST_CASE("a refused swap leaves nothing in a save") {
    PlainClassic game = *PlainClassic::create();
    REQUIRE(game.play(first_move(game)));
    for (; game.is_processing(); game.step()) {
        const std::string before = write_save(game);
        CHECK_FALSE(game.swap({0, 2}, {1, 3}));
        CHECK(write_save(game) == before);
    }
}

TEST_CASE("a save brings its own seed, colours and limits") {
    PlainClassic saved =
        *PlainClassic::create({.seed = Seed{UINT64_MAX}, .colours = Colours{8}, .limit = Limit::none()});
    PlainClassic game = loaded(read_save(write_save(saved), *PlainClassic::create()));
    for (PlainClassic* each : {&saved, &game}) REQUIRE(each->restart());
    CHECK(difference(saved, game) == std::nullopt);
}

TEST_CASE("hashes, saves and replays do not depend on the capacity of the grid") {
    Recorded small{loaded(start_level<7, 7, Saga>(busy_level(), Seed{3}))};
    const SagaLevel large = loaded(start_level<12, 12, Saga>(busy_level(), Seed{3}));
    Random random;
    for (int call = 0; call < 200; ++call) {
        act_erratically(small, random);
        const std::string text = write_save(small.plain());
        REQUIRE(write_save(loaded(read_save(text, large))) == text);
    }
    CHECK(verify(small.replay(), large, {.any_boosters = true}));
}

TEST_CASE("a level that is renamed or rearranged still takes its saves") {
    Level level = busy_level();
    level.name = "Caf\xE9"; // not UTF-8
    SagaLevel game = loaded(start_level<12, 12, Saga>(level, Seed{1}));
    Random random;
    for (int call = 0; call < 60; ++call) act_erratically(game, random);
    level.name = "Another name";
    level.stars = {{1, 2, 3}};
    std::swap(level.legend.front(), level.legend.back());
    CHECK(state_hash(loaded(read_save(write_save(game), loaded(start_level<12, 12, Saga>(level, {}))))) ==
          state_hash(game));
}

TEST_CASE("files are saved, identified and loaded, and a failed load changes nothing") {
    const std::filesystem::path path = "stored-test-save.json";
    const SagaLevel start = loaded(start_level<12, 12, Saga>(busy_level(), Seed{1}));
    SagaLevel saved = start;
    REQUIRE(saved.play(first_move(saved)));
    REQUIRE(save_game(path, saved).empty());
    CHECK(loaded(identify_save(write_save(saved))) == identity_of(start));

    SagaLevel game = start;
    Mirror mirror;
    REQUIRE(load_game(path, game, mirror).empty());
    CHECK(difference(game, saved) == std::nullopt);
    CHECK(difference(mirror, game) == std::nullopt);

    std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
    CHECK(mentions(to_string(load_game(path, game)), "not valid JSON"));
    std::filesystem::remove(path);
    CHECK(mentions(to_string(load_game(path, game)), "cannot read"));
    CHECK(difference(game, saved) == std::nullopt);
}
