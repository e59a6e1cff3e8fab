// A DynamicGame against the templates, call for call.
#include "support.hpp"
#include "support/random_level.hpp"

#include <match3/level/compile/notices.hpp>
#include <match3/sim/observation.hpp>

#include <cstdint>
#include <tuple>

namespace {

template <class Item> std::vector<Item> listed(const auto& range) {
    std::vector<Item> items;
    items.reserve(static_cast<std::size_t>(range.size()));
    for (const Item item : range) items.push_back(item);
    return items;
}

template <class G> auto standing_of(const G& game) {
    return std::tuple{game.size(),      game.settings(),     game.statistics(),    game.score(),
                      game.grade(),     game.moves_played(), game.elapsed(),       game.moves_left(),
                      game.time_left(), game.round(),        game.is_processing(), game.is_paused(),
                      game.next_step(), game.outcome(),      game.is_over(),       game.stock(hammer)};
}

template <AnyGame G> void compare_boards(const DynamicGame& game, const G& twin) {
    REQUIRE(to_string(game, '\n') == to_string(twin.grid(), '\n', twin.size()));
    const auto hittable = twin.hittable();
    for (const Position cell : G::Cells::rectangle({0, 0}, {twin.size().rows - 1, twin.size().columns - 1})) {
        bool same = game.piece(cell) == twin.grid()[cell] && game.is_hittable(cell) == hittable.contains(cell);
        for (const Layer layer : {Layer::floor, Layer::occupant, Layer::rider, Layer::cover}) {
            PlacedObstacle expected;
            if constexpr (AnyLevelGame<G>) expected = twin.stage().obstacle(cell, layer);
            same = same && game.obstacle(cell, layer) == expected;
        }
        REQUIRE_MESSAGE(same, "row ", cell.row, ", column ", cell.column);
    }
}

template <AnyGame G> void compare_goals(const DynamicGame& game, const G& twin) {
    if constexpr (AnyLevelGame<G>) {
        REQUIRE(game.stars() == stars(twin));
        for (int goal = -1; goal <= max_goals; ++goal) REQUIRE(game.remaining(goal) == remaining(twin, goal));
    } else {
        REQUIRE(game.stars() == 0);
        REQUIRE(game.remaining(0) == 0);
    }
}

template <AnyGame G> void compare_choices(const DynamicGame& game, const G& twin) {
    const ActionList actions = game.legal_actions();
    const auto expected = twin.legal_actions();
    REQUIRE(listed<Action>(actions) == listed<Action>(expected));
    const Action aim = Action::swap({1, 1}, {1, 2});
    REQUIRE(actions.contains(aim) == expected.contains(aim));
    for (const BoosterInfo& booster : game.boosters())
        REQUIRE(game.can_use(booster.id, aim) == twin.can_use(booster.id, aim));
}

template <AnyGame G> void compare_foresight(const DynamicGame& game, const G& twin) {
    const std::optional<Action> best = game.hint();
    REQUIRE(best == hint(twin));
    const Action action = best.value_or(Action::tap({0, 0}));
    EventQueue events;
    EventQueue twin_events;
    const DynamicPreview seen = game.preview(action, events);
    const auto expected = preview(twin, action, twin_events);
    REQUIRE(same_events(events, twin_events));
    REQUIRE(seen.status == expected.status);
    REQUIRE(seen.gain == expected.gain);
    REQUIRE(seen.progress == expected.progress);
    REQUIRE(seen.cleared == listed<Position>(expected.cleared));
    REQUIRE(std::ssize(seen.made) == expected.made.size());
    for (const auto& [at, piece] : seen.made) REQUIRE((expected.made.contains(at) && expected.grid[at] == piece));
}

template <class Number, AnyGame G> void compare_observations(const DynamicGame& game, const G& twin) {
    std::vector<Number> planes(observation_size(game.size()), Number{9});
    std::vector<Number> mask(static_cast<std::size_t>(ActionSpace{game.size()}.size()), Number{9});
    std::vector<Number> twin_planes = planes;
    std::vector<Number> twin_mask = mask;
    REQUIRE((game.write_planes(planes) && write_planes(twin, twin_planes) && planes == twin_planes));
    REQUIRE((game.write_action_mask(mask) && write_action_mask(twin, twin_mask) && mask == twin_mask));
}

/// Gives both the same erratic input. A game without a sink runs other code, so a third goes without.
template <AnyGame G> void play_side_by_side(DynamicGame game, G twin) {
    REQUIRE(game.rules() == G::Rules::name);
    DynamicGame unheard = game;
    EventQueue events;
    EventQueue twin_events;
    game.announce(events);
    twin.announce(twin_events);
    Mirror mirror;
    Random random{game.settings().seed};
    for (int call = 0; call < 300; ++call) {
        CAPTURE(call);
        REQUIRE(game.state_hash() == state_hash(twin));
        REQUIRE(game.state_hash() == unheard.state_hash());
        REQUIRE((standing_of(game) == standing_of(twin)));
        REQUIRE(same_events(events, twin_events));
        for (const Event& event : events) mirror(event);
        events.clear();
        twin_events.clear();
        if (call % 30 == 0) {
            REQUIRE(mirrors(mirror, game));
            compare_boards(game, twin);
            compare_goals(game, twin);
            compare_choices(game, twin);
        }
        if (call % 100 == 40) {
            compare_foresight(game, twin);
            compare_observations<std::uint8_t>(game, twin);
            compare_observations<float>(game, twin);
            // The templates drop a script, and a DynamicGame skips the rest of it.
            auto reseeded = twin.reseeded(Seed{9});
            if constexpr (requires { reseeded.source().skip_the_rest(); }) {
                reseeded.source() = twin.state().board.source;
                reseeded.source().skip_the_rest();
            }
            REQUIRE(game.reseeded(Seed{9}).state_hash() == state_hash(reseeded));
        }
        if (call == 200) {
            REQUIRE(game.restart(Seed{77}, events) == twin.restart(Seed{77}, twin_events));
            unheard.restart(Seed{77});
        }
        Random for_twin = random;
        Random for_unheard = random;
        const int answer = act(game, random, events);
        REQUIRE(answer == act(twin, for_twin, twin_events));
        REQUIRE(answer == act(unheard, for_unheard));
    }
}

void compare_on(const Level& level, Seed seed) {
    const DynamicGame game = loaded(DynamicGame::start(level, seed));
    const Blueprint blueprint = loaded(compile(level));
    REQUIRE((game.level() != nullptr && *game.level() == level));
    REQUIRE(game.notices() == notices(blueprint));
    REQUIRE(with_rules(level.rules, [&]<class Rules>() {
        play_side_by_side(game, *deal_level<max_side, max_side, Rules>(blueprint, settings_of(blueprint, seed)));
    }));
}

template <int Rows, int Cols, class Rules> void compare_plain() {
    for (int round = 0; round < 6; ++round) {
        CAPTURE(round);
        const Settings settings{.seed = Seed{static_cast<std::uint64_t>(round)},
                                .colours = Colours{4 + round % 5},
                                .limit = round % 2 == 0 ? Limit::of_time(std::chrono::seconds{5}) : Limit::of_moves(15),
                                .free_moves = round % 3 == 2,
                                .shuffle = round != 4};
        play_side_by_side(loaded(DynamicGame::create(Rules::name, {Rows, Cols}, settings)),
                          *Game<Rows, Cols, Rules>::create(settings));
    }
}

} // namespace

