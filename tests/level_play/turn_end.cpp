// A step at the end of a turn can start rounds again. No built-in obstacle does, so the stage here has one that does.
#include "scene.hpp"

namespace match3::test {
namespace {

/// Its creeper eats a piece without growing, which leaves a hole.
struct HungryStage : LevelStage<8, 8> {
    struct Hungry : detail::Obstacles<Cells> {
        static void add(Position /*cell*/, PlacedObstacle /*obstacle*/) {}
    };

    Hungry obstacles;

    explicit HungryStage(const Blueprint& level) : LevelStage{level}, obstacles{LevelStage::obstacles} {}
};

using HungryGame = Game<8, 8, Classic, ScriptedPieces, HungryStage>;

/// The one move matches three of colour 2. The creeper then eats the 4 above it, and a 1 enters beside two others.
EventQueue play_the_only_move(Level::Goal goal) {
    const Level level{.moves = 1,
                      .board = {"2232#311", "3425#4##", "d342#c##"},
                      .legend = {{'c', "creeper"}, {.letter = 'd', .obstacle = "countdown", .moves = 5, .piece = "5"}},
                      .refills = {"4", "5", "4", "", "", "12", "3", "4"},
                      .goals = {std::move(goal)}};
    const Blueprint blueprint = std::get<0>(*start_level<8, 8>(level, Seed{1})).stage().level();
    Settings settings = settings_of(blueprint, Seed{1});
    settings.end_bonus = false;
    HungryGame game = *HungryGame::deal(
        settings,
        {.palette = blueprint.palette, .source = ScriptedPieces{blueprint.script}, .stage = HungryStage{blueprint}});
    EventQueue events;
    REQUIRE(game.swap({0, 2}, {0, 3}, events));
    // Each step goes on from the state alone, as after a load.
    while (game.step(events) != Step::none) game = HungryGame{game.state()};
    return events;
}

std::string story_of(const EventQueue& events) {
    std::string story;
    const Overloaded tell{[&](const event::ProcessingStarted&) { story += "rounds, "; },
                          [&](const event::Matched&) { story += "match, "; },
                          [&](const event::CountdownTicked&) { story += "tick, "; },
                          [&](const event::ObstacleSpread&) { story += "bite, "; },
                          [&](const event::GameOver& over) { story += describe(over.outcome); },
                          [](const auto&) {}};
    for (const Event& event : events) std::visit(tell, event);
    return story;
}

} // namespace

TEST_CASE("a step at the end of a turn starts rounds, after which the turn goes on from the next step") {
    CHECK(story_of(play_the_only_move(Level::Goal::score(1'000'000))) ==
          "rounds, match, tick, bite, rounds, match, no moves are left");
}

TEST_CASE("the win is checked again after those rounds, before the limit") {
    CHECK(story_of(play_the_only_move(Level::Goal::collect(Colour{1}, 3))) ==
          "rounds, match, tick, bite, rounds, match, the level is won");
}

} // namespace match3::test
