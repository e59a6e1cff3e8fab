#pragma once

#include <match3/dynamic/action_list.hpp>
#include <match3/dynamic/preview.hpp>
#include <match3/events/sink_ref.hpp>
#include <match3/level/recording/replay.hpp>
#include <match3/play/detail/old_rules.hpp>
#include <match3/play/detail/session.hpp>
#include <match3/play/state/stored_fields.hpp>
#include <match3/sim/bots/bot_choice.hpp>
#include <match3/sim/tally.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace match3::detail {

class AnyEngine;

/// A ready bot, or a player in its place.
struct BatchBot {
    BotChoice choice{};
    std::function<Action(AnyEngine game, Random& random)> player{};
};

/// A game whose type is forgotten. EngineOf is the only kind; the members are those of Game and the functions around
/// it.
class Engine {
public:
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// The parts that every game has, where the game holds them. Reading them needs no call.
    const Session* session = nullptr;
    const CascadeState* cascade = nullptr;
    const Statistics* statistics = nullptr;

    [[nodiscard]] virtual std::unique_ptr<Engine> copy() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Engine> reseeded(Seed seed) const = 0;
    virtual Status restart(Seed seed) = 0;
    virtual void announce(SinkRef sink) const = 0;

    virtual Status play(const Action& action, SinkRef sink) = 0;
    virtual Status use(BoosterId booster, Action aim, SinkRef sink) = 0;
    [[nodiscard]] virtual Status can_use(BoosterId booster, Action aim) const = 0;
    virtual Status give(BoosterId booster, int count) = 0;
    virtual Status advance(Duration time, SinkRef sink) = 0;
    virtual void pause() = 0;
    virtual void resume() = 0;
    virtual Step step(SinkRef sink) = 0;
    virtual void settle(SinkRef sink) = 0;

    [[nodiscard]] virtual std::string_view rules() const = 0;
    [[nodiscard]] virtual const Blueprint& blueprint() const = 0;
    [[nodiscard]] virtual std::span<const BoosterInfo> boosters() const = 0;
    [[nodiscard]] virtual int stock(BoosterId booster) const = 0;
    [[nodiscard]] virtual ActionList legal_actions() const = 0;
    [[nodiscard]] virtual Piece piece(Position cell) const = 0;
    [[nodiscard]] virtual PlacedObstacle obstacle(Position cell, Layer layer) const = 0;
    [[nodiscard]] virtual bool is_lit(Position cell) const = 0;
    [[nodiscard]] virtual bool is_hittable(Position cell) const = 0;
    [[nodiscard]] virtual std::int64_t remaining(int goal) const = 0;
    [[nodiscard]] virtual int stars() const = 0;

    [[nodiscard]] virtual std::optional<Action> hint() const = 0;
    [[nodiscard]] virtual DynamicPreview preview(Action action, SinkRef sink) const = 0;
    [[nodiscard]] virtual Action choose(BotChoice bot, Random& random) const = 0;
    [[nodiscard]] virtual Result<Tally> play_batch(const BatchBot& bot, GameRange games, const Trial& trial,
                                                   const StopFlag* stop) const = 0;
    [[nodiscard]] virtual bool write_planes(std::span<std::uint8_t> planes) const = 0;

    [[nodiscard]] virtual Hash hash() const = 0;
    [[nodiscard]] virtual Identity identity() const = 0;
    virtual void store(const StoredFields& fields) const = 0;
    /// Null if the report has problems.
    [[nodiscard]] virtual std::unique_ptr<Engine> load(const StoredFields& fields, Report& report,
                                                       const std::function<void()>& read_rest) const = 0;

    virtual void play_by(OldRules rules) = 0;
    [[nodiscard]] virtual OldRules old_rules() const = 0;
    [[nodiscard]] virtual bool move_would_be_hasty() const = 0;
    [[nodiscard]] virtual std::optional<std::string_view> held_back() const = 0;

protected:
    Engine() = default;
};

/// An Engine as a Playable value, so that History, Recorded, verify() and saves are compiled once for all engines.
class AnyEngine : public Readings<AnyEngine> {
public:
    explicit AnyEngine(std::unique_ptr<Engine> engine) : engine_{std::move(engine)} {}
    AnyEngine(const AnyEngine& other) : engine_{other->copy()} {}
    AnyEngine(AnyEngine&&) noexcept = default;
    AnyEngine& operator=(const AnyEngine& other) { return *this = AnyEngine{other}; }
    AnyEngine& operator=(AnyEngine&&) noexcept = default;
    ~AnyEngine() = default;

    Engine* operator->() { return engine_.get(); }
    const Engine* operator->() const { return engine_.get(); }

    Status restart(Seed seed, SinkRef sink = {}) {
        const Status status = engine_->restart(seed);
        if (status) announce(sink);
        return status;
    }
    void announce(SinkRef sink) const {
        if (sink.is_listening()) engine_->announce(sink);
    }

    Status play(Action action, SinkRef sink = {}) { return engine_->play(action, sink); }
    Status use(BoosterId booster, Action aim, SinkRef sink = {}) { return engine_->use(booster, aim, sink); }
    Status give(BoosterId booster, int count) { return engine_->give(booster, count); }
    Status advance(Duration time, SinkRef sink = {}) { return engine_->advance(time, sink); }
    void pause() { engine_->pause(); }
    void resume() { engine_->resume(); }
    Step step(SinkRef sink = {}) { return engine_->step(sink); }
    void settle(SinkRef sink = {}) { engine_->settle(sink); }
    void play_by(OldRules rules) { engine_->play_by(rules); }

    [[nodiscard]] Size size() const { return engine_->blueprint().size; }
    [[nodiscard]] ActionList legal_actions() const { return engine_->legal_actions(); }
    [[nodiscard]] std::span<const BoosterInfo> boosters() const { return engine_->boosters(); }
    [[nodiscard]] int stock(BoosterId booster) const { return engine_->stock(booster); }
    [[nodiscard]] OldRules old_rules() const { return engine_->old_rules(); }
    [[nodiscard]] const Session& session() const { return *engine_->session; }
    [[nodiscard]] const CascadeState& cascade() const { return *engine_->cascade; }
    [[nodiscard]] const Statistics& statistics() const { return *engine_->statistics; }

    // The functions around a game.
    friend Hash state_hash(const AnyEngine& game) { return game->hash(); }
    friend Identity identity_of(const AnyEngine& game) { return game->identity(); }
    friend bool move_would_be_hasty(const AnyEngine& game) { return game->move_would_be_hasty(); }
    friend std::optional<std::string_view> held_back(const AnyEngine& game) { return game->held_back(); }
    friend void store_state(const AnyEngine& game, const StoredFields& fields) { game->store(fields); }
    friend std::optional<AnyEngine> load_state(const AnyEngine& like, const StoredFields& fields, Report& report,
                                               const std::function<void()>& read_rest) {
        std::unique_ptr<Engine> loaded = like->load(fields, report, read_rest);
        return loaded ? std::optional{AnyEngine{std::move(loaded)}} : std::nullopt;
    }

private:
    std::unique_ptr<Engine> engine_;
};

} // namespace match3::detail
