#pragma once

#include <match3/board/piece_notation.hpp>
#include <match3/level/cells_where.hpp>
#include <match3/level/compile/catalogue.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What enters a level besides random pieces: its refills and supplies.
namespace match3::detail {

/// Whether one of the columns from `first` to `last` has a spawner.
[[nodiscard]] inline bool has_spawner(const Blueprint& level, int first = 0, int last = max_side) {
    bool found = false;
    for_each_position(level.size, [&](Position cell) {
        found = found || (cell.column >= first && cell.column <= last && level[cell].spawner);
    });
    return found;
}

/// Stops at the first problem, since the rest of the text may then mean anything.
std::vector<Piece> compile_refill(AnyDraft auto& draft, std::string_view text, std::string_view column) {
    std::vector<Piece> pieces;
    for (skip_any(text, " \t"); !text.empty(); skip_any(text, " \t")) {
        if (text.starts_with('?')) {
            text.remove_prefix(1);
            pieces.emplace_back();
            continue;
        }
        const std::string place = join({column, ", piece ", pieces.size()});
        const Result<Piece> piece = take_piece(text);
        if (!piece) {
            draft.report.add(place, {in_quotes(text.substr(0, text.starts_with('(') ? 4 : 1)),
                                     " is not a piece; expected ? 1-8 * - | @ ^ or a coloured special like (2-)"});
            break;
        }
        if (!check_piece(draft, *piece, place)) break;
        if (draft.rules != nullptr && !piece->has_colour() && draft.rules->coloured().contains(piece->kind)) {
            draft.report.add(place, {"this special needs a colour, as in ", to_string({nth_colour(2), piece->kind})});
            break;
        }
        pieces.push_back(*piece);
    }
    return pieces;
}

void compile_refills(AnyDraft auto& draft) {
    const std::vector<std::string>& refills = draft.level.refills;
    const int columns = draft.blueprint.cells.empty() ? max_side : draft.blueprint.size.columns;
    if (refills.size() > static_cast<std::size_t>(columns))
        return draft.report.add("refills", {"has ", refills.size(), " columns, and the board has ", columns});
    for (std::size_t i = 0; i < refills.size(); ++i) {
        const std::string place = place_of("refills", i);
        const int column = static_cast<int>(i);
        draft.blueprint.script.push_back(compile_refill(draft, refills[i], place));
        if (draft.board_is_whole && !draft.blueprint.script[i].empty() && !has_spawner(draft.blueprint, column, column))
            draft.report.add(place, {"column ", column, " has no spawner, so nothing enters it"});
    }
}

void compile_supplies(AnyDraft auto& draft, auto& catalogue) {
    const std::vector<Level::Supply>& supplies = draft.level.supplies;
    Report& report = draft.report;
    if (supplies.size() > max_supplies) report.add("supplies", {"a level can have at most ", max_supplies});
    if (!supplies.empty() && draft.board_is_whole && !has_spawner(draft.blueprint))
        report.add("supplies", {"the level has no spawner at which they could enter"});
    for (std::size_t i = 0; i < supplies.size() && i < max_supplies; ++i) {
        const Level::Supply& supply = supplies[i];
        const std::string place = place_of("supplies", i);
        const ObstacleChoice choice = catalogue.choose(supply.obstacle, supply.hits, supply.moves, place);
        const bool total = report.check_range(place_of(place, "total"), supply.total, 1, Level::highest_count);
        const bool interval = report.check_range(place_of(place, "interval"), supply.interval, 1, Level::most_moves);
        report.check_range(place_of(place, "most_on_board"), supply.most_on_board, 1,
                           std::int64_t{max_side} * max_side);
        if (choice.type == nullptr) continue;
        if (choice.type->layer != Layer::rider && (choice.type->layer != Layer::occupant || !choice.type->falls))
            report.add(place_of(place, "obstacle"),
                       {in_quotes(choice.type->name), " cannot enter: a supply is of riders or occupants that fall"});
        else if (total && interval)
            draft.blueprint.supplies.push_back(
                {catalogue.use(choice), supply.total, supply.most_on_board, supply.interval});
    }
    if (draft.blueprint.supplies.size() != supplies.size()) draft.board_is_whole = false;
}

} // namespace match3::detail
