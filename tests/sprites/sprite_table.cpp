// A host that knows nothing but the sprite table of docs/hosts.md, which it reads.

#include <match3/dynamic.hpp>

#include <doctest/doctest.h>

#include <fstream>
#include <map>
#include <regex>
#include <set>

namespace match3::test {
namespace {

struct Row {
    std::string before;
    std::string after;
};
/// By the event as the table names it: "`Moved` if accepted".
using SpriteTable = std::map<std::string, Row>;

SpriteTable read_table() {
    std::ifstream page{MATCH3_SOURCE_DIR "/docs/hosts.md"};
    std::string line;
    while (std::getline(page, line) && !line.starts_with("| Event | Before")) {
    }
    std::getline(page, line);
    const std::regex columns{R"(\| (.*?) \| ?(.*?) \| ?(.*?) \|\r?)"};
    const std::regex event{"`[^,]+"};
    SpriteTable table;
    for (std::smatch row; std::getline(page, line) && std::regex_match(line, row, columns);)
        for (std::sregex_iterator name{row[1].first, row[1].second, event}; name != std::sregex_iterator{}; ++name)
            table[name->str()] = {row[2], row[3]};
    return table;
}

/// An event in the table's terms. One with a single cell has it in `first`.
struct Happening {
    std::string name{};
    Position first{};
    Position second{};
};

Happening happening_of(const Event& any) {
    using namespace event;
    return std::visit(
        Overloaded{
            [](const BoardReset&) { return Happening{"`BoardReset`"}; },
            [](const Placed& e) { return Happening{"`Placed`", e.at}; },
            [](const Spawned& e) { return Happening{"`Spawned`", e.at}; },
            [](const SpecialMade& e) { return Happening{"`SpecialMade`", e.at}; },
            [](const Converted& e) { return Happening{"`Converted`", e.at}; },
            [](const Lit& e) { return Happening{"`Lit`", e.at}; },
            [](const Popped& e) { return Happening{"`Popped`", e.at}; },
            [](const Fell& e) { return Happening{"`Fell`", e.from, e.to}; },
            [](const Exchanged& e) { return Happening{"`Exchanged`", e.a, e.b}; },
            [](const Moved& e) { return Happening{e.status ? "`Moved` if accepted" : "", e.action.from, e.action.to}; },
            [](const ObstacleAdded& e) { return Happening{"`ObstacleAdded`", e.at}; },
            [](const ObstacleHit& e) { return Happening{"`ObstacleHit`", e.at}; },
            [](const ObstacleCollected& e) { return Happening{"`ObstacleCollected`", e.at}; },
            [](const ObstacleSpread& e) { return Happening{"`ObstacleSpread`", e.from, e.to}; },
            [](const CountdownTicked& e) { return Happening{"`CountdownTicked`", e.at}; },
            [](const ObstacleDestroyed& e) {
                const std::string layer = e.layer == Layer::occupant ? "an occupant" : "another layer";
                return Happening{"`ObstacleDestroyed` of " + layer, e.at};
            },
            [](const auto&) { return Happening{}; }},
        any);
}

struct Sprite {
    Position at{};
    Piece piece{};
    bool lit = false;
    PlacedObstacle obstacle{};

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

class Host {
public:
    void take(const Event& event) {
        const Happening happening = happening_of(event);
        const auto row = table_.find(happening.name);
        if (row != table_.end()) obey(row->second.before, happening);
        mirror_(event);
        if (row == table_.end()) return;
        obey(row->second.after, happening);
        met_.insert(happening.name);
    }

    /// Whether there is a sprite for all that is on the board, in its place and looking like it, and no other.
    [[nodiscard]] bool is_right() const {
        std::map<PieceId, Sprite> wanted;
        for (Position at; at.row < mirror_.size().rows; ++at.row)
            for (at.column = 0; at.column < mirror_.size().columns; ++at.column)
                if (mirror_[at].id != PieceId::none) wanted[mirror_[at].id] = sprite_for(at);
        return mirror_.is_consistent() && sprites_ == wanted;
    }
    [[nodiscard]] bool has_met_every_event() const { return met_.size() == table_.size(); }

private:
    [[nodiscard]] Sprite sprite_for(Position at) const {
        const Mirror::Cell cell = mirror_[at];
        return {at, cell.piece, cell.lit, cell.obstacle};
    }

    void obey(const std::string& order, const Happening& event) {
        const Position cell = order.ends_with("`to`") ? event.second : event.first;
        if (order == "remove all") {
            sprites_.clear();
        } else if (order.starts_with("remove `")) {
            sprites_.erase(mirror_[cell].id);
        } else if (order.starts_with("show `")) {
            if (mirror_[cell].id != PieceId::none) sprites_[mirror_[cell].id] = sprite_for(cell);
        } else if (order == "move `from` to `to`") {
            sprites_.at(mirror_[event.first].id).at = event.second;
        } else if (order == "exchange the two") {
            std::swap(sprites_.at(mirror_[event.first].id).at, sprites_.at(mirror_[event.second].id).at);
        } else {
            REQUIRE(order == "");
        }
    }

    SpriteTable table_ = read_table();
    Mirror mirror_;
    std::map<PieceId, Sprite> sprites_;
    std::set<std::string> met_;
};

/// Plays hints, which serve the goals, and now and then a swap at random, which is mostly refused.
void play_for(Host& host, DynamicGame game, Random random) {
    EventQueue events;
    game.announce(events);
    game.give(*game.find_booster("shuffle"), 1);
    game.settle(events);
    game.use(*game.find_booster("shuffle"), {}, events);
    for (game.settle(events); !game.is_over(); game.settle(events)) {
        const Position cell{random.below(game.size().rows), random.below(game.size().columns)};
        game.play(random.below(3) == 0 ? Action::swap(cell, {cell.row, cell.column + 1}) : *game.hint(), events);
    }
    for (const Event& event : events) {
        host.take(event);
        if (!host.is_right()) FAIL("the sprites are wrong after ", happening_of(event).name);
    }
}

} // namespace

TEST_CASE("a host that follows the manual's sprite table is right after every event of every example level") {
    Host host;
    for (const auto& file : std::filesystem::directory_iterator{MATCH3_SOURCE_DIR "/examples/levels"}) {
        CAPTURE(file.path());
        for (const Seed seed : {Seed{1}, Seed{2}}) {
            const auto game = DynamicGame::load(file.path(), seed);
            REQUIRE(game);
            play_for(host, *game, Random{seed});
        }
    }
    CHECK(host.has_met_every_event());
}

} // namespace match3::test
