#pragma once

#include <match3/algorithm/shuffle.hpp>
#include <match3/play/detail/delayed_effects.hpp>
#include <match3/play/detail/old_rules.hpp>
#include <match3/play/piece_source.hpp>
#include <match3/play/stage.hpp>
#include <match3/rules/policies.hpp>

#include <cstdint>

namespace match3::detail {

/// Everything that a round acts on, and what follows from it whatever the stage is.
template <int Rows, int Cols, RuleSet RulesType, PieceSource Source, Stage StageType> struct BoardState {
    static_assert(policies_fit<RulesType>);

    using Rules = RulesType;
    using GridType = GridFor<Rows, Cols, Rules>;
    using Cells = CellSet<Rows, Cols>;
    using Found = MatchesOf<Rules, GridType>;

    /// Whether the stage has obstacles and goals. Without them, no code for them is compiled.
    static constexpr bool has_parts = HasParts<StageType>;

    GridType grid{};
    /// The cells swapped since pieces last fell: where a new special prefers to appear.
    Cells moved{};
    Random random{};
    Statistics statistics{};
    Palette palette{};
    OldRules old_rules{};
    MATCH3_NO_UNIQUE_ADDRESS Policies<Rules> policies{};
    MATCH3_NO_UNIQUE_ADDRESS DelayedEffects<Cells, delayed_effect_count<Rules>> delayed{};
    MATCH3_NO_UNIQUE_ADDRESS Source source{};
    MATCH3_NO_UNIQUE_ADDRESS StageType stage{};

    template <class Policy> [[nodiscard]] MATCH3_INLINE constexpr const Policy& policy() const {
        return policies.template get<Policy>();
    }
    [[nodiscard]] MATCH3_INLINE constexpr const auto& scoring() const { return policy<typename Rules::Scoring>(); }

    [[nodiscard]] MATCH3_INLINE constexpr Size size() const { return stage.flow.size(); }
    /// The cells that are neither gap nor wall.
    [[nodiscard]] MATCH3_INLINE constexpr Cells cells() const { return stage.flow.cells(); }

    [[nodiscard]] MATCH3_INLINE constexpr CellLocks<Cells> locks() const {
        CellLocks<Cells> level;
        if constexpr (has_parts) level = stage.obstacles.locks();
        return {level.held | delayed.lit(), level.unmatchable | delayed.lit(), level.loose};
    }

    /// The cells with an obstacle that moves like a piece, and the one in such a cell.
    [[nodiscard]] MATCH3_INLINE constexpr Cells loose() const {
        if constexpr (has_parts)
            return stage.obstacles.loose();
        else
            return {};
    }
    [[nodiscard]] constexpr PlacedObstacle carried([[maybe_unused]] Position cell) const {
        if constexpr (has_parts)
            return stage.obstacles.in(Layer::occupant)[cell];
        else
            return {};
    }

    /// The cells that hold a piece, or something that falls like one.
    [[nodiscard]] MATCH3_INLINE constexpr Cells contents() const { return grid.occupied() | loose(); }

    /// The cells in which a hit does not reach the piece.
    [[nodiscard]] MATCH3_INLINE constexpr Cells covered() const {
        if constexpr (has_parts)
            return stage.obstacles.covers();
        else
            return {};
    }

    [[nodiscard]] constexpr Cells line_stoppers() const {
        if constexpr (has_parts)
            return stage.obstacles.line_stoppers();
        else
            return {};
    }

    /// The cells in which an effect would pop or damage something.
    [[nodiscard]] constexpr Cells hittable() const {
        if constexpr (has_parts)
            return stage.obstacles.hittable(grid.occupied()) - delayed.lit();
        else
            return grid.occupied() - delayed.lit();
    }

    /// The cells in which a hit best serves the goals, if any do.
    [[nodiscard]] constexpr Cells targets() const {
        if constexpr (has_parts)
            return goals().targets(grid, hittable());
        else
            return {};
    }

    /// What has reached its exit, and leaves with the next pops.
    [[nodiscard]] MATCH3_INLINE constexpr Cells arrived() const {
        if constexpr (has_parts)
            return stage.obstacles.leaving_from(stage.flow.exits());
        else
            return {};
    }

    [[nodiscard]] MATCH3_INLINE constexpr auto goals() const
        requires has_parts
    {
        return stage.standing(statistics.score);
    }

    /// How far the goals are from being met, on a scale that only has to fall as they come nearer.
    [[nodiscard]] constexpr std::int64_t effort_left() const {
        if constexpr (has_parts)
            return goals().effort_left();
        else
            return 0;
    }

    /// Whether a goal has certainly become impossible.
    [[nodiscard]] MATCH3_INLINE constexpr bool is_hopeless() const {
        if constexpr (has_parts)
            return stage.has_fragile_goal() && !old_rules.hopeless_games_go_on &&
                   stage.has_impossible_goal(grid, source, triggers<Rules>.coloured);
        else
            return false;
    }

    [[nodiscard]] constexpr Danger danger() const {
        if constexpr (has_parts) {
            const Danger found = stage.danger();
            return {found.threat, found.is_fatal || is_hopeless()};
        } else {
            return {};
        }
    }

    /// Whether it does something after each move. Moves then wait until the board is at rest.
    [[nodiscard]] MATCH3_INLINE constexpr bool acts_by_itself() const {
        if constexpr (has_parts)
            return stage.acts_by_itself();
        else
            return false;
    }

    [[nodiscard]] MATCH3_NOINLINE constexpr Found matches() const { return matches_in<Rules>(grid, locks()); }

    /// Whether another round would move, add or collect anything.
    [[nodiscard]] MATCH3_INLINE constexpr bool is_in_motion() const {
        return stage.flow.can_move(contents()) || arrived().any();
    }

    /// The common pieces that nothing holds or rides on.
    [[nodiscard]] constexpr Cells free_pieces() const { return shuffled_cells(grid, locks()); }

    [[nodiscard]] MATCH3_INLINE constexpr Ties ties() const {
        return stage.is_level() && !old_rules.ties_go_one_way ? Ties::are_drawn : Ties::go_right;
    }
    [[nodiscard]] MATCH3_INLINE constexpr Side break_tie() { return detail::break_tie(ties(), random); }

    /// The pieces of two movable cells have changed places: what goes with them follows.
    MATCH3_INLINE constexpr void follow_exchange(Position a, Position b) {
        if constexpr (has_parts) stage.obstacles.exchange(a, b);
        moved |= Cells::of(a) | Cells::of(b);
    }

    /// The pops of a round, or of an action outside one, are over.
    MATCH3_INLINE constexpr void end_pops() {
        if constexpr (has_parts) stage.obstacles.end_pops();
    }

    /// The board has been played on, or has come to rest.
    MATCH3_INLINE constexpr void end_opening() {
        if constexpr (has_parts) stage.opening.end();
    }
};

template <class T>
concept AnyBoardState = requires { T::has_parts; };

template <class T>
concept LevelBoardState = AnyBoardState<T> && T::has_parts;

} // namespace match3::detail
