#pragma once

#include <match3/match3.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace bench {

/// The classic rules as most engines have them: a byte for each cell, scanned in loops, with no allocation. It is
/// here only to be timed, and its score for a turn shows that it plays the same game.
template <int Rows, int Cols> class ByteBoard {
    // A border of empty cells spares the scans their bounds checks.
    static constexpr int width = Cols + 1;
    static constexpr int colours = match3::Colours{}.count;
    enum Type : std::uint8_t { empty = 0, blast = 9, row = 10, column = 11, colour = 12 };

    template <class T> struct List {
        std::array<T, std::size_t{3} * Rows * Cols> items; // left uninitialised: only `size` of them are read
        std::size_t size = 0;

        void add(T item) { items[size++] = item; }
        [[nodiscard]] const T* begin() const { return items.data(); }
        [[nodiscard]] const T* end() const { return items.data() + size; }
    };
    struct Line {
        int start;
        int step;
        int length;
    };
    using Pair = std::array<int, 2>;

public:
    ByteBoard() = default;
    explicit ByteBoard(const match3::Grid<Rows, Cols>& grid) {
        for_each_cell(grid, [&](match3::Position cell, match3::Piece piece) {
            at(index(cell.row, cell.column)) = static_cast<std::uint8_t>(piece.colour);
        });
    }

    [[nodiscard]] match3::Score score() const { return score_; }

    template <class Visit> void each_match(Visit visit) {
        const auto scan = [&](int start, int step) {
            const std::uint8_t type = at(start);
            if (type == empty || at(start + step) != type || at(start - step) == type) return;
            if (const int length = 2 + like_beyond(start + step, step); length >= 3) visit(Line{start, step, length});
        };
        each_cell([&](int cell) {
            scan(cell, 1);
            scan(cell, width);
        });
    }
    [[nodiscard]] List<Line> matches() {
        List<Line> found;
        each_match([&](Line line) { found.add(line); });
        return found;
    }

    /// Pairs of cells; the same cell twice is a tap.
    template <class Visit> void each_action(Visit visit) {
        each_cell([&](int cell) {
            if (at(cell) >= blast) visit(Pair{cell, cell});
            for (const int other : {cell + 1, cell + width}) {
                if (at(other) == empty) continue;
                std::swap(at(cell), at(other));
                if (std::max(at(cell), at(other)) >= blast || is_matched(cell) || is_matched(other))
                    visit(Pair{cell, other});
                std::swap(at(cell), at(other));
            }
        });
    }
    [[nodiscard]] List<Pair> actions() {
        List<Pair> found;
        each_action([&](Pair pair) { found.add(pair); });
        return found;
    }

    static constexpr match3::Position position_of(int cell) { return {cell / width - 1, cell % width - 1}; }

    void deal(match3::Random& random) {
        cells_ = {};
        refill(random);
    }

    void play_random_turn(match3::Random& random) {
        auto legal = actions();
        for (; legal.size == 0; legal = actions()) deal(random);
        const auto [from, to] = legal.items[static_cast<std::size_t>(random.below(static_cast<int>(legal.size)))];
        std::swap(at(from), at(to));
        for (const int cell : {from, to})
            if (at(cell) >= blast) pop(cell, 1);
        fire_waves();
        auto found = matches();
        for (int round = 1; round == 1 || found.size > 0; ++round) {
            for (const Line& line : found) score_ += line.length + static_cast<int>(found.size) * round;
            for (const Type special : {blast, row, column, colour})
                if (make(special, found)) found = matches();
            for (const Line& line : found) pop(line);
            fire_waves();
            fall();
            refill(random);
            found = matches();
        }
    }

private:
    static constexpr int index(int r, int c) { return (r + 1) * width + c + 1; }
    std::uint8_t& at(int cell) { return cells_[static_cast<std::size_t>(cell)]; }
    template <class Visit> static void each_cell(Visit visit) {
        for (int r = 0; r < Rows; ++r)
            for (int c = 0; c < Cols; ++c) visit(index(r, c));
    }
    int like_beyond(int cell, int step) {
        int count = 0;
        while (at(cell + (count + 1) * step) == at(cell)) ++count;
        return count;
    }
    int run_length(int cell, int step) { return 1 + like_beyond(cell, step) + like_beyond(cell, -step); }
    bool is_matched(int cell) { return run_length(cell, 1) >= 3 || run_length(cell, width) >= 3; }

    /// Pops the matches that make a special and puts it in their place. False if there are none.
    bool make(Type special, const List<Line>& found) {
        List<Line> makers;
        List<int> sites;
        for (const Line& line : found) {
            const std::size_t before = sites.size;
            if (special == blast) {
                for (int i = 0; found.size > 1 && i < line.length; ++i)
                    if (run_length(line.start + i * line.step, width + 1 - line.step) >= 3)
                        sites.add(line.start + i * line.step);
            } else if (special == colour ? line.length > 4
                                         : line.length == 4 && (line.step == 1) == (special == column)) {
                sites.add(line.start + line.length / 2 * line.step);
            }
            if (sites.size > before) makers.add(line);
        }
        for (const Line& line : makers) pop(line);
        fire_waves();
        for (const int site : sites) at(site) = special;
        return sites.size > 0;
    }

    void pop(int cell, int points) {
        if (at(cell) >= blast) waiting.add({at(cell), cell});
        score_ += at(cell) == empty ? 0 : points;
        at(cell) = empty;
    }
    void pop(const Line& line, int points = 1) {
        for (int i = 0; i < line.length; ++i) pop(line.start + i * line.step, points);
    }

    void fire_waves() {
        for (std::size_t first = 0; first < waiting.size;) {
            const std::size_t last = waiting.size;
            std::sort(&waiting.items[first], &waiting.items[last]);
            for (; first < last; ++first) fire(waiting.items[first][0], waiting.items[first][1]);
        }
        waiting.size = 0;
    }
    void fire(int special, int cell) {
        const int r = cell / width - 1;
        const int c = cell % width - 1;
        if (special == row) pop({index(r, 0), 1, Cols}, 3);
        if (special == column) pop({index(0, c), width, Rows}, 3);
        if (special == blast)
            for (int y = std::max(r - 2, 0); y <= std::min(r + 2, Rows - 1); ++y) {
                const int reach = 2 - std::abs(y - r);
                const int left = std::max(c - reach, 0);
                pop({index(y, left), 1, std::min(c + reach, Cols - 1) - left + 1}, 3);
            }
        if (special == colour) {
            std::array<int, blast> counts{};
            std::uint8_t commonest = empty;
            each_cell([&](int other) {
                if (at(other) != empty && at(other) < blast && ++counts[at(other)] >= counts[commonest])
                    commonest = at(other);
            });
            each_cell([&](int other) {
                if (at(other) == commonest) pop(other, 3);
            });
        }
    }

    void fall() {
        for (int c = 0; c < Cols; ++c)
            for (int from = index(Rows - 1, c), to = from; from > width; from -= width)
                if (at(from) != empty) std::swap(at(from), at(std::exchange(to, to - width)));
    }
    void refill(match3::Random& random) {
        decltype(cells_) fresh{};
        const auto is_new = [&](int cell, int type) { return fresh[static_cast<std::size_t>(cell)] == type; };
        each_cell([&](int cell) {
            while (at(cell) == empty) {
                const int type = 1 + random.below(colours);
                if ((is_new(cell - 1, type) && is_new(cell - 2, type)) ||
                    (is_new(cell - width, type) && is_new(cell - 2 * width, type)))
                    continue;
                at(cell) = fresh[static_cast<std::size_t>(cell)] = static_cast<std::uint8_t>(type);
            }
        });
    }

    std::array<std::uint8_t, std::size_t{Rows + 2} * width + 1> cells_{};
    match3::Score score_ = 0;
    /// Specials that have popped and have yet to fire, with their cells. Shared, to keep a board small.
    static inline List<Pair> waiting;
};

} // namespace bench
