// Piece sources of a user's own, and the cascades that they can feed.
#include "support.hpp"

#include <set>

namespace engine_test {
namespace {

struct AlwaysRows {
    static Piece next(Position /*cell*/) { return Piece::of(Kind::row); }
};

/// Gives a random colour that differs from the piece below.
struct Unlike {
    static Piece next(Position cell, Random& random, const auto& grid) {
        const int below = static_cast<int>(grid[{cell.row + 1, cell.column}].colour);
        return Piece::of(nth_colour(1 + (below + random.below(4)) % 5));
    }
};

/// The rounds that a cascade runs for, as far as a thousand.
template <AnyGame G> int rounds_of(G game) {
    int rounds = 0;
    for (; game.is_processing() && rounds < 1000; game.step()) rounds = game.round();
    return rounds;
}

} // namespace

TEST_CASE("sources: no stream of specials keeps a cascade going") {
    CHECK(rounds_of(game_from<Game<3, 3, Classic, AlwaysRows>>("---/123/231")) == 110);

    // Each second blast lights the bombs that have just come in.
    const ScriptedPieces::Columns bombs(7, std::vector(20'000, Piece{Colour{1}, Kind::blast}));
    const int rounds = rounds_of(game_from<Game<7, 7, Saga, ScriptedPieces>>(
        "......./......./......./......./......./......./.......", {}, ScriptedPieces{bombs}));
    CHECK(rounds >= 110);
    CHECK(rounds <= 111);
}

TEST_CASE("sources: one can draw on the game's chance, and see the board") {
    const auto game = game_from<Game<3, 3, Classic, Unlike>>(".../.../123");
    std::set<std::string> futures;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        auto future = game.reseeded(Seed{seed});
        auto twin = future;
        for (auto* each : {&future, &twin})
            while (each->next_step() != Step::checkpoint) each->step();
        CHECK(future.grid() == twin.grid());
        CHECK(future.grid().template alike<1, 0>().empty());
        futures.insert(to_string(future.grid()));
    }
    CHECK(futures.size() > 15);
}

} // namespace engine_test
