#include "scene.hpp"

#include <match3/play/hint.hpp>

#include <cstddef>
#include <utility>

namespace match3::test {
namespace {

void split_rows(Level::Picture& picture) {
    if (picture.empty()) return;
    const std::string text = picture.front();
    picture = {""};
    for (const char symbol : text) {
        if (symbol == ' ')
            picture.emplace_back();
        else
            picture.back() += symbol;
    }
}

Level with_defaults(Level level) {
    for (Level::Picture* picture : {&level.board, &level.floor, &level.cover, &level.spawners, &level.exits})
        split_rows(*picture);
    if (level.weights.empty()) level.weights = {0, 0, 0, 0, 0, 1, 1, 1};
    level.colours = static_cast<int>(level.weights.size());
    if (!level.moves && !level.seconds) level.moves = 20;
    if (level.goals.empty()) level.goals = {Level::Goal::score(Level::highest_score)};
    for (const auto& [letters, name] : {std::pair{"jJ", "jelly"},
                                        {"cC", "crate"},
                                        {"sS", "stone"},
                                        {"wW", "swirl"},
                                        {"xX", "creeper"},
                                        {"iI", "ingredient"},
                                        {"lL", "lock"},
                                        {"gG", "cage"}})
        for (const int hits : {1, 2})
            level.legend.push_back({.letter = letters[hits - 1], .obstacle = name, .hits = hits});
    return level;
}

SmallLevelGame deal_scene(const Level& level, const SceneOptions& options) {
    const Result<Blueprint, Problems> blueprint = compile(level);
    REQUIRE_MESSAGE(static_cast<bool>(blueprint), to_string(blueprint.error()));
    Settings settings = settings_of(*blueprint, options.seed);
    settings.shuffle = options.shuffle;
    settings.end_bonus = options.end_bonus;
    settings.limit = options.limit.value_or(settings.limit);
    return *with_rules(level.rules, [&]<class Rules>() -> SmallLevelGame {
        auto game = deal_level<8, 8, Rules>(*blueprint, settings);
        REQUIRE(static_cast<bool>(game));
        return *game;
    });
}

/// The three rule sets have the same boosters.
BoosterId booster_named(std::string_view name) { return find_booster<Classic>(name).value(); }

} // namespace

Scene::Scene(Level level, const SceneOptions& options)
    : level_{with_defaults(std::move(level))}, game_{deal_scene(level_, options)},
      referee_{std::visit([](const auto& game) { return Referee{game}; }, game_)} {
    review();
}

Status Scene::swap(Position from, Position to) {
    const Status status = std::visit([&](auto& game) { return game.swap(from, to, referee_.events()); }, game_);
    review();
    return status;
}

Status Scene::tap(Position cell) {
    const Status status = std::visit([&](auto& game) { return game.tap(cell, referee_.events()); }, game_);
    review();
    return status;
}

Status Scene::use(std::string_view booster, Position cell) {
    const Status status = std::visit(
        [&](auto& game) { return game.use(booster_named(booster), Action::tap(cell), referee_.events()); }, game_);
    review();
    return status;
}

Scene& Scene::boost(std::string_view booster, Position cell) {
    std::visit([&](auto& game) { game.give(booster_named(booster), 1); }, game_);
    const Status status = use(booster, cell);
    REQUIRE_MESSAGE(static_cast<bool>(status), std::string{status.message()});
    return settle();
}

Scene& Scene::move(Position special) {
    const Status status = tap(special);
    REQUIRE_MESSAGE(static_cast<bool>(status), std::string{status.message()});
    return settle();
}

Status Scene::wait(Duration time) {
    const Status status = std::visit([&](auto& game) { return game.advance(time, referee_.events()); }, game_);
    review();
    return status;
}

Scene& Scene::run_until(Step next) {
    for (bool reached = false; is_processing() && !reached;) {
        review(std::visit([&](auto& game) { return game.step(referee_.events()); }, game_));
        reached = std::visit([](const auto& game) { return game.next_step(); }, game_) == next;
    }
    return *this;
}

void Scene::review(Step step) {
    const bool sound = std::visit([&](const auto& game) { return referee_.review(game, step); }, game_);
    REQUIRE_MESSAGE(sound, referee_.problem().value_or(""), " on ", board());
    log_.insert(log_.end(), referee_.reviewed().begin(), referee_.reviewed().end());
}

char Scene::letter_of(PlacedObstacle obstacle) const {
    if (!obstacle) return '.';
    const Obstacle& type = referee_.board().level[obstacle.type];
    for (const Level::Symbol& symbol : level_.legend)
        if (symbol.obstacle == type.name && (type.counts_down || symbol.hits.value_or(1) == obstacle.hits))
            return symbol.letter;
    return '!';
}

std::string Scene::picture(Layer layer) const {
    const PlainBoard& plain = referee_.board();
    std::string text;
    for (const Position at : plain.positions) {
        if (at.column == 0 && at.row > 0) text += ' ';
        const Mirror::Cell cell = plain[at];
        if (layer != Layer::occupant)
            text += letter_of(layer == Layer::floor ? cell.floor : cell.cover);
        else if (plain.tile(at) != Tile::open)
            text += plain.tile(at) == Tile::wall ? '#' : '_';
        else
            text += cell.obstacle ? std::string{letter_of(cell.obstacle)} : to_string(cell.piece);
    }
    return text;
}

std::string Scene::outline() const {
    std::string text = board();
    for (char& symbol : text)
        if (referee_.board().level.palette.offers(piece_of_symbol(symbol).value_or(Piece{}).colour)) symbol = '?';
    return text;
}

bool Scene::is_processing() const {
    return std::visit([](const auto& game) { return game.is_processing(); }, game_);
}
Outcome Scene::outcome() const {
    return std::visit([](const auto& game) { return game.outcome(); }, game_);
}
Score Scene::score() const {
    return std::visit([](const auto& game) { return game.score(); }, game_);
}
std::optional<int> Scene::moves_left() const {
    return std::visit([](const auto& game) { return game.moves_left(); }, game_);
}
std::int64_t Scene::remaining(int goal) const {
    return std::visit([&](const auto& game) { return match3::remaining(game, goal); }, game_);
}
int Scene::stars() const {
    return std::visit([](const auto& game) { return match3::stars(game); }, game_);
}
std::optional<Action> Scene::hint() const {
    return std::visit([](const auto& game) { return match3::hint(game); }, game_);
}

} // namespace match3::test
