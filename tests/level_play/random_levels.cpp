#include "scene.hpp"

#include <match3/play/check_rules.hpp>

#include <support/random_level.hpp>
#include <support/random_player.hpp>

#include <cmath>
#include <cstddef>
#include <set>

namespace match3::test {
namespace {

constexpr SizeRange small_sizes{.largest = {8, 8}};

/// What random play has come across, to show that the checks had something to check.
struct Coverage {
    std::set<std::size_t> events;
    std::set<Outcome> outcomes;
    std::set<std::string> removed;
    int slides = 0;
    int falls_through_gaps = 0;
    int exits_in_mid_fall = 0;
    PlainFalling::TieCount ties{};

    void add(const Referee& referee) {
        const PlainBoard& board = referee.board();
        for (const Event& any : referee.reviewed()) {
            events.insert(any.index());
            if (const auto* end = std::get_if<event::GameOver>(&any)) outcomes.insert(end->outcome);
            if (const auto* gone = std::get_if<event::ObstacleDestroyed>(&any))
                removed.insert(board.level[gone->type].name);
            if (const auto* gone = std::get_if<event::ObstacleCollected>(&any)) {
                removed.insert(board.level[gone->type].name);
                exits_in_mid_fall += gone->wave > 0 ? 1 : 0;
            }
            if (const auto* fell = std::get_if<event::Fell>(&any)) {
                slides += fell->from.column != fell->to.column ? 1 : 0;
                falls_through_gaps += board.tile({fell->to.row - 1, fell->to.column}) == Tile::gap ? 1 : 0;
            }
        }
    }
};

/// Plays a level to its end under a Referee, and returns a digest of every board, event type and score on the way.
template <int Rows, int Cols> std::uint64_t play_to_the_end(const Level& level, Seed seed, Coverage& coverage) {
    auto started = start_level<Rows, Cols>(level, seed);
    REQUIRE_MESSAGE(static_cast<bool>(started), to_string(started.error()));
    std::uint64_t digest = 0;
    const auto mix = [&](std::uint64_t value) { digest = Random{Seed{digest ^ value}}.next(); };
    const PlainFalling::TieCount earlier = coverage.ties;
    const auto watch = [&](const Referee& referee) {
        coverage.add(referee);
        coverage.ties = {earlier.left + referee.ties().left, earlier.right + referee.ties().right};
        for (const Event& event : referee.reviewed()) mix(event.index());
        mix(std::hash<std::string>{}(referee.board().text()));
    };
    std::visit(
        [&](auto& game) {
            const auto played = play_refereed(game, {.seed = seed}, watch);
            REQUIRE_MESSAGE(static_cast<bool>(played), played.error());
            CHECK(game.is_over());
            mix(static_cast<std::uint64_t>(game.score()));
            mix(game.state().board.random.state().value);
        },
        *started);
    return digest;
}

void check_deal(const PlainBoard& board) {
    for (const Position at : board.positions) {
        const Blueprint::Cell& planned = board.level[at];
        const Mirror::Cell dealt = board[at];
        const bool as_planned = dealt.piece.kind == planned.piece.kind && dealt.floor == planned.floor &&
                                dealt.obstacle == planned.occupant && dealt.cover == planned.cover;
        // Some rules give a colour to a special that the level leaves without one.
        const bool is_drawn =
            planned.dealt || (planned.piece.is_special() && !planned.piece.has_colour() && dealt.piece.has_colour());
        const bool coloured_as_planned =
            is_drawn ? board.level.palette.offers(dealt.piece.colour) : dealt.piece.colour == planned.piece.colour;
        REQUIRE_MESSAGE((as_planned && coloured_as_planned), name_of(at));
    }
}

} // namespace

TEST_CASE("random levels play to their end by the rules, and between them use every feature") {
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        play_to_the_end<11, 9>(random_level(Seed{seed}, {.largest = {11, 9}}), Seed{seed}, coverage);
    }
    // BoardReset and Placed come only when a game is announced.
    CHECK(coverage.events.size() == std::variant_size_v<Event> - 2);
    CHECK(coverage.outcomes.size() == 6);
    for (const Obstacle& type : built_in_obstacles()) CHECK_MESSAGE(coverage.removed.contains(type.name), type.name);
    CHECK(coverage.removed.contains("own1"));
    CHECK(coverage.slides > 1000);
    CHECK(coverage.falls_through_gaps > 1000);
    CHECK(coverage.exits_in_mid_fall > 10);
    const auto [left, right] = coverage.ties;
    CHECK(left > 1000);
    CHECK(std::abs(left - right) < 4 * std::sqrt(left + right));
}

