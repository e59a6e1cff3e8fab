#pragma once

#include <match3/level/compile.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3::test {

/// The sizes that a random level may have.
struct SizeRange {
    Size smallest{3, 3};
    Size largest{max_side, max_side};
};

/// Draws levels that use any mix of what a level can hold. compile() may refuse one.
class LevelDrawer {
public:
    LevelDrawer(Random& random, Size size, std::string_view rules) : random_{random}, size_{size} {
        level_.name = "random";
        level_.rules = rules;
    }

    Level draw() && {
        draw_palette();
        if (!one_in(5)) level_.moves = between(1, 30);
        if (!level_.moves || one_in(4)) level_.seconds = between(5, 60);
        draw_legend();
        draw_board();
        level_.floor = scatter(letters_in(Layer::floor), rate());
        level_.cover = scatter(letters_in(Layer::cover), rate() / 2);
        if (one_in(4)) level_.spawners = scatter("x", between(3, 30));
        if (one_in(4)) level_.exits = scatter("x", between(3, 30));
        if (one_in(3)) draw_refills();
        if (one_in(2)) draw_supplies();
        for (const BoosterInfo& booster : boosters_of<Classic>)
            if (one_in(4)) level_.boosters.push_back({std::string{booster.name}, between(0, 3)});
        for (int goals = between(1, 3); goals > 0; --goals) level_.goals.push_back(goal());
        if (const Score first = between(1, 2000); one_in(2)) level_.stars = {first, 3 * first, 9 * first};
        return std::move(level_);
    }

private:
    /// A letter of the legend that stands for an obstacle.
    struct Entry {
        Level::Symbol symbol;
        Obstacle type;
    };

    bool one_in(int times) { return random_.below(times) == 0; }
    bool percent(int chance) { return random_.below(100) < chance; }
    int between(int least, int most) { return least + random_.below(most - least + 1); }
    /// In per cent: often none, and seldom much.
    int rate() { return random_.pick(std::array{0, 0, 0, 3, 8, 8, 20, 45}); }

    void draw_palette() {
        level_.colours = one_in(8) ? min_colours : between(min_colours + 1, max_colours);
        if (!one_in(4)) return;
        for (int colour = 0; colour < level_.colours; ++colour)
            level_.weights.push_back(one_in(10) ? Palette::max_weight : between(colour < min_colours ? 1 : 0, 9));
    }

    char colour() { return static_cast<char>('0' + between(1, level_.colours)); }
    char special() { return random_.pick(std::string_view{level_.rules == Arcade::name ? "*-|@^" : "*-|@"}); }
    /// In the board notation.
    std::string piece() {
        if (!one_in(4)) return {colour()};
        const char kind = special();
        if (level_.rules == Saga::name && kind != '@') return {'(', colour(), kind, ')'};
        return {kind};
    }

    Obstacle custom_type(std::string name) {
        Obstacle type{.name = std::move(name), .layer = static_cast<Layer>(random_.below(4))};
        const bool occupant = type.layer == Layer::occupant;
        const bool cover = type.layer == Layer::cover;
        type.piece_matches = cover && one_in(2);
        type.damaged_by = {.match = type.piece_matches || (type.layer == Layer::floor && !one_in(3)),
                           .beside = (occupant || cover) && one_in(2),
                           .effect = type.layer != Layer::rider && !one_in(3)};
        type.falls = occupant && one_in(2);
        type.stops_lines = (occupant || cover) && one_in(3);
        type.spreads = occupant && one_in(3);
        type.exits = type.falls && one_in(3);
        type.counts_down = type.layer == Layer::rider && one_in(2);
        return type;
    }

    void draw_legend() {
        std::vector<Obstacle> types;
        for (Obstacle& type : built_in_obstacles())
            if (one_in(2)) types.push_back(std::move(type));
        for (int count = one_in(2) ? between(1, 5) : 0; count > 0; --count)
            types.push_back(level_.obstacles.emplace_back(custom_type("own" + std::to_string(count))));
        char letter = 'a';
        for (const Obstacle& type : types) {
            Level::Symbol symbol{.letter = letter++, .obstacle = type.name};
            if (type.counts_down) symbol.moves = between(1, 30);
            if (type.layer != Layer::rider) symbol.hits = one_in(60) ? max_hits : between(1, 3);
            if (type.layer == Layer::rider && one_in(3)) symbol.piece = {colour()};
            entries_.push_back({level_.legend.emplace_back(symbol), type});
        }
        level_.legend.push_back({.letter = 'P', .piece = piece()});
    }

