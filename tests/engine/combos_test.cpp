// One test for each pair of specials. The centre is the cell that the piece is dragged to.

#include "scene.hpp"

namespace engine_test {
namespace {

const RuleSets combining{Rules::classic_with_combos, Rules::arcade, Rules::saga};
constexpr Action to_corner = Action::swap({0, 1}, {0, 0});
constexpr Action from_corner = Action::swap({0, 0}, {0, 1});
constexpr Action to_edge = Action::swap({1, 3}, {0, 3});
constexpr Action to_centre = Action::swap({3, 2}, {3, 3});
constexpr std::string_view nothing_left = "......./......./......./......./......./......./.......";

/// Plays a homing combo on an arcade board for several seeds. `taken_off` is the board before the first landing,
/// and `area(target)` is what a landing pops.
template <class Area>
void check_flights(std::string_view before, Action drag, std::string_view taken_off, std::size_t count, Area area) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Scene scene{Rules::arcade, before, {}, {.seed = {seed}}};
        REQUIRE(scene.play(drag));
        const auto flights = scene.all<event::Flew>();
        CHECK(flights.size() == count);
        auto expected = grid_from<Grid<4, 5>>(taken_off);
        for (const auto& flight : flights) {
            CHECK(flight.from == drag.to);
            CHECK(expected.occupied().contains(flight.to));
            for (const Position cell : model::all_cells({4, 5}))
                if (area(std::abs(cell.row - flight.to.row), std::abs(cell.column - flight.to.column)))
                    set_piece_type(expected, cell, {});
        }
        scene.check_shows(to_string(expected));
    }
}

} // namespace

TEST_CASE("combos: line + line pops one row and one column") {
    check_combo(combining, "ooooooo/ooooooo/ooooooo/oo--ooo", to_centre,
                "ooo.ooo/ooo.ooo/ooo.ooo/......./ooo.ooo/ooo.ooo/ooo.ooo");
    check_combo(combining, "|-ooooo", to_corner, "......./.oooooo/.oooooo/.oooooo/.oooooo/.oooooo/.oooooo");
    check_combo(combining, "|-ooooo", from_corner, "......./o.ooooo/o.ooooo/o.ooooo/o.ooooo/o.ooooo/o.ooooo");
    check_combo(combining, "ooo-ooo/ooo-ooo", to_edge, "......./ooo.ooo/ooo.ooo/ooo.ooo/ooo.ooo/ooo.ooo/ooo.ooo");
    check_combo({Rules::saga}, "(2|)(3|)ooooo", to_corner, "......./.oooooo/.oooooo/.oooooo/.oooooo/.oooooo/.oooooo");
}

TEST_CASE("combos: line + bomb pops three rows and three columns") {
    check_combo(combining, "ooooooo/ooooooo/ooooooo/oo-*ooo", to_centre,
                "oo...oo/oo...oo/......./......./......./oo...oo/oo...oo");
    check_combo(combining, "|*ooooo", to_corner, "......./......./..ooooo/..ooooo/..ooooo/..ooooo/..ooooo");
    check_combo(combining, "|*ooooo", from_corner, "......./......./...oooo/...oooo/...oooo/...oooo/...oooo");
    check_combo(combining, "ooo-ooo/ooo*ooo", to_edge, "......./......./oo...oo/oo...oo/oo...oo/oo...oo/oo...oo");
}

TEST_CASE("combos: bomb + bomb pops 9×9") {
    const RuleSets rules{Rules::classic_with_combos, Rules::arcade};
    check_combo(rules, "ooooooo/ooooooo/ooooooo/oo**ooo", to_centre, nothing_left);
    check_combo(rules, "**ooooo", to_corner, ".....oo/.....oo/.....oo/.....oo/.....oo");
    check_combo(rules, "**ooooo", from_corner, "......o/......o/......o/......o/......o");
    check_combo(rules, "ooo*ooo/ooo*ooo", to_edge, "......./......./......./......./.......");
}

TEST_CASE("combos: in saga bomb + bomb pops 5×5, twice") {
    const RuleSets saga{Rules::saga};
    check_combo(saga, "ooooooo/ooooooo/ooooooo/oo**ooo", to_centre, "ooooooo/o.....o/o.....o/o..*..o/o.....o/o.....o");
    check_combo(saga, "**ooooo", to_corner, "*..oooo/...oooo/...oooo");
    check_combo(saga, "**ooooo", from_corner, ".*..ooo/....ooo/....ooo");
    check_combo(saga, "ooo*ooo/ooo*ooo", to_edge, "o..*..o/o.....o/o.....o");

    Scene scene{Rules::saga, "ooo*ooo/ooo*ooo", script({"", "123", "231", "12", "312", "123"})};
    REQUIRE(scene.play(to_edge));
    scene.run_to(Step::score);
    scene.check_shows("o31223o/o23112o/o12*31o");
    scene.run_to(Step::gravity);
    scene.check_shows("o.....o/o.....o/o.....o/o.....o/o.....o");
}

