#pragma once

#include <match3/dynamic/definitions/rule_sets.hpp>
#include <match3/level/compile/notices.hpp>
#include <match3/level/recorded.hpp>
#include <match3/level/verify.hpp>
#include <match3/play/history.hpp>
#include <match3/sim/observation.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The members of DynamicGame that need no JSON.
// NOLINTBEGIN(misc-definitions-in-headers): one file of a program includes it
namespace match3 {

struct DynamicGame::Parts {
    using Game = Recorded<detail::AnyEngine>;

    Game game;
    /// Null for a game without one.
    std::shared_ptr<const Level> level{};
    std::optional<History<Game>> history{};

    /// Another game of the same level, which keeps neither a history nor a recording.
    [[nodiscard]] Parts with(detail::AnyEngine other) const { return {{std::move(other), detail::NotYet{}}, level}; }

    /// Goes on with a game that does not follow from this one.
    void replace(Game other, SinkRef sink) {
        if (game.is_recording()) other.start_recording();
        game = std::move(other);
        if (history) history->clear();
        game.announce(sink);
    }

    static Started of_level(Level source, const Blueprint& blueprint, Seed seed, detail::Start start) {
        Result<detail::AnyEngine> engine = detail::start_engine(blueprint, settings_of(blueprint, seed), start);
        if (!engine) return Problems{{"board", detail::cannot_be_dealt}};
        return DynamicGame{
            Parts{{std::move(*engine), detail::NotYet{}}, std::make_shared<const Level>(std::move(source))}};
    }

    static Started of_level(const Level& source, Seed seed, detail::Start start) {
        // A save goes by these names, and a file's are UTF-8.
        for (const Obstacle& type : source.obstacles)
            if (!detail::is_utf8(type.name))
                return Problems{{detail::place_of("obstacles", type.name), "the name is not UTF-8 text"}};
        const Result<Blueprint, Problems> compiled = detail::compile_under(source, detail::registry().facts);
        return compiled ? of_level(source, *compiled, seed, start) : compiled.error();
    }