    [[nodiscard]] std::string letters_in(Layer layer) const {
        std::string letters;
        for (const auto& [symbol, type] : entries_)
            if (type.layer == layer) letters += symbol.letter;
        return letters;
    }

    void draw_board() {
        const std::string occupants = letters_in(Layer::occupant) + letters_in(Layer::rider) + 'P';
        const auto [gaps, walls, occupied, empty, fixed, specials] =
            std::array{rate(), rate(), rate(), 2 * rate(), 2 * rate(), rate() / 2};
        for (int row = 0; row < size_.rows; ++row) {
            std::string& text = level_.board.emplace_back();
            for (int column = 0; column < size_.columns; ++column) {
                char cell = '?';
                if (percent(fixed)) cell = colour();
                if (percent(specials)) cell = special();
                if (percent(empty)) cell = '.';
                if (percent(occupied)) cell = random_.pick(occupants);
                if (percent(walls)) cell = '#';
                if (percent(gaps)) cell = '_';
                text += cell;
            }
        }
    }

    /// A picture with letters on that many per cent of the open cells; none if that can mark nothing.
    Level::Picture scatter(std::string_view letters, int chance) {
        if (letters.empty() || chance == 0) return {};
        Level::Picture picture = level_.board;
        for (std::string& row : picture)
            for (char& cell : row) cell = cell != '#' && cell != '_' && percent(chance) ? random_.pick(letters) : '.';
        return picture;
    }

    [[nodiscard]] bool has_spawner(std::size_t column) const {
        for (const std::string& row : level_.spawners)
            if (row[column] == 'x') return true;
        for (const std::string& row : level_.board)
            if (row[column] != '_') return level_.spawners.empty() && row[column] != '#';
        return false;
    }

    void draw_refills() {
        for (std::size_t column = 0; column < level_.board.front().size(); ++column) {
            std::string& script = level_.refills.emplace_back();
            for (int count = has_spawner(column) ? between(0, 12) : 0; count > 0; --count)
                script += one_in(5) ? "?" : piece();
        }
    }

    void draw_supplies() {
        for (const auto& [symbol, type] : entries_)
            if ((type.falls || type.layer == Layer::rider) && level_.supplies.size() < max_supplies && !one_in(3))
                level_.supplies.push_back({.obstacle = type.name,
                                           .hits = symbol.hits,
                                           .moves = symbol.moves,
                                           .total = between(1, 8),
                                           .most_on_board = between(1, 12),
                                           .interval = between(1, 3)});
    }

    Level::Goal goal() {
        if (!entries_.empty() && one_in(2)) {
            const std::string name = random_.pick(entries_).type.name;
            return one_in(2) ? Level::Goal::clear(name) : Level::Goal::collect(name, between(1, 3));
        }
        if (one_in(2)) return Level::Goal::score(Score{1} << between(5, 18));
        const Colour wanted = nth_colour(between(1, min_colours));
        return Level::Goal::collect(wanted, between(1, 60));
    }

    Random& random_;
    Size size_;
    Level level_;
    std::vector<Entry> entries_;
};

/// A level that compile() accepts, under any of the three rule sets. One seed is one level on every platform.
inline Level random_level(Seed seed, const SizeRange& sizes = {}) {
    Random random{Seed{Random{seed}.next()}};
    const Size size{sizes.smallest.rows + random.below(sizes.largest.rows - sizes.smallest.rows + 1),
                    sizes.smallest.columns + random.below(sizes.largest.columns - sizes.smallest.columns + 1)};
    const std::string_view rules = random.pick(std::array{Classic::name, Arcade::name, Saga::name});
    for (;;)
        if (Level level = LevelDrawer{random, size, rules}.draw(); compile(level)) return level;
}

} // namespace match3::test