TEST_CASE("combos: colour + line turns a colour into lines, which all fire") {
    check_move({Rules::arcade}, "@|234/51678/23415/67811", from_corner, "..2../..6../..4../..8..");
    check_move({Rules::arcade}, "2@345/6-78./41526/78131", Action::swap({0, 1}, {1, 1}), "...../6.78./...../.....");
    check_move({Rules::saga}, "@(2|)234/51678/23415/67811", from_corner, "...34/.1.78/.3.15/.7.11");
    check_move({Rules::saga}, "ooo@ooo/ooo(2-)ooo/ooooooo/2oooooo", to_edge, "......./ooo.ooo/ooooooo/.......");
    check_move({Rules::classic_with_combos}, "@-....2/......./1..3.../......./..4..../5.....1/......6", from_corner,
               "......./......./......./......./..4..../......./......6");
}

TEST_CASE("combos: colour + bomb turns a colour into bombs, which all fire") {
    const char* sparse = "@*....2/......./..3..../...46../......./5.....1/......1";
    check_move({Rules::arcade}, sparse, from_corner, "......2/......./......./...4.../......./5....../.......");
    check_move({Rules::classic_with_combos}, sparse, from_corner,
               "......2/......./..3..../...46../......./5....../.......");
    check_move({Rules::saga}, "@(2*)ooooo/ooooooo/ooooooo/ooooooo/oooo2oo", from_corner,
               "(2*).ooooo/..ooooo/ooooooo/ooo...o/ooo.(2*).o/ooo...o");
}

TEST_CASE("combos: colour + homing turns a colour into homing pieces, which all fly") {
    check_move({Rules::arcade}, "@^..2/3..../....1/4..51", from_corner, "...../...../...../.....");

    Scene scene{Rules::arcade, "@^234/56782/34156/78321", {}, {.colours = Colours{8}}};
    REQUIRE(scene.play(to_corner));
    // 2 and 3 have three pieces each, and the last 2 comes later.
    model::Positions converted;
    for (const auto& change : scene.all<event::Converted>()) {
        CHECK(change.piece == Piece::of(Kind::homing));
        converted.push_back(change.at);
    }
    CHECK(converted == model::Positions{{0, 2}, {3, 3}, {1, 4}});
    CHECK(scene.all<event::Flew>().size() == 4);
}

TEST_CASE("combos: colour + colour pops the whole board") {
    check_combo(combining, "@@ooooo", to_corner, nothing_left);
    check_combo(combining, "ooo@ooo/ooo@ooo", to_edge, nothing_left);
    check_combo(combining, "-oooooo/ooooooo/ooooooo/oo@@ooo", to_centre, nothing_left);
}

TEST_CASE("combos: homing + homing sends three homing pieces") {
    const auto one_cell = [](int rows, int columns) { return rows + columns == 0; };
    check_flights("^^345/34512/51234/23451", to_corner, "..345/.4512/51234/23451", 3, one_cell);
    check_flights("^^345/34512/51234/23451", from_corner, "...45/3.512/51234/23451", 3, one_cell);
    check_flights("12345/34^12/51^34/23451", Action::swap({1, 2}, {2, 2}), "12345/34.12/5...4/23.51", 3, one_cell);
    check_flights("^^.../...../...../...12", to_corner, "...../...../...../...12", 2, one_cell);
}

TEST_CASE("combos: homing + line or bomb carries the effect to its target") {
    const auto check = [](char partner, auto area) {
        for (const std::string& pair : {std::string{'^', partner}, std::string{partner, '^'}}) {
            check_flights(pair + "345/34512/51234/23451", to_corner, "..345/.4512/51234/23451", 1, area);
            check_flights(pair + "345/34512/51234/23451", from_corner, "...45/3.512/51234/23451", 1, area);
            check_flights("12345/34512/51234/23" + pair + "1", Action::swap({3, 3}, {3, 2}), "12345/34512/51.34/2...1",
                          1, area);
        }
    };
    check('-', [](int rows, int /*columns*/) { return rows == 0; });
    check('|', [](int /*rows*/, int columns) { return columns == 0; });
    check('*', [](int rows, int columns) { return rows <= 2 && columns <= 2; });
}

TEST_CASE("combos: the specials that a combo hits fire in turn") {
    check_combo(combining, "--oooo|", to_corner, "......./.ooooo./.ooooo./.ooooo./.ooooo./.ooooo./.ooooo.");
}

TEST_CASE("combos: an event says which fired, and where") {
    Scene scene{Rules::saga, "(2*)(3|)ooooo"};
    REQUIRE(scene.play(from_corner));
    const auto fired = scene.all<event::ComboFired>();
    REQUIRE(fired.size() == 1);
    CHECK(std::string{fired[0].name} == "line+bomb");
    CHECK(fired[0].at == from_corner.to);
    CHECK(to_string(fired[0].piece) + to_string(fired[0].partner) == "(3|)(2*)");
    CHECK(scene.all<event::SpecialFired>().empty());
    CHECK(scene.statistics().specials == 2);
}

} // namespace engine_test
