// The public headers after the macros of Qt, Unreal and Xlib, used as the guide says.
#include <doctest/doctest.h>

namespace {
int failed_host_checks = 0;
} // namespace

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses, modernize-macro-to-enum)
// Qt
#define emit
#define signals public
#define slots
#define foreach(variable, container) for (variable : container)
#define forever for (;;)
// Unreal
#define check(condition)                                                                                               \
    {                                                                                                                  \
        if (!(condition)) ++failed_host_checks;                                                                        \
    }
#define verify(condition) check(condition)
#define checkf(condition, ...) check(condition)
#define ensure(condition) (!!(condition))
#define TEXT(text) u##text
#define PI 3.1415926535897932F
#define IN
#define OUT
// Xlib
#define Status int
#define Bool int
#define True 1
#define False 0
#define None 0L
#define Success 0
#define Always 2
#define Above 0
#define Below 1
#define Opposite 4
#define Complex 0
#define Convex 2
#define Unsorted 0
#define Expose 12
#define CurrentTime 0L
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses, modernize-macro-to-enum)

#define MATCH3_ASSERT(condition) check(condition)

#include "public_headers.hpp"

#if !defined(emit) || !defined(signals) || !defined(slots) || !defined(check) || !defined(verify) || !defined(Status)
#error "a header has undefined one of the host's macros"
#endif

#include <match3/hide_macros.inc>

namespace {
struct Pin {
    static constexpr std::string_view name = "pin";
    static constexpr match3::Aim aim = match3::Aim::cell;

    static constexpr match3::Status check(const auto& /*game*/, match3::Action at) {
        return at.from.row == 0 ? match3::Reason::none : match3::Reason::nothing_to_hit;
    }
    static constexpr void fire(auto& use) { use.hit(use.cell()); }
};
} // namespace

#include <match3/restore_macros.inc>

namespace {
struct WithPin : match3::Classic {
    static constexpr std::string_view name = "with-pin";
    using Boosters = match3::Append<Classic::Boosters, Pin>;
};
} // namespace

TEST_CASE("a game with a booster of its own is played and verified under a host's macros") {
    using Plain = match3::Game<6, 6, WithPin>;
    const match3::Settings settings{.seed = match3::Seed{1}, .limit = match3::Limit::of_moves(5)};
    auto game = *match3::Recorded<Plain>::create(settings);
    REQUIRE(game.give<Pin>());
    CHECK(game.use<Pin>(match3::Action::tap({1, 0})).reason() == match3::Reason::nothing_to_hit);
    CHECK(game.use<Pin>(match3::Action::tap({0, 0})));
    for (game.settle(); !game.is_over(); game.settle()) REQUIRE(game.play(game.legal_actions()[0]));

    const auto file = match3::read_replay(match3::write_replay(game.replay()));
    REQUIRE(file);
    const auto end = (match3::verify)(file->replay, *Plain::create(settings), {.boosters = {{"pin", 1}}});
    REQUIRE(end);
    CHECK(end->score() == game.score());
    CHECK(failed_host_checks == 0);
}

TEST_CASE("the host's macros keep their meanings, and one of them can be the library's assertion") {
    const Status before = failed_host_checks;
    verify(before < 0);
    MATCH3_ASSERT(before < 0);
    CHECK(failed_host_checks == before + 2);
    failed_host_checks = before;
}
