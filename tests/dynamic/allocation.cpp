#include "support.hpp"
#include "support/allocations.hpp"

TEST_CASE("play allocates nothing, with a sink or without") {
    for (DynamicGame& game : all_kinds()) {
        Random random;
        int events = 0;
        const auto count = [&](const auto& /*event*/) { ++events; };
        const std::size_t before = test::allocations();
        for (int call = 0; call < 400; ++call) {
            if (call % 2 == 0)
                act(game, random);
            else
                act(game, random, count);
            if (call % 100 == 0) static_cast<void>(game.hint());
            if (game.is_over()) game.restart(Seed{random.next()});
        }
        const std::size_t after = test::allocations();
        CHECK(after == before);
        CHECK(events > 0);
    }
}
