#include "play.hpp"

#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>
#include <match3/level/start_level.hpp>
#include <match3/levels.hpp>

namespace game {
namespace {

using namespace match3;

/// The largest level that the window has room for.
constexpr int most_side = 16;

template <AnyGame Plain> class PlayOf final : public Play {
public:
    PlayOf(Plain dealt, Blueprint level, std::optional<Level> source)
        : game_{std::move(dealt)}, level_{std::move(level)}, source_{std::move(source)} {
        game_.announce(events);
    }

    [[nodiscard]] const Blueprint& level() const override { return level_; }
    [[nodiscard]] Standing standing() const override {
        Standing now{.score = game_.score(),
                     .moves_left = game_.moves_left(),
                     .time_left = game_.time_left(),
                     .outcome = game_.outcome(),
                     .processing = game_.is_processing(),
                     .over = game_.is_over(),
                     .paused = game_.is_paused(),
                     .can_undo = history_.can_undo(),
                     .can_redo = history_.can_redo()};
        if constexpr (AnyLevelGame<Plain>) {
            now.stars = stars(game_.plain());
            for (int goal = 0; std::cmp_less(goal, level_.goals.size()); ++goal)
                now.remaining.push_back(remaining(game_.plain(), goal));
        } else {
            now.stars = game_.grade();
        }
        for (const BoosterInfo& booster : boosters_of<Rules>)
            for (const BoosterCount& stock : level_.boosters)
                if (stock.booster == booster.name) now.boosters.push_back({booster, game_.stock(booster.id)});
        return now;
    }
    [[nodiscard]] std::optional<Action> hint() const override { return match3::hint(game_.plain()); }
    [[nodiscard]] Forecast preview(Action action) const override {
        const auto result = match3::preview(game_.plain(), action);
        Forecast forecast{result.status};
        for (const Position cell : result.cleared) forecast.cleared.push_back(cell);
        for (const Position cell : result.made) forecast.made.push_back({cell, result.grid[cell]});
        return forecast;
    }

    Status play(Action action) override { return history_.play(game_, action, events); }
    Status use(BoosterId booster, Action aim) override { return history_.use(game_, booster, aim, events); }
    void undo() override { history_.undo(game_, events); }
    void redo() override { history_.redo(game_, events); }
    void set_paused(bool paused) override { paused ? game_.pause() : game_.resume(); }
    void advance(Duration passed) override { game_.advance(passed, events); }
    void step() override {
        // New pieces come down together with those that make room for them.
        while (game_.step(events) != Step::none)
            if (!events.empty() && game_.next_step() != Step::refill) return;
    }

    [[nodiscard]] Problems save(const std::filesystem::path& file) const override { return save_game(file, game_); }
    [[nodiscard]] Problems save_replay(const std::filesystem::path& file) const override {
        return match3::save_replay(file, game_.replay(), source_);
    }
    [[nodiscard]] Problems load(const std::filesystem::path& file) override {
        Problems problems = load_game(file, game_, events);
        if (problems.empty()) history_.clear();
        return problems;
    }

private:
    using Rules = typename Plain::Rules;

    Recorded<Plain> game_;
    Blueprint level_;
    /// Goes into the replay, so that it can be checked without the level's file.
    std::optional<Level> source_;
    History<Recorded<Plain>> history_;
};

template <AnyGame Plain>
std::unique_ptr<Play> make_play(const Plain& dealt, const Blueprint& level, const std::optional<Level>& source) {
    return std::make_unique<PlayOf<Plain>>(dealt, level, source);
}

} // namespace

Started start_mode(Mode mode, std::string name, Seed seed) {
    constexpr Size size{9, 7};
    const auto dealt = Game<size.rows, size.columns>::create({.seed = seed, .colours = mode});
    if (!dealt) return Problems{{"", dealt.error().message()}};
    Blueprint bare{.name = std::move(name), .size = size};
    bare.cells.resize(std::size_t{size.rows} * size.columns);
    return make_play(*dealt, bare, {});
}

Started start_file(const std::filesystem::path& file, Seed seed) {
    const Result<Level, Problems> level = load_level(file);
    if (!level) return level.error();
    const auto some = start_level<most_side, most_side>(*level, seed);
    if (!some) return some.error();
    return std::visit([&](const auto& dealt) { return make_play(dealt, dealt.stage().level(), *level); }, *some);
}

} // namespace game
