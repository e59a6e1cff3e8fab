// Any sequence of calls on a game, with any arguments.

#include "targets.hpp"

#include <match3/play/hint.hpp>
#include <match3/play/history.hpp>

#include <support/random_level.hpp>

#include <fuzzer/FuzzedDataProvider.h>

#include <bit>
#include <chrono>
#include <optional>
#include <type_traits>
#include <variant>

namespace match3::fuzz {
namespace {

/// What a Referee is to a level, for a game without one.
class Onlooker {
public:
    explicit Onlooker(const OpenGame& game) { game.announce(events_); }

    [[nodiscard]] EventQueue& events() { return events_; }
    [[nodiscard]] const std::optional<std::string>& problem() const { return problem_; }
    bool review(const OpenGame& game, Step /*step*/) {
        for (const Event& event : events_) mirror_(event);
        events_.clear();
        problem_ = difference(mirror_, game);
        return !problem_;
    }

private:
    EventQueue events_;
    Mirror mirror_;
    std::optional<std::string> problem_;
};

template <AnyGame G> class Caller {
public:
    Caller(G game, FuzzedDataProvider& data) : data_{data}, game_{std::move(game)}, judge_{game_} {}

    void run() {
        for (int calls = 0; calls < 100 && data_.remaining_bytes() > 0; ++calls) review(call());
        game_.resume();
        finish_turn();
    }

private:
    using Judge = std::conditional_t<AnyLevelGame<G>, test::Referee, Onlooker>;

    /// Returns the step that it did, if any.
    Step call() {
        switch (byte() % 16) {
        case 0:
        case 1: play(listed_action()); break;
        case 2: play(any_action()); break;
        case 3: use(); break;
        case 4: unless_refused([&] { return history_.give(game_, booster(), number()); }); break;
        case 5: unless_refused([&] { return game_.advance(seconds(), judge_.events()); }); break;
        case 6:
            unless_refused([&] { return game_.advance(Duration{integer<std::int64_t>()}, judge_.events()); });
            break;
        case 7: byte() % 4 == 0 ? game_.pause() : game_.resume(); break;
        case 8: finish_turn(); break;
        case 9: jump(); break;
        case 10: look_ahead(); break;
        default: return game_.step(judge_.events());
        }
        return Step::none;
    }

    void review(Step step) {
        if (!judge_.review(game_, step)) fail(judge_.problem().value_or(""));
    }
    void finish_turn() {
        while (game_.is_processing() && !game_.is_paused()) review(game_.step(judge_.events()));
    }

    template <class Input> Status unless_refused(Input input) {
        const G before = game_;
        const Status status = input();
        if (const auto part = status ? std::nullopt : difference(before, game_))
            fail("refused input has changed " + std::string{*part});
        return status;
    }

    void play(Action action) {
        const bool listed = game_.legal_actions().contains(action);
        const Status status = unless_refused([&] { return history_.play(game_, action, judge_.events()); });
        require(static_cast<bool>(status) == listed, "the listed actions are not the accepted ones");
    }
    void use() {
        const BoosterId id = booster();
        const Action aim = any_action();
        if (byte() % 4 != 0) game_.give(id, 1);
        const Status expected = game_.can_use(id, aim);
        require(unless_refused([&] { return history_.use(game_, id, aim, judge_.events()); }) == expected,
                "can_use() and use() disagree");
    }

    /// Changes that the judge cannot follow, so a new one takes over.
    void jump() {
        EventQueue unheard;
        switch (byte() % 5) {
        case 0: history_.undo(game_, unheard); break;
        case 1: history_.redo(game_, unheard); break;
        case 2: game_ = game_.reseeded(Seed{byte()}); break;
        case 3: game_.settle(unheard); break;
        default:
            if (unless_refused([&] { return game_.restart(Seed{byte()}, unheard); })) history_.clear();
        }
        judge_ = Judge{game_};
    }

    void look_ahead() {
        const Action action = byte() % 2 == 0 ? listed_action() : any_action();
        const Status status = preview(game_, action, EventQueue{}).status;
        require(static_cast<bool>(status) == game_.legal_actions().contains(action),
                "a preview is wrong on its action");
    }

    template <class T> T integer() { return data_.ConsumeIntegral<T>(); }
    std::uint8_t byte() { return integer<std::uint8_t>(); }
    /// Mostly small.
    int number() {
        const int small = byte();
        return small < 240 ? small % 12 - 1 : integer<int>();
    }
    BoosterId booster() { return static_cast<BoosterId>(number()); }
    std::chrono::duration<double> seconds() {
        return std::chrono::duration<double>{byte() % 4 == 0 ? std::bit_cast<double>(integer<std::uint64_t>())
                                                             : number()};
    }
    Action any_action() {
        const Position from{number(), number()};
        if (!game_.size().contains(from) || byte() % 8 == 0)
            return {from, {number(), number()}, byte() % 2 == 0 ? Action::Type::swap : Action::Type::tap};
        const std::size_t side = byte() % 5U;
        return side == 4 ? Action::tap(from) : Action::swap(from, test::neighbours_of(from)[side]);
    }
    Action listed_action() {
        const auto actions = game_.legal_actions();
        return actions.empty() ? Action{} : actions[byte() % actions.size()];
    }

    FuzzedDataProvider& data_;
    G game_;
    Judge judge_;
    History<G> history_{UndoDepth{4}};
};

Settings any_settings(FuzzedDataProvider& data, Limit limit) {
    if (data.ConsumeIntegralInRange(0, 7) == 0)
        limit = {data.ConsumeIntegral<int>(), Duration{data.ConsumeIntegral<std::int64_t>()}};
    return {.seed = Seed{data.ConsumeIntegral<std::uint8_t>()},
            .colours = Colours{data.ConsumeIntegralInRange(min_colours - 1, max_colours + 1)},
            .limit = limit,
            .free_moves = data.ConsumeIntegralInRange(0, 3) == 0,
            .shuffle = data.ConsumeIntegralInRange(0, 3) != 0,
            .end_bonus = data.ConsumeIntegralInRange(0, 3) != 0};
}

void fuzz_calls(std::string_view input) {
    FuzzedDataProvider data{reinterpret_cast<const std::uint8_t*>(input.data()), input.size()};
    const Seed which{data.ConsumeIntegral<std::uint16_t>()};
    if (which.value % 4 == 0) {
        if (const auto game = OpenGame::create(any_settings(data, Settings{}.limit))) Caller{*game, data}.run();
        return;
    }
    const Level level = test::random_level(which, {.largest = {6, 6}});
    const Blueprint blueprint = *compile(level);
    with_rules(level.rules, [&]<class Rules>() {
        const auto game =
            deal_level<capacity.rows, capacity.columns, Rules>(blueprint, any_settings(data, blueprint.limit));
        if (game) Caller{*game, data}.run();
    });
}

Seeds calls_seeds() {
    Random random;
    Seeds seeds(40, std::string(96, '\0'));
    for (std::string& seed : seeds)
        for (char& character : seed) character = static_cast<char>(random.next());
    return seeds;
}

} // namespace

const Target calls_target{"calls", fuzz_calls, calls_seeds};

} // namespace match3::fuzz