TEST_CASE("so do large ones") {
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const SizeRange sizes{.smallest = seed < 2 ? Size{max_side, max_side} : Size{3, 3}};
        play_to_the_end<max_side, max_side>(random_level(Seed{seed}, sizes), Seed{seed}, coverage);
    }
}

TEST_CASE("one seed gives the same game on every capacity") {
    Coverage coverage;
    for (std::uint64_t seed = 1000; seed < 1100; ++seed) {
        CAPTURE(seed);
        const Level level = random_level(Seed{seed}, small_sizes);
        const std::uint64_t on_one_word = play_to_the_end<8, 8>(level, Seed{seed}, coverage);
        CHECK(play_to_the_end<11, 9>(level, Seed{seed}, coverage) == on_one_word);
        CHECK(play_to_the_end<max_side, max_side>(level, Seed{seed}, coverage) == on_one_word);
    }
}

TEST_CASE("random levels pass the check that any game must") {
    for (std::uint64_t seed = 2000; seed < 2100; ++seed) {
        CAPTURE(seed);
        auto started = start_level<8, 8>(random_level(Seed{seed}, small_sizes), Seed{seed});
        REQUIRE(static_cast<bool>(started));
        const auto checked = std::visit(
            [&](const auto& game) { return check_rules(game, {.seed = Seed{seed}, .turns = 12}); }, *started);
        REQUIRE_MESSAGE(static_cast<bool>(checked), checked.error().message());
    }
}

TEST_CASE("the deal of a random level is as planned, and has no match but the designer's") {
    for (std::uint64_t seed = 3000; seed < 3500; ++seed) {
        CAPTURE(seed);
        auto started = start_level<8, 8>(random_level(Seed{seed}, small_sizes), Seed{seed});
        REQUIRE_MESSAGE(static_cast<bool>(started), to_string(started.error()));
        std::visit(
            [&](const auto& game) {
                const Referee referee{game};
                CHECK(game.stage().opening.is_running == game.is_processing());
                for (const Position at : game.grid().coloured().only_if(game.is_processing()))
                    CHECK(game.stage().opening.by_design.contains(at) == referee.board().level[at].piece.has_colour());
                REQUIRE_MESSAGE(!referee.problem(), referee.problem().value_or(""));
                check_deal(referee.board());
                for (const Position at : game.state().board.matches().cells() & game.grid().coloured())
                    REQUIRE_MESSAGE(referee.board().level[at].piece.has_colour(), name_of(at));
            },
            *started);
    }
}

TEST_CASE("the referee notices any event that is left out") {
    const auto matters = [](const Event& any) {
        return std::holds_alternative<event::Popped>(any) || std::holds_alternative<event::Fell>(any) ||
               std::holds_alternative<event::Spawned>(any) || std::holds_alternative<event::ObstacleHit>(any) ||
               std::holds_alternative<event::GoalProgressed>(any) ||
               std::holds_alternative<event::ObstacleSpread>(any) || std::holds_alternative<event::GameOver>(any);
    };
    const Level level{
        .moves = 1,
        .board = {"1123", "C#14", "2345", "452x"},
        .legend = {{.letter = 'C', .obstacle = "crate", .hits = 2}, {.letter = 'x', .obstacle = "creeper"}},
        .refills = {"4", "5", "4"},
        .goals = {Level::Goal::collect(nth_colour(1), 50)}};
    const auto passes_without = [&](int left_out) {
        auto game = *start_level<8, 8, Classic>(level, Seed{});
        Referee referee{game};
        EventQueue events;
        REQUIRE(game.swap({0, 2}, {1, 2}, referee.events()));
        referee.review(game);
        while (game.is_processing()) {
            events.clear();
            const Step step = game.step(events);
            for (const Event& event : events)
                if (!matters(event) || left_out-- != 0) referee.events()(event);
            referee.review(game, step);
        }
        return !referee.problem();
    };
    // Three pops, a hit, the goal, three new pieces, the creeper and the end.
    constexpr int events_that_matter = 10;
    for (int left_out = 0; left_out < events_that_matter; ++left_out) CHECK_FALSE(passes_without(left_out));
    CHECK(passes_without(events_that_matter));
}

} // namespace match3::test