    static Started of_size(std::string_view rules, Size size, const Settings& settings, detail::Start start) {
        Report report;
        const std::vector<std::string_view> names = rule_set_names();
        const std::optional<std::size_t> known = detail::look_up(rules, names, "rule set", "rules", report);
        report.check_range("rows", size.rows, 1, max_side);
        report.check_range("columns", size.columns, 1, max_side);
        if (!report.empty()) return report.problems();
        Result<detail::AnyEngine> engine = detail::start_plain(names[*known], size, settings, start);
        if (!engine) return Problems{{"", engine.error().message()}};
        return DynamicGame{Parts{{std::move(*engine), detail::NotYet{}}}};
    }
};

DynamicGame::DynamicGame(Parts parts) : parts_{std::make_unique<Parts>(std::move(parts))} {}
DynamicGame::DynamicGame(const DynamicGame& other) : parts_{std::make_unique<Parts>(*other.parts_)} {}
DynamicGame::DynamicGame(DynamicGame&& other) noexcept = default;
DynamicGame& DynamicGame::operator=(const DynamicGame& other) { return *this = DynamicGame{other}; }
DynamicGame& DynamicGame::operator=(DynamicGame&& other) noexcept = default;
DynamicGame::~DynamicGame() = default;

DynamicGame::Started DynamicGame::start(const Level& level, Seed seed) {
    return Parts::of_level(level, seed, detail::Start::dealt);
}

DynamicGame::Started DynamicGame::create(std::string_view rules, Size size, const Settings& settings) {
    return Parts::of_size(rules, size, settings, detail::Start::dealt);
}

Status DynamicGame::restart(Seed seed, SinkRef sink) {
    const Status status = parts_->game.restart(seed, sink);
    if (status && parts_->history) parts_->history->clear();
    return status;
}

Status DynamicGame::restart_with(const Settings& settings, SinkRef sink) {
    Result<detail::AnyEngine> dealt =
        parts_->level ? detail::start_engine(blueprint(), settings) : detail::start_plain(rules(), size(), settings);
    if (!dealt) return dealt.error().reason;
    parts_->replace({std::move(*dealt), detail::NotYet{}}, sink);
    return {};
}

DynamicGame DynamicGame::reseeded(Seed seed) const {
    return DynamicGame{parts_->with(detail::AnyEngine{parts_->game->reseeded(seed)})};
}

void DynamicGame::announce(SinkRef sink) const { parts_->game.announce(sink); }

Status DynamicGame::play(Action action, SinkRef sink) {
    auto& [game, source, history] = *parts_;
    if (!history && !game.is_recording()) [[likely]]
        return game->play(action, sink);
    return history ? history->play(game, action, sink) : game.play(action, sink);
}

Status DynamicGame::swap(Position from, Position to, SinkRef sink) { return play(Action::swap(from, to), sink); }
Status DynamicGame::tap(Position cell, SinkRef sink) { return play(Action::tap(cell), sink); }

Status DynamicGame::use(BoosterId booster, Action aim, SinkRef sink) {
    auto& [game, source, history] = *parts_;
    return history ? history->use(game, booster, aim, sink) : game.use(booster, aim, sink);
}

Status DynamicGame::give(BoosterId booster, int count) {
    auto& [game, source, history] = *parts_;
    return history ? history->give(game, booster, count) : game.give(booster, count);
}

Status DynamicGame::can_use(BoosterId booster, Action aim) const { return parts_->game->can_use(booster, aim); }
Status DynamicGame::advance(Duration time, SinkRef sink) { return parts_->game.advance(time, sink); }
void DynamicGame::pause() { parts_->game.pause(); }
void DynamicGame::resume() { parts_->game.resume(); }
Step DynamicGame::step(SinkRef sink) { return parts_->game.step(sink); }
void DynamicGame::settle(SinkRef sink) { parts_->game.settle(sink); }

const Blueprint& DynamicGame::blueprint() const { return parts_->game->blueprint(); }
const Level* DynamicGame::level() const { return parts_->level.get(); }
Problems DynamicGame::notices() const { return match3::notices(blueprint()); }
Piece DynamicGame::piece(Position cell) const { return parts_->game->piece(cell); }
PlacedObstacle DynamicGame::obstacle(Position cell, Layer layer) const { return parts_->game->obstacle(cell, layer); }
bool DynamicGame::is_lit(Position cell) const { return parts_->game->is_lit(cell); }
bool DynamicGame::is_hittable(Position cell) const { return parts_->game->is_hittable(cell); }

std::string_view DynamicGame::rules() const { return parts_->game->rules(); }
const Settings& DynamicGame::settings() const { return parts_->game.settings(); }
ActionList DynamicGame::legal_actions() const { return parts_->game.legal_actions(); }
const Statistics& DynamicGame::statistics() const { return parts_->game.statistics(); }
Score DynamicGame::score() const { return parts_->game.score(); }
int DynamicGame::grade() const { return parts_->game.grade(); }
std::int64_t DynamicGame::moves_played() const { return parts_->game.moves_played(); }
Duration DynamicGame::elapsed() const { return parts_->game.elapsed(); }
std::optional<int> DynamicGame::moves_left() const { return parts_->game.moves_left(); }
std::optional<Duration> DynamicGame::time_left() const { return parts_->game.time_left(); }
bool DynamicGame::is_processing() const { return parts_->game.is_processing(); }
bool DynamicGame::is_paused() const { return parts_->game.is_paused(); }
Step DynamicGame::next_step() const { return parts_->game.next_step(); }
int DynamicGame::round() const { return parts_->game.round(); }
Outcome DynamicGame::outcome() const { return parts_->game.outcome(); }
bool DynamicGame::is_over() const { return parts_->game.is_over(); }
std::span<const BoosterInfo> DynamicGame::boosters() const { return parts_->game.boosters(); }
Size DynamicGame::size() const { return parts_->game.size(); }
std::int64_t DynamicGame::remaining(int goal) const { return parts_->game->remaining(goal); }
int DynamicGame::stars() const { return parts_->game->stars(); }
std::optional<BoosterId> DynamicGame::find_booster(std::string_view name) const {
    return detail::booster_named(boosters(), name);
}
int DynamicGame::stock(BoosterId booster) const { return parts_->game.stock(booster); }
Hash DynamicGame::state_hash() const { return parts_->game->hash(); }

std::optional<Action> DynamicGame::hint() const { return parts_->game->hint(); }
DynamicPreview DynamicGame::preview(Action action, SinkRef sink) const { return parts_->game->preview(action, sink); }

void DynamicGame::keep_history(UndoDepth depth) {
    parts_->history.reset();
    if (depth.changes > 0) parts_->history.emplace(depth);
}

bool DynamicGame::undo(SinkRef sink) { return parts_->history && parts_->history->undo(parts_->game, sink); }
bool DynamicGame::redo(SinkRef sink) { return parts_->history && parts_->history->redo(parts_->game, sink); }
bool DynamicGame::can_undo() const { return parts_->history && parts_->history->can_undo(); }
bool DynamicGame::can_redo() const { return parts_->history && parts_->history->can_redo(); }

void DynamicGame::start_recording() {
    if (is_recording()) return;
    parts_->game.start_recording();
    if (parts_->history) parts_->history->clear();
}

bool DynamicGame::is_recording() const { return parts_->game.is_recording(); }
std::optional<Replay> DynamicGame::replay() const {
    return is_recording() ? std::optional{parts_->game.replay()} : std::nullopt;
}

Result<DynamicGame, Divergence> DynamicGame::verify(const Replay& replay, const Terms& terms, SinkRef sink) const {
    Result<detail::AnyEngine, Divergence> end = match3::verify(replay, parts_->game.plain(), terms, sink);
    if (!end) return end.error();
    return DynamicGame{parts_->with(std::move(*end))};
}

std::optional<Action> DynamicGame::choose(BotChoice bot, Random& random) const {
    if (!bot.is_valid() || legal_actions().empty()) return std::nullopt;
    return parts_->game->choose(bot, random);
}

Result<Tally> DynamicGame::play_batch(BotChoice bot, GameRange games, const Trial& trial, const StopFlag* stop) const {
    if (!bot.is_valid()) return Error{Reason::unknown_bot};
    return parts_->game->play_batch({bot}, games, trial, stop);
}

Result<Tally> DynamicGame::play_batch(const Player& player, GameRange games, const Trial& trial,
                                      const StopFlag* stop) const {
    if (!player) return Error{Reason::unknown_bot};
    const auto choose_in = [this, player](detail::AnyEngine seen, Random& random) {
        return player(DynamicGame{parts_->with(std::move(seen))}, random);
    };
    return parts_->game->play_batch({.player = choose_in}, games, trial, stop);
}

bool DynamicGame::write_planes(std::span<std::uint8_t> planes) const { return parts_->game->write_planes(planes); }

bool DynamicGame::write_planes(std::span<float> planes) const {
    // Every value fits in a byte. They are written at the buffer's start, and widened from the last to the first.
    auto* const bytes = reinterpret_cast<std::uint8_t*>(planes.data());
    if (!write_planes(std::span{bytes, planes.size()})) return false;
    for (std::size_t i = planes.size(); i-- > 0;) planes[i] = bytes[i];
    return true;
}

bool DynamicGame::write_action_mask(std::span<std::uint8_t> mask) const {
    return match3::write_action_mask(parts_->game.plain(), mask);
}
bool DynamicGame::write_action_mask(std::span<float> mask) const {
    return match3::write_action_mask(parts_->game.plain(), mask);
}

std::string to_string(const DynamicGame& game, char separator) {
    return detail::rows_in_notation(game.size(), separator, [&](Position cell) { return game.piece(cell); });
}

} // namespace match3
// NOLINTEND(misc-definitions-in-headers)
