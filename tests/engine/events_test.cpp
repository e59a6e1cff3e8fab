// What a host is told, and the preview and hint.

#include "support.hpp"

#include <array>
#include <vector>

namespace engine_test {
namespace {

/// One line for each event that the classic game has.
std::string transcript(const EventQueue& events) {
    using detail::name_of;
    const auto number = [](auto value) { return ' ' + std::to_string(value); };
    const auto cause = [](Cause why) {
        return std::array{" match", " action", " effect"}.at(static_cast<std::size_t>(why));
    };
    const Overloaded words{
        [](event::Moved e) { return name_of(e.action) + ": " + std::string{e.status.message()}; },
        [](event::ProcessingStarted) { return std::string{"start"}; },
        [&](event::ProcessingFinished e) { return "finish" + number(e.rounds); },
        [&](event::Matched e) {
            return "match " + name_of(e.match.first) + number(e.match.length) + " round" + number(e.round) + " points" +
                   number(e.points);
        },
        [&](event::Popped e) { return "pop " + to_string(e.piece) + name_of(e.at) + cause(e.cause) + number(e.wave); },
        [&](event::SpecialFired e) { return "fire " + to_string(e.piece) + name_of(e.at) + number(e.wave); },
        [&](event::CellHit e) { return "hit " + name_of(e.at) + " from " + name_of(e.source) + number(e.wave); },
        [](event::SpecialMade e) { return "make " + to_string(e.piece) + name_of(e.at); },
        [](event::Fell e) { return "fall " + to_string(e.piece) + name_of(e.from) + name_of(e.to); },
        [&](event::Spawned e) { return "new " + to_string(e.piece) + name_of(e.at) + " height" + number(e.height); },
        [](const auto& /*other*/) { return std::string{"unexpected"}; }};
    std::string text;
    for (const Event& event : events) text += std::visit(words, event) + "\n";
    return text;
}

} // namespace

TEST_CASE("events: a whole turn, in order") {
    Small game = game_from("12345/34152/11214/25123", {}, script({"5", "3", "", "2"}));
    EventQueue events;
    game.swap({0, 0}, {0, 1}, events);
    game.play(first_move, events);
    game.settle(events);
    CHECK(transcript(events) == R"(swap (0,0) (0,1): the swap makes no match
swap (3,2) (2,2): accepted
start
match (2,0) 4 round 1 points 5
pop 1(2,0) match 0
pop 1(2,1) match 0
pop 1(2,2) match 0
pop 1(2,3) match 0
make |(2,2)
fall 3(1,0)(2,0)
fall 1(0,0)(1,0)
fall 4(1,1)(2,1)
fall 2(0,1)(1,1)
fall 5(1,3)(2,3)
fall 4(0,3)(1,3)
new 5(0,0) height 1
new 3(0,1) height 1
new 2(0,3) height 1
finish 1
)");
}

TEST_CASE("events: a special reports all the cells that it hits, and new pieces stack above their column") {
    Small game = game_from("|2345/.4512/11234/25123", {}, script({"4321"}));
    EventQueue events;
    game.tap({0, 0}, events);
    while (game.step(events) != Step::refill) {
    }
    CHECK(transcript(events) == R"(tap (0,0): accepted
pop |(0,0) action 0
fire |(0,0) 1
hit (3,0) from (0,0) 1
hit (2,0) from (0,0) 1
hit (1,0) from (0,0) 1
hit (0,0) from (0,0) 1
pop 2(3,0) effect 1
pop 1(2,0) effect 1
new 4(3,0) height 1
new 3(2,0) height 2
new 2(1,0) height 3
new 1(0,0) height 4
)");
}

TEST_CASE("events: each link of a chain is one wave later") {
    Small game = game_from("-234|/34512/11234/2512-");
    EventQueue events;
    game.tap({0, 0}, events);
    std::string waves = "...../...../...../.....";
    for (const auto& popped : events_of<event::Popped>(events))
        waves.at(static_cast<std::size_t>(popped.at.row) * 6 + static_cast<std::size_t>(popped.at.column)) =
            static_cast<char>('0' + popped.wave);
    CHECK(waves == "01111/....2/....2/33332");

    int latest = 0;
    for (const Event& event : events) {
        CHECK(wave_of(event).value_or(latest) >= latest);
        latest = wave_of(event).value_or(latest);
    }
    CHECK(latest == 3);
}

TEST_CASE("events: input that the game itself refuses is reported too") {
    Small game = game_from(opening);
    EventQueue events;
    game.pause();
    game.play(first_move, events);
    game.resume();
    game.advance(60s);
    game.play(first_move, events);
    CHECK(transcript(events) == "swap (3,2) (2,2): the game is paused\nswap (3,2) (2,2): the game is over\n");
}

TEST_CASE("events: a sink may take only the types that it wants") {
    Small game = game_from(opening, {}, two_rounds());
    std::vector<int> rounds;
    const auto sink = [&](const event::Matched& matched) { rounds.push_back(matched.round); };
    game.play(first_move, sink);
    game.settle(sink);
    CHECK(rounds == std::vector{1, 2});
    static_assert(!EventSink<int>);
}

TEST_CASE("events: the queue never drops one") {
    EventQueue events;
    for (int rounds = 0; rounds < 100'000; ++rounds) events(event::ProcessingFinished{rounds});
    REQUIRE(events.size() == 100'000);
    CHECK(std::get<event::ProcessingFinished>(events[99'999]).rounds == 99'999);
    events.clear();
    CHECK(events.empty());
}

TEST_CASE("events: a mirror keeps one id on a piece from its entry to its pop") {
    Small game = game_from(opening, {}, one_round());
    Mirror mirror;
    game.announce(mirror);
    const Mirror before = mirror;
    EventQueue events;
    game.play(first_move, events);
    game.settle(events);
    for (const Event& event : events) mirror(event);

    CHECK(!difference(mirror, game));
    CHECK(mirror[{3, 2}].id == before[{2, 2}].id);
    CHECK(mirror[{2, 0}].id == before[{1, 0}].id);
    CHECK(mirror[{0, 4}].id == before[{0, 4}].id);
    for (const Position cell : Small::Cells::all()) CHECK(mirror[{0, 0}].id != before[cell].id);

    Mirror forgetful = before;
    for (const Event& event : events)
        if (!std::holds_alternative<event::Popped>(event)) forgetful(event);
    CHECK(!forgetful.is_consistent());
}

TEST_CASE("preview: it shows what an action is sure to do, and plays nothing") {
    const Small game = game_from("12345/34152/11214/25123", {}, script({"4", "4", "", "4"}));
    EventQueue events;
    const auto seen = preview(game, first_move, events);
    CHECK(seen.status);
    CHECK(to_string(seen.grid) == "12345/34152/..|.4/25223");
    CHECK(seen.made == Small::Cells::of({2, 2}));
    CHECK(seen.cleared == Small::Cells::rectangle({2, 0}, {2, 3}) - seen.made);
    CHECK(seen.gain == Statistics{.score = 5 + 4, .matches = 1, .pops = 4});
    CHECK(events_of<event::Popped>(events).size() == 4);
    CHECK(events_of<event::Spawned>(events).empty());

    const auto refused = preview(game, Action::tap({0, 0}));
    CHECK(refused.status.reason() == Reason::not_tappable);
    CHECK(refused.grid == game.grid());
    CHECK(refused.cleared.empty());
    CHECK(refused.gain == Statistics{});
}

TEST_CASE("preview: at no step does it show a piece that has yet to enter") {
    Small game = game_from("12345/34512/11234/2512|");
    game.play(first_move);
    for (int steps = 0; steps < 6; ++steps, game.step()) {
        const auto seen = preview(game, Action::tap({3, 4}));
        CHECK(seen.status);
        CHECK(seen.grid == preview(game.reseeded(Seed{99}), Action::tap({3, 4})).grid);
    }
}

TEST_CASE("hint: it prefers making a special to scoring more, and is none when nothing is legal") {
    Small game = game_from("*2345/34512/11214/25123");
    CHECK(hint(game) == Action::swap({2, 2}, {3, 2}));
    game.pause();
    CHECK(!hint(game));
    CHECK(!hint(game_from("12345/34512/51234/23451", {.shuffle = false})));

    const Small plain = game_from("12345/34512/11234/2514-");
    REQUIRE(hint(plain));
    for (const Action action : plain.legal_actions())
        CHECK(preview(plain, *hint(plain)).gain.score >= preview(plain, action).gain.score);
}

} // namespace engine_test
