// CellSet against a plain list of positions, in each layout of its words.

#include "support.hpp"

#include <limits>

namespace engine_test {
namespace {

using model::Positions;
using Flags = model::Array<int>;

Positions members(const Flags& flags) {
    return model::cells_where(flags.size(), [&](Position cell) { return flags[cell] != 0; });
}

struct Shift {
    int down;
    int right;
    Positions cells;
};

/// What the engine makes of two sets and two positions, so that the checks are compiled only once.
struct SetFacts {
    Positions iterated, indexed, contained, both, either, just_one, without, complement, neighbours, above, rectangle,
        row, column, square, diamond;
    std::vector<Shift> shifts;
    std::vector<int> ranks;
    bool empty, equal, intersects;
    /// In a mirror that ends before the second position's column.
    Positions mirrored{};
    int last_column = -1;
};

template <AnyCellSet Cells> Positions positions_in(const Cells& cells) {
    Positions list;
    for (const Position cell : cells) list.push_back(cell);
    return list;
}

template <AnyCellSet Cells> SetFacts facts_of(const Positions& first, const Positions& second, Position p, Position q) {
    Cells a;
    Cells b;
    for (const Position cell : first) a |= Cells::of(cell);
    for (const Position cell : second) b |= Cells::of(cell);
    SetFacts facts{positions_in(a),
                   {},
                   {},
                   positions_in(a & b),
                   positions_in(a | b),
                   positions_in(a ^ b),
                   positions_in(a - b),
                   positions_in(~a),
                   positions_in(a.neighbours()),
                   positions_in((a - b).above(b)),
                   positions_in(Cells::rectangle(p, q)),
                   positions_in(Cells::row(p.row)),
                   positions_in(Cells::column(p.column)),
                   {},
                   {},
                   {{1, 0, positions_in(a.template shifted<1, 0>())},
                    {-2, 0, positions_in(a.template shifted<-2, 0>())},
                    {0, 3, positions_in(a.template shifted<0, 3>())},
                    {0, -1, positions_in(a.template shifted<0, -1>())},
                    {-1, 1, positions_in(a.template shifted<-1, 1>())},
                    {2, -9, positions_in(a.template shifted<2, -9>())}},
                   {},
                   a.empty(),
                   a == b,
                   a.intersects(b)};
    facts.mirrored = positions_in(a.mirrored(q.column));
    if (a.any()) facts.last_column = a.last_column();
    for (int n = 0; n < a.size(); ++n) {
        facts.indexed.push_back(n == 0 ? a.front() : a[n]);
        facts.ranks.push_back(a.rank(a[n]));
    }
    for (const Position cell : model::all_cells({Cells::board_size.rows + 1, Cells::board_size.columns + 1}))
        if (a.contains(cell)) facts.contained.push_back(cell);
    if (Cells::board_size.contains(p)) {
        facts.square = positions_in(square_around<Cells>(p, Radius{2}));
        facts.diamond = positions_in(diamond_around<Cells>(p, Radius{2}));
    }
    return facts;
}

void check_members(const SetFacts& facts, const Flags& a, const Flags& b) {
    const auto where = [&](auto wanted) { return model::cells_where(a.size(), wanted); };
    CHECK(facts.iterated == members(a));
    CHECK(facts.indexed == members(a));
    CHECK(facts.contained == members(a));
    for (std::size_t n = 0; n < facts.ranks.size(); ++n) REQUIRE(facts.ranks[n] == static_cast<int>(n));
    CHECK(facts.both == where([&](Position at) { return a[at] + b[at] == 2; }));
    CHECK(facts.either == where([&](Position at) { return a[at] + b[at] >= 1; }));
    CHECK(facts.just_one == where([&](Position at) { return a[at] + b[at] == 1; }));
    CHECK(facts.without == where([&](Position at) { return a[at] > b[at]; }));
    CHECK(facts.complement == where([&](Position at) { return a[at] == 0; }));
    CHECK(facts.empty == members(a).empty());
    CHECK(facts.equal == (a == b));
    CHECK(facts.intersects == !facts.both.empty());
}

bool has_member_below(const Flags& cells, const Flags& barriers, Position at) {
    for (int row = at.row; row < cells.size().rows; ++row) {
        if (barriers[{row, at.column}] != 0) return false;
        if (row > at.row && cells[{row, at.column}] != 0) return true;
    }
    return false;
}

void check_geometry(const SetFacts& facts, const Flags& a, const Flags& b, Position p, Position q) {
    const auto where = [&](auto wanted) { return model::cells_where(a.size(), wanted); };
    for (const Shift& shift : facts.shifts)
        CHECK(shift.cells ==
              where([&](Position at) { return a[{at.row - shift.down, at.column - shift.right}] != 0; }));
    CHECK(facts.neighbours == where([&](Position at) {
              return a[{at.row - 1, at.column}] + a[{at.row + 1, at.column}] + a[{at.row, at.column - 1}] +
                         a[{at.row, at.column + 1}] >
                     0;
          }));
    CHECK(facts.above == where([&](Position at) { return has_member_below(a, b, at); }));
    CHECK(facts.rectangle == where([&](Position at) {
              return at.row >= p.row && at.row <= q.row && at.column >= p.column && at.column <= q.column;
          }));
    CHECK(facts.row == where([&](Position at) { return at.row == p.row; }));
    CHECK(facts.column == where([&](Position at) { return at.column == p.column; }));
    CHECK(facts.mirrored == where([&](Position at) { return a[{at.row, q.column - 1 - at.column}] != 0; }));
    CHECK(facts.last_column == (members(a).empty() ? -1 : members(a).back().column));
    if (!a.size().contains(p)) return;
    CHECK(facts.square ==
          where([&](Position at) { return std::abs(at.row - p.row) <= 2 && std::abs(at.column - p.column) <= 2; }));
    CHECK(facts.diamond ==
          where([&](Position at) { return std::abs(at.row - p.row) + std::abs(at.column - p.column) <= 2; }));
}

void check_sets(Size size, SetFacts (*facts_for)(const Positions&, const Positions&, Position, Position)) {
    Random random;
    const auto random_flags = [&] {
        Flags flags{size};
        const int percent = random.pick(std::array{0, 3, 30, 70, 100});
        for (const Position cell : model::all_cells(size)) flags[cell] = random.below(100) < percent ? 1 : 0;
        return flags;
    };
    const auto near_board = [&] {
        return Position{random.below(size.rows + 2) - 1, random.below(size.columns + 2) - 1};
    };
    for (int round = 0; round < 100; ++round) {
        INFO(size.rows, "x", size.columns, ", round ", round);
        const Flags a = random_flags();
        const Flags b = random_flags();
        const Position p = near_board();
        const Position q = near_board();
        const SetFacts facts = facts_for(members(a), members(b), p, q);
        check_members(facts, a, b);
        check_geometry(facts, a, b, p, q);
    }
}

template <AnyCellSet... Sets> void check_sets() { (check_sets(Sets::board_size, &facts_of<Sets>), ...); }

} // namespace

TEST_CASE("cell sets agree with plain lists") {
    check_sets<CellSet<1, 1>, CellSet<1, 32>, CellSet<32, 1>, CellSet<9, 7>, CellSet<8, 8>, CellSet<5, 13>,
               CellSet<9, 9>, CellSet<8, 16>, CellSet<10, 13>, CellSet<22, 5>, CellSet<32, 32>>();
}

TEST_CASE("cell sets take any position") {
    using Cells = CellSet<9, 9>;
    constexpr int least = std::numeric_limits<int>::min();
    constexpr int most = std::numeric_limits<int>::max();
    CHECK(Cells::rectangle({least, least}, {most, most}) == Cells::all());
    CHECK(Cells::rectangle({most, most}, {least, least}).empty());
    CHECK((Cells::of({most, least}) | Cells::row(most) | Cells::column(least)).empty());
    CHECK(!Cells::all().contains({least, 0}));
    static_assert(BoardSize<32, 32> && !BoardSize<33, 1> && !BoardSize<1, 33> && !BoardSize<0, 5>);
}

} // namespace engine_test
