#pragma once

#include <match3/level/goals/danger.hpp>
#include <match3/level/goals/hopeless.hpp>

#include <cstddef>
#include <memory>
#include <utility>

namespace match3 {

/// A level as the stage of a game, in the top left of a grid that is large enough. Hosts use level() and obstacle().
/// The engine asks its parts, and the other members here, which are the questions that span parts.
template <int Rows, int Cols> class LevelStage : public detail::LevelParts<CellSet<Rows, Cols>> {
public:
    using Cells = CellSet<Rows, Cols>;

    explicit LevelStage(Blueprint blueprint) : LevelStage{plan_of(std::move(blueprint))} {}

    [[nodiscard]] const Blueprint& level() const { return plan_->level; }

    /// The obstacle in one layer of a cell, if any.
    [[nodiscard]] PlacedObstacle obstacle(Position cell, Layer layer) const { return this->obstacles.at(cell, layer); }

    /// A blueprint without goals stands for a plain game of its size, which then plays as it does on an OpenStage.
    [[nodiscard]] MATCH3_INLINE bool is_level() const { return this->goals.size() > 0; }
    [[nodiscard]] MATCH3_INLINE bool acts_by_itself() const { return plan_->acts_by_itself; }
    [[nodiscard]] MATCH3_INLINE bool can_fall_past_an_exit() const { return plan_->can_fall_past_an_exit; }
    [[nodiscard]] MATCH3_INLINE bool has_fragile_goal() const { return plan_->has_fragile_goal; }

    [[nodiscard]] MATCH3_INLINE detail::GoalStanding<Cells> standing(Score score) const {
        return {level(), *this, plan_->totals, score};
    }

    template <AnyGrid G>
    [[nodiscard]] bool has_impossible_goal(const G& grid, const ScriptedPieces& script, Kinds coloured) const {
        return detail::has_impossible_goal(*plan_, *this, detail::PiecesAhead<G>{grid, script, coloured});
    }

    [[nodiscard]] detail::Danger danger() const {
        detail::Danger found = detail::danger_of_countdowns(this->obstacles);
        if (has_fragile_goal()) found.threat += detail::threat_of_dying_out(level(), *this);
        return found;
    }

    /// Those of the cells being filled in which a supply enters now; none unless it is due. What leaves by an exit
    /// waits for a cell from which it can, and on the way to which it passes none. One that is stranded holds up no
    /// other.
    [[nodiscard]] Cells entrances(std::size_t supply, const Cells& fresh, detail::Exits exits) const {
        if (!this->supplies.is_ready(supply)) return {};
        const ObstacleId type = this->supplies[supply].obstacle.type;
        const bool minds_exits = level()[type].exits && exits == detail::Exits::are_minded;
        const Cells fit = minds_exits ? plan_->fit_for(level()[type]) : Cells::all();
        if (!this->supplies.is_due(supply, (this->obstacles.of_type(type) & fit).size())) return {};
        return minds_exits ? (fresh & fit) - this->flow.past_an_exit(fresh) : fresh;
    }

    /// Starts the level afresh, and fills the grid; false if no move can exist.
    template <AnyGrid G, MatchRules Rules> bool deal(G& grid, const detail::Dealer<Rules>& dealer) {
        const Random first = dealer.random;
        if (try_deal(grid, dealer, dealer.ties)) return true;
        // The search is bounded, so on a tight board it may fail from one side and not from the other.
        dealer.random = first;
        return try_deal(grid, dealer, detail::Ties::go_right);
    }

private:
    using Plan = detail::LevelPlan<Rows, Cols>;
    using Parts = detail::LevelParts<Cells>;

    static std::shared_ptr<const Plan> plan_of(Blueprint blueprint) {
        MATCH3_ASSERT(blueprint.size.rows <= Rows && blueprint.size.columns <= Cols);
        return std::make_shared<const Plan>(std::move(blueprint));
    }

    explicit LevelStage(std::shared_ptr<const Plan> plan) : Parts{plan->start}, plan_{std::move(plan)} {}

    template <AnyGrid G, MatchRules Rules>
    MATCH3_NOINLINE bool try_deal(G& grid, const detail::Dealer<Rules>& dealer, detail::Ties ties) {
        static_cast<Parts&>(*this) = plan_->start;
        // A special that the level gives no colour is dealt one, if the rules colour its kind.
        const auto& fixed = plan_->pieces;
        const Cells tinted = fixed.of(detail::triggers_of(dealer.rules).coloured) - fixed.coloured();
        grid = {};
        for (const Position cell : fixed.occupied() - tinted) grid.put(Cells::of(cell), fixed[cell]);

        const auto locks = this->obstacles.locks();
        detail::Arranger<Rules, G> arranger{grid, plan_->dealt | tinted, locks, dealer.palette, dealer.random,
                                            ties, dealer.rules};
        const bool playable = arranger.recolour_playable();
        if (!playable && (!is_level() || !arranger.recolour())) return false;
        for (const Position cell : tinted) grid.put(Cells::of(cell), {grid[cell].colour, fixed[cell].kind});

        const bool is_in_motion = this->flow.can_move(grid.occupied() | locks.loose) ||
                                  this->obstacles.leaving_from(this->flow.exits()).any();
        if (!is_in_motion && (fixed.occupied().empty() || !detail::list_matches(grid, locks, dealer.rules).any()))
            return playable || !is_dead(grid, locks, dealer.rules);
        // A board that starts in motion is judged, and shuffled if need be, when it comes to rest.
        if (dealer.openings == detail::Openings::are_calm)
            this->opening = {.by_design = fixed.coloured(), .is_running = true};
        return true;
    }

    std::shared_ptr<const Plan> plan_;
};

} // namespace match3
