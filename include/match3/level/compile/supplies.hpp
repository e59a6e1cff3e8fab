#pragma once

#include <match3/level/compile/catalogue.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a level hands to its player: colours, moves and time, new pieces, supplies and boosters.
namespace match3::detail {

void compile_palette(AnyDraft auto& draft) {
    const Level& level = draft.level;
    if (!draft.report.check_range("colours", level.colours, min_colours, max_colours)) return;
    const Result<Palette> palette = Palette::create(Colours{level.colours}, level.weights);
    draft.palette_is_known = static_cast<bool>(palette);
    if (palette)
        draft.blueprint.palette = *palette;
    else
        draft.report.add("weights", {palette.error().message()});
}

void compile_limit(AnyDraft auto& draft) {
    const Level& level = draft.level;
    if (!level.moves && !level.seconds) draft.report.add("moves", {R"(a level needs "moves", "seconds" or both)"});
    if (level.moves && draft.report.check_range("moves", *level.moves, 1, Level::most_moves))
        draft.blueprint.limit.moves = level.moves;
    if (level.seconds && draft.report.check_range("seconds", *level.seconds, 1, Level::most_seconds))
        draft.blueprint.limit.time = std::chrono::seconds{*level.seconds};
}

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
        if (draft.rules != nullptr && !piece->has_colour() && draft.rules->coloured.contains(piece->kind)) {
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

void compile_boosters(AnyDraft auto& draft) {
    if (draft.rules == nullptr) return;
    std::vector<std::string_view> names;
    for (const BoosterInfo& booster : draft.rules->boosters) names.push_back(booster.name);
    for (const BoosterCount& stock : draft.level.boosters) {
        if (draft.report.is_full()) return;
        const std::string place = place_of("boosters", stock.booster);
        const std::optional<std::size_t> index = look_up(stock.booster, names, "booster", place, draft.report);
        draft.report.check_range(place, stock.count, 0, max_stock);
        if (!index) continue;
        bool repeated = false;
        for (const BoosterCount& earlier : draft.blueprint.boosters)
            repeated = repeated || earlier.booster == names[*index];
        if (repeated)
            draft.report.add(place, {in_quotes(names[*index]), " is given twice"});
        else
            draft.blueprint.boosters.push_back({std::string{names[*index]}, stock.count});
    }
}

} // namespace match3::detail
