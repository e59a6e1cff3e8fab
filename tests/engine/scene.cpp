#include "scene.hpp"

#include <algorithm>
#include <utility>

namespace engine_test {
namespace {

/// Stands for `o` while a picture is a board.
constexpr Piece background = Piece::of(Kind::custom2);
constexpr int first_background_colour = 4;

model::Board read_picture(Rules rules, std::string_view picture) {
    std::string text{picture};
    std::replace(text.begin(), text.end(), 'o', to_string(background).front());
    std::vector<std::vector<Piece>> rows(1);
    for (std::string_view rest = text; !rest.empty();) {
        if (rest.starts_with('/')) {
            rest.remove_prefix(1);
            rows.emplace_back();
        }
        const Result<Piece> piece = take_piece(rest);
        REQUIRE_MESSAGE(piece, text);
        const bool bare = piece->is_special() && !piece->has_colour() && *piece != background;
        rows.back().push_back(bare ? model::special(rules, piece->kind, Colour{1}) : *piece);
    }
    if (rows.front().size() == 7) rows.resize(7, std::vector<Piece>(7, background));

    model::Board board{{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())}};
    for (const Position cell : model::all_cells(board.size()))
        board[cell] = rows.at(static_cast<std::size_t>(cell.row)).at(static_cast<std::size_t>(cell.column));
    return board;
}

std::string picture_of(const model::Board& board) {
    std::string text = model::to_string(board);
    std::replace(text.begin(), text.end(), to_string(background).front(), 'o');
    return text;
}

struct Symmetry {
    bool flips_rows = false;
    bool flips_columns = false;
    bool transposes = false;

    [[nodiscard]] Position of(Position cell, Size size) const {
        if (flips_rows) cell.row = size.rows - 1 - cell.row;
        if (flips_columns) cell.column = size.columns - 1 - cell.column;
        return transposes ? Position{cell.column, cell.row} : cell;
    }
    [[nodiscard]] std::string of(const model::Board& board) const {
        model::Board image{board.size()};
        for (const Position cell : model::all_cells(board.size())) {
            Piece piece = board[cell];
            if (transposes && line_kinds.contains(piece.kind))
                piece.kind = piece.kind == Kind::row ? Kind::column : Kind::row;
            image[of(cell, board.size())] = piece;
        }
        return picture_of(image);
    }
};

void check_once(Rules rules, const std::string& before, Action action, std::string_view after) {
    INFO("rule set ", static_cast<int>(rules), ", ", before, ", ", detail::name_of(action));
    Scene scene{rules, before};
    REQUIRE(scene.play(action));
    scene.run_to(Step::gravity);
    scene.check_shows(after);
}

void check_all_round(Rules rules, const model::Board& before, Action action, std::string_view after) {
    const Size size = before.size();
    for (int number = 0; number < (size.rows == size.columns ? 8 : 4); ++number) {
        const Symmetry image{number % 2 == 1, number / 2 % 2 == 1, number / 4 == 1};
        check_once(rules, image.of(before), {image.of(action.from, size), image.of(action.to, size), action.type},
                   image.of(read_picture(rules, after)));
    }
}

Action the_other_way(Action action) { return {action.to, action.from, action.type}; }

} // namespace

Scene::Scene(Rules rules, std::string_view picture, const ScriptedPieces& pieces, const Settings& settings)
    : rules_{rules} {
    model::Board board = read_picture(rules, picture);
    for (const Position cell : model::all_cells(board.size())) {
        if (board[cell] != background) continue;
        board[cell] = Piece::of(nth_colour(first_background_colour + (2 * cell.row + cell.column) % 5));
        has_background_ = true;
    }
    engine_ = model::start({rules, board, settings, pieces});
    REQUIRE_MESSAGE(engine_.get(), "no game for ", picture_of(board));
}

Status Scene::play(Action action) {
    const Status status = engine_->play(action);
    keep_events();
    return status;
}

void Scene::step() {
    engine_->step();
    keep_events();
}

void Scene::run_to(Step next) {
    step();
    while (state().next != next && state().next != Step::none) step();
}

void Scene::check_shows(std::string_view picture) const {
    model::Board board = state().board;
    for (const Position cell : model::all_cells(board.size()))
        if (has_background_ && static_cast<int>(board[cell].colour) >= first_background_colour)
            board[cell] = background;
    CHECK(picture_of(board) == picture_of(read_picture(rules_, picture)));
}

void Scene::keep_events() {
    REQUIRE(engine_->mirror_fault() == "");
    for (const Event& event : engine_->events()) std::visit(events_, event);
}

void check_resolves(const RuleSets& rule_sets, std::string_view before, std::string_view after) {
    for (const Rules rules : rule_sets) {
        INFO("rule set ", static_cast<int>(rules), ", ", std::string{before});
        Scene scene{rules, before};
        scene.run_to(Step::gravity);
        scene.check_shows(after);
    }
}

void check_move_here(const RuleSets& rule_sets, std::string_view before, Action action, std::string_view after) {
    for (const Rules rules : rule_sets)
        for (const Action dragged : {action, the_other_way(action)})
            check_once(rules, std::string{before}, dragged, after);
}

void check_move(const RuleSets& rule_sets, std::string_view before, Action action, std::string_view after) {
    for (const Rules rules : rule_sets)
        for (const Action dragged : {action, the_other_way(action)})
            check_all_round(rules, read_picture(rules, before), dragged, after);
}

void check_combo(const RuleSets& rule_sets, std::string_view before, Action drag, std::string_view after) {
    for (const Rules rules : rule_sets) {
        model::Board board = read_picture(rules, before);
        check_all_round(rules, board, drag, after);
        std::swap(board[drag.from], board[drag.to]);
        check_all_round(rules, board, drag, after);
    }
}

void check_no_move(const RuleSets& rule_sets, std::string_view board, Action action, Reason reason) {
    for (const Rules rules : rule_sets) {
        Scene scene{rules, board};
        const model::State before = scene.state();
        CHECK(scene.play(action).reason() == reason);
        CHECK(scene.play(the_other_way(action)).reason() == reason);
        CHECK(scene.state() == before);
    }
}

} // namespace engine_test
