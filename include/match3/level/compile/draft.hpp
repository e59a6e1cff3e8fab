#pragma once

#include <match3/board/piece_notation.hpp>
#include <match3/core/problems.hpp>
#include <match3/level/level.hpp>
#include <match3/rules/booster_list.hpp>

#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace match3::detail {

/// What the checks need to know of a rule set, so that they are compiled once for all of them.
struct RuleFacts {
    std::string_view name{};
    RunTimeRules matching{};
    std::span<const BoosterInfo> boosters{};

    template <RuleSet Rules> [[nodiscard]] static constexpr RuleFacts of() {
        return {Rules::name, RunTimeRules::of<Rules>(), boosters_of<Rules>};
    }

    [[nodiscard]] bool has_piece(Piece piece) const { return matching.kinds.include(piece); }
    [[nodiscard]] Kinds coloured() const { return matching.kinds.coloured; }
};

/// A blueprint in the making. A part that is wrong is reported and left out, and the checks that depend on it are
/// skipped, so that one mistake gives one problem.
struct Draft {
    const Level& level;
    /// Null if the level names an unknown rule set.
    const RuleFacts* rules = nullptr;
    Blueprint blueprint{};
    Report report{};
    /// Whether the blueprint's cells and supplies are all that the designer meant.
    bool board_is_whole = true;
    bool palette_is_known = false;
};

/// The checks are templates of their draft only so that a program which never calls them does not compile them.
template <class T>
concept AnyDraft = std::same_as<T, Draft>;

[[nodiscard]] inline std::string place_of(std::string_view picture, Position cell) {
    return join({picture, ", row ", cell.row, ", column ", cell.column});
}

/// Whether the level has this colour. It may still have no weight.
bool check_colour(AnyDraft auto& draft, int colour, std::string_view place) {
    if (!draft.palette_is_known) return draft.report.check_range(place, colour, 1, max_colours);
    if (colour >= 1 && colour <= draft.level.colours) return true;
    draft.report.add(place, {"there is no colour ", colour, ": the level has colours 1 to ", draft.level.colours});
    return false;
}

/// Whether the level has this piece's colour, and its rules have the piece.
bool check_piece(AnyDraft auto& draft, Piece piece, std::string_view place) {
    if (piece.has_colour() && !check_colour(draft, static_cast<int>(piece.colour), place)) return false;
    if (draft.rules == nullptr || draft.rules->has_piece(piece)) return true;
    const bool without_colour = draft.rules->has_piece(Piece::of(piece.kind));
    draft.report.add(place, {"the ", draft.rules->name, " rules have no piece ", in_quotes(to_string(piece)),
                             without_colour ? ": that special has no colour there" : ""});
    return false;
}

} // namespace match3::detail
