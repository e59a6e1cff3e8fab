#pragma once

#include <match3/dynamic/registry.hpp>
#include <match3/level/recording/load_state.hpp>
#include <match3/level/recording/migration.hpp>
#include <match3/sim/batch.hpp>
#include <match3/sim/bots/greedy_bot.hpp>
#include <match3/sim/bots/search_bot.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>

namespace match3::detail {

/// The ready bots as one type, so that a batch is compiled once for all of them.
struct ChosenBot {
    BatchBot bot;

    template <AnyLevelGame G> [[nodiscard]] Action choose(const G& game, Random& random) const;

    friend bool looks_ahead(const ChosenBot& chosen) {
        return chosen.bot.player || chosen.bot.choice.kind != BotKind::random;
    }
};

/// The templates behind a DynamicGame. A plain game runs on a blueprint without goals, and so needs no engine of its
/// own.
template <AnyLevelGame G> class EngineOf final : public Engine {
public:
    MATCH3_NOINLINE explicit EngineOf(const G& game) : game_{game} { // NOLINT(*-pass-by-value): a move is a copy
        session = &game_.state().session;
        cascade = &game_.state().cascade;
        statistics = &game_.statistics();
    }

    [[nodiscard]] std::unique_ptr<Engine> copy() const override { return std::make_unique<EngineOf>(game_); }
    [[nodiscard]] std::unique_ptr<Engine> reseeded(Seed seed) const override {
        auto other = std::make_unique<EngineOf>(game_.reseeded(seed));
        // With its script used up and not dropped, it is still a game of this level, to save or restart.
        other->game_.source() = game_.state().board.source;
        other->game_.source().skip_the_rest();
        return other;
    }
    Status restart(Seed seed) override { return game_.restart(seed); }
    void announce(SinkRef sink) const override { game_.announce(sink); }

    Status play(const Action& action, SinkRef sink) override {
        return sink.is_listening() ? game_.play(action, sink) : game_.play(action);
    }
    Status use(BoosterId booster, Action aim, SinkRef sink) override { return game_.use(booster, aim, sink); }
    [[nodiscard]] Status can_use(BoosterId booster, Action aim) const override { return game_.can_use(booster, aim); }
    Status give(BoosterId booster, int count) override { return game_.give(booster, count); }
    Status advance(Duration time, SinkRef sink) override { return game_.advance(time, sink); }
    void pause() override { game_.pause(); }
    void resume() override { game_.resume(); }
    Step step(SinkRef sink) override { return game_.step(sink); }
    void settle(SinkRef sink) override { sink.is_listening() ? game_.settle(sink) : game_.settle(); }

    [[nodiscard]] std::string_view rules() const override { return G::Rules::name; }
    [[nodiscard]] const Blueprint& blueprint() const override { return game_.stage().level(); }
    [[nodiscard]] std::span<const BoosterInfo> boosters() const override { return game_.boosters(); }
    [[nodiscard]] int stock(BoosterId booster) const override { return game_.stock(booster); }
    [[nodiscard]] ActionList legal_actions() const override { return ActionList{game_.legal_actions()}; }
    [[nodiscard]] Piece piece(Position cell) const override { return game_.grid()[cell]; }
    [[nodiscard]] PlacedObstacle obstacle(Position cell, Layer layer) const override {
        return game_.stage().obstacle(cell, layer);
    }
    [[nodiscard]] bool is_lit(Position cell) const override {
        return game_.state().board.delayed.spent().contains(cell);
    }
    [[nodiscard]] bool is_hittable(Position cell) const override { return game_.hittable().contains(cell); }
    [[nodiscard]] std::int64_t remaining(int goal) const override { return match3::remaining(game_, goal); }
    [[nodiscard]] int stars() const override { return match3::stars(game_); }

    [[nodiscard]] std::optional<Action> hint() const override { return match3::hint(game_); }

    [[nodiscard]] DynamicPreview preview(Action action, SinkRef sink) const override {
        const auto result = match3::preview(game_, action, sink);
        DynamicPreview listed{.status = result.status, .gain = result.gain, .progress = result.progress};
        for (const Position cell : result.cleared) listed.cleared.push_back(cell);
        for (const Position cell : result.made) listed.made.push_back({cell, result.grid[cell]});
        return listed;
    }

    [[nodiscard]] Action choose(BotChoice bot, Random& random) const override {
        return ChosenBot{{bot}}.choose(game_, random);
    }

    [[nodiscard]] Result<Tally> play_batch(const BatchBot& bot, GameRange games, const Trial& trial,
                                           const StopFlag* stop) const override {
        return match3::play_batch<G::Board::rows, G::Board::columns, typename G::Rules>(blueprint(), ChosenBot{bot},
                                                                                        games, trial, stop);
    }

    [[nodiscard]] bool write_planes(std::span<std::uint8_t> planes) const override {
        return match3::write_planes(game_, planes);
    }

    [[nodiscard]] Hash hash() const override { return state_hash(game_); }
    [[nodiscard]] Identity identity() const override { return identity_of(game_); }
    void store(const StoredFields& fields) const override { store_state(game_, fields); }

    [[nodiscard]] std::unique_ptr<Engine> load(const StoredFields& fields, Report& report,
                                               const std::function<void()>& read_rest) const override {
        const std::optional<G> loaded = load_state(game_, fields, report, read_rest);
        return loaded ? std::make_unique<EngineOf>(*loaded) : nullptr;
    }

    void play_by(OldRules rules) override { game_.play_by(rules); }
    [[nodiscard]] OldRules old_rules() const override { return game_.old_rules(); }
    [[nodiscard]] bool move_would_be_hasty() const override { return detail::move_would_be_hasty(game_); }
    [[nodiscard]] std::optional<std::string_view> held_back() const override { return detail::held_back(game_); }

private:
    G game_;
};

template <AnyLevelGame G> MATCH3_NOINLINE Action ChosenBot::choose(const G& game, Random& random) const {
    if (bot.player) return bot.player(AnyEngine{std::make_unique<EngineOf<G>>(game)}, random);
    if (bot.choice.kind == BotKind::random) return RandomBot{}.choose(game, random);
    if (bot.choice.kind == BotKind::greedy) return GreedyBot{}.choose(game, random);
    return SearchBot{bot.choice.budget > 0 ? bot.choice.budget : default_budget}.choose(game, random);
}

template <std::size_t Capacity, RuleSet Rules>
Result<std::unique_ptr<Engine>> make_engine(const Blueprint& level, const Settings& settings, Start start) {
    constexpr Size capacity = capacities[Capacity];
    using G = LevelGame<capacity.rows, capacity.columns, Rules>;
    const Result<G> game = start == Start::dealt ? deal_level<capacity.rows, capacity.columns, Rules>(level, settings)
                                                 : G{typename G::State{empty_board_of<G>(level)}};
    if (!game) return game.error();
    return {std::make_unique<EngineOf<G>>(*game)};
}

template <std::size_t Capacity> ReadyMakers ready_makers() {
    return []<class... Rules>(std::tuple<Rules...>* /*types*/) {
        return std::array{&make_engine<Capacity, Rules>...};
    }(static_cast<ReadyRules*>(nullptr));
}

} // namespace match3::detail
