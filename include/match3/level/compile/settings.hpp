#pragma once

#include <match3/core/names.hpp>
#include <match3/level/compile/draft.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a level hands to its player: colours, moves and time, and boosters.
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
