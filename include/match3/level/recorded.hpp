#pragma once

#include <match3/hide_macros.inc>

#include <match3/level/recording/input_log.hpp>
#include <match3/level/recording/migration.hpp>
#include <match3/play/state/state_hash.hpp>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

namespace match3 {

namespace detail {
struct NotYet {};
} // namespace detail

/// A game that records itself. Use it in place of a `G`, and call replay() at any time.
///
/// It is still a value, and copies in constant time with its recording: so History takes undone input out of the
/// replay, and a save carries the recording on. Input given through a `G&` is not recorded.
template <Playable G> class Recorded : public G {
public:
    using Plain = G;

    /// The recording starts here. A server can verify only one that starts from the deal.
    explicit Recorded(G game) : G{std::move(game)} { begin(); }

    /// Goes on with a recording whose end is `game`. That is trusted: read_save() checks it.
    Recorded(G game, Replay so_far) : G{std::move(game)} {
        MATCH3_ASSERT(!so_far.inputs.empty());
        so_far.game = identity_of(plain());
        if (detail::ends_under_old_rules(so_far)) {
            so_far.inputs.back().type = Input::Type::new_rules;
            so_far.inputs.emplace_back();
        }
        last_input_at_ = this->elapsed() - so_far.inputs.back().wait;
        steps_ = so_far.inputs.back().steps.value_or(0);
        so_far.inputs.pop_back();
        for (Input& input : std::exchange(so_far.inputs, {})) log_.append(std::move(input));
        opening_ = std::make_shared<const Replay>(std::move(so_far));
    }

    /// For DynamicGame: it is only a `G` until start_recording().
    Recorded(G game, detail::NotYet /*tag*/) : G{std::move(game)} {}

    [[nodiscard]] bool is_recording() const { return opening_ != nullptr; }

    void start_recording() {
        if (!is_recording()) begin();
    }

    /// Takes what G::create() takes.
    template <class... More> static Result<Recorded> create(const Settings& settings = {}, More&&... more) {
        Result<G> game = G::create(settings, std::forward<More>(more)...);
        if (!game) return game.error();
        return Recorded{std::move(*game)};
    }

    /// The game so far.
    [[nodiscard]] Replay replay() const {
        Replay whole = *opening_;
        whole.inputs = log_.to_vector();
        whole.inputs.push_back(timed({.hash = state_hash(plain())}));
        whole.score = this->score();
        whole.outcome = this->outcome();
        return whole;
    }
    /// The game without its recording: quicker for a bot or hint() to copy and play.
    [[nodiscard]] const G& plain() const { return *this; }

    // All that follows is as in Game. A restart begins a new recording.

    template <EventSink Sink = NoEvents> Status restart(Seed seed, Sink&& sink = {}) {
        return begin_if(G::restart(seed, sink));
    }
    template <EventSink Sink = NoEvents> Status restart(Sink&& sink = {}) { return begin_if(G::restart(sink)); }

    template <EventSink Sink = NoEvents> Status play(Action action, Sink&& sink = {}) {
        return record({Input::Type::move, action}, [&] { return G::play(action, sink); });
    }
    template <EventSink Sink = NoEvents> Status swap(Position from, Position to, Sink&& sink = {}) {
        return play(Action::swap(from, to), sink);
    }
    template <EventSink Sink = NoEvents> Status tap(Position cell, Sink&& sink = {}) {
        return play(Action::tap(cell), sink);
    }

    template <EventSink Sink = NoEvents> Status use(BoosterId booster, Action aim = {}, Sink&& sink = {}) {
        const BoosterInfo info = info_of(booster);
        // What a booster does not look at may be anything, and is left out.
        Input input{.type = Input::Type::booster, .booster = std::string{info.name}};
        if (info.aim == Aim::cell) input.action = Action::tap(aim.from);
        if (info.aim == Aim::two_neighbours) input.action = Action::swap(aim.from, aim.to);
        return record(std::move(input), [&] { return G::use(booster, aim, sink); });
    }
    template <Booster B, EventSink Sink = NoEvents> Status use(Action aim = {}, Sink&& sink = {}) {
        return use(booster_id<typename G::Rules, B>, aim, sink);
    }

    Status give(BoosterId booster, int count) {
        return record({.type = Input::Type::give, .booster = std::string{info_of(booster).name}, .count = count},
                      [&] { return G::give(booster, count); });
    }
    template <Booster B> Status give(int count = 1) { return give(booster_id<typename G::Rules, B>, count); }

    /// Adds to the recording only when the time runs out.
    template <class Rep, class Period, EventSink Sink = NoEvents>
    Status advance(std::chrono::duration<Rep, Period> time, Sink&& sink = {}) {
        Input input = timed({Input::Type::time_up});
        const Status status = G::advance(time, sink);
        if (status && this->time_left() == Duration::zero()) append(std::move(input));
        return status;
    }

    void pause() {
        if (!this->is_paused()) record({Input::Type::pause}, [&] { return G::pause(), Status{}; });
    }
    void resume() {
        if (this->is_paused()) record({Input::Type::resume}, [&] { return G::resume(), Status{}; });
    }

    /// settle() needs no such count, since it leaves the board at rest.
    template <EventSink Sink = NoEvents> Step step(Sink&& sink = {}) {
        const Step done = G::step(sink);
        steps_ += done != Step::none && is_recording() ? 1 : 0;
        return done;
    }

    void play_by(detail::OldRules rules) {
        const detail::OldRules before = this->old_rules();
        G::play_by(rules);
        if (rules != detail::OldRules{})
            begin();
        else if (before != rules)
            append(timed({Input::Type::new_rules}));
    }

    /// A replay cannot hold a change of script or policy. Record from a game that has its own already.
    void source() = delete;
    void policies() = delete;

private:
    [[nodiscard]] BoosterInfo info_of(BoosterId booster) const {
        const auto known = this->boosters();
        const auto index = static_cast<std::size_t>(booster);
        return index < known.size() ? known[index] : BoosterInfo{};
    }

    void begin() {
        Replay opening{.game = identity_of(plain()), .settings = this->settings(), .start = state_hash(plain())};
        if (this->old_rules() != detail::OldRules{}) opening.rules_version = 1;
        for (const BoosterInfo& booster : this->boosters())
            if (const int count = this->stock(booster.id); count > 0)
                opening.inventory.push_back({std::string{booster.name}, count});
        opening_ = std::make_shared<const Replay>(std::move(opening));
        log_ = {};
        mark_time();
    }
    Status begin_if(Status status) {
        if (status && is_recording()) begin();
        return status;
    }

    [[nodiscard]] Input timed(Input input) const {
        input.wait = this->elapsed() - last_input_at_;
        if (this->is_processing()) input.steps = steps_;
        return input;
    }
    template <std::invocable Change> Status record(Input input, Change change) {
        input = timed(std::move(input));
        const Status status = change();
        if (status) append(std::move(input));
        return status;
    }
    void append(Input input) {
        if (!is_recording()) return;
        input.hash = state_hash(plain());
        log_.append(std::move(input));
        mark_time();
    }
    void mark_time() {
        last_input_at_ = this->elapsed();
        steps_ = 0;
    }

    /// The replay without its inputs and claims.
    std::shared_ptr<const Replay> opening_;
    detail::InputLog log_;
    Duration last_input_at_{};
    int steps_ = 0;
};

template <class T>
concept AnyRecorded = std::same_as<T, Recorded<typename T::Plain>>;

} // namespace match3

#include <match3/restore_macros.inc>
