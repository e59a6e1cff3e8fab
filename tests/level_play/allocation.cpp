#include "scene.hpp"

#include <match3/play/hint.hpp>

#include <support/allocations.hpp>
#include <support/random_level.hpp>
#include <support/random_player.hpp>

#include <cstddef>

namespace match3::test {
namespace {

template <class G, class Sink> void play_a_copy(const G& dealt, Seed seed, Sink& sink) {
    G game = dealt;
    Random random{seed};
    for (int input = 0; input < 40; ++input) {
        give_random_input(game, random, sink);
        game.step(sink);
        if (input % 3 != 0) game.settle(sink);
        if (input % 10 == 0) static_cast<void>(hint(game));
    }
    game.restart(seed, sink);
}

} // namespace

TEST_CASE("copying, playing and restarting a level allocate nothing, nor does a queue that has grown") {
    for (std::uint64_t number = 0; number < 100; ++number) {
        CAPTURE(number);
        const Seed seed{number};
        const std::size_t before_the_deal = allocations();
        auto started = start_level<8, 8>(random_level(seed, {.largest = {8, 8}}), seed);
        REQUIRE(static_cast<bool>(started));
        REQUIRE(allocations() > before_the_deal);
        std::visit(
            [&](const auto& game) {
                NoEvents none;
                EventQueue events;
                play_a_copy(game, seed, events);
                events.clear();
                const std::size_t before = allocations();
                play_a_copy(game, seed, none);
                play_a_copy(game, seed, events);
                const std::size_t during = allocations() - before;
                CHECK(during == 0);
            },
            *started);
    }
}

} // namespace match3::test