TEST_CASE("the example levels play as in the templates") {
    for (const auto& file : std::filesystem::directory_iterator{source_folder / "examples/levels"}) {
        CAPTURE(file.path());
        compare_on(loaded(load_level(file.path())), Seed{1});
    }
    for (std::uint64_t seed = 0; seed < 4; ++seed) compare_on(*busy_game().level(), Seed{seed});
}

TEST_CASE("so do random levels, on both sides of each capacity's border") {
    std::uint64_t seed = 0;
    for (const Size size : {Size{3, 3}, {12, 10}, {13, 10}, {12, 11}, {16, 16}, {17, 9}, {5, 17}, {32, 32}})
        for (int round = size.rows == max_side ? 1 : 4; round > 0; --round) {
            CAPTURE(++seed);
            compare_on(test::random_level(Seed{seed}, {size, size}), Seed{seed});
        }
}

TEST_CASE("so do games without a level, at each capacity") {
    compare_plain<9, 7, Classic>();
    compare_plain<13, 10, Arcade>();
    compare_plain<5, 17, Saga>();
}

TEST_CASE("other settings give the game that the templates deal with them") {
    for (const Settings& settings : {Settings{.seed = Seed{4}, .colours = Colours{8}, .end_bonus = false},
                                     Settings{.seed = Seed{5}, .limit = Limit::of_moves(3), .free_moves = true}}) {
        DynamicGame game = busy_game();
        const Blueprint level = game.blueprint();
        act_often(game, 100);
        Mirror mirror;
        REQUIRE(game.restart_with(settings, mirror));
        CHECK(mirrors(mirror, game));
        play_side_by_side(game, *deal_level<max_side, max_side, Saga>(level, settings));

        DynamicGame plain = plain_game();
        act_often(plain, 100);
        REQUIRE(plain.restart_with(settings));
        play_side_by_side(plain, *PlainClassic::create(settings));
    }
}
