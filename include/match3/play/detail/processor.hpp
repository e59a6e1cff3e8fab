#pragma once

#include <match3/algorithm/legal_actions.hpp>
#include <match3/play/detail/board_state.hpp>
#include <match3/play/detail/steps.hpp>
#include <match3/play/detail/triggering.hpp>
#include <match3/play/step.hpp>

#include <cstdint>
#include <utility>

namespace match3 {

/// Where a processor stands.
struct Progress {
    /// From 1; 0 when it is not running.
    int round = 0;
    Step next = Step::none;
    /// Whole rounds since the last action, counted only as far as last_cascade_round needs.
    std::uint8_t unattended_rounds = 0;
    bool paused = false;

    friend constexpr bool operator==(const Progress&, const Progress&) = default;
};

/// Whether a swap has to make a match or fire a special.
enum class Swapping : std::uint8_t { by_the_rules, free };

/// Takes actions and runs rounds on a table until its board has settled. It knows nothing of limits, boosters
/// or winning: Game adds those.
template <class State> class Processor {
public:
    using Rules = typename State::Rules;
    using Cells = typename State::Cells;

    /// Starts running at once if the board is not settled.
    constexpr explicit Processor(State&& table) : table_{std::move(table)}, matches_{table_.matches()} {
        if (is_unsettled(matches_)) progress_ = {1, Step::score};
    }
    /// Goes on from a stored state.
    constexpr Processor(State table, Progress progress)
        : table_{std::move(table)}, matches_{table_.matches()}, progress_{progress} {}

    [[nodiscard]] constexpr const State& table() const { return table_; }
    /// For changes that make no match and leave no hole. Any other goes through intervene().
    [[nodiscard]] constexpr State& table() { return table_; }
    [[nodiscard]] constexpr const Progress& progress() const { return progress_; }
    [[nodiscard]] constexpr bool is_running() const { return progress_.next != Step::none; }

    /// Whether the stage has yet to act on what is running.
    [[nodiscard]] MATCH3_INLINE constexpr bool must_wait() const {
        return is_running() && table_.stage.acts_by_itself() && !table_.old_rules.moves_need_not_wait;
    }

    constexpr void pause() { progress_.paused = true; }
    constexpr void resume() { progress_.paused = false; }

    /// The cells of matches that have been scored and have yet to pop.
    [[nodiscard]] MATCH3_INLINE constexpr Cells scored_cells() const {
        return is_between_score_and_pop() ? matches_.cells() : Cells{};
    }

    [[nodiscard]] MATCH3_HOT constexpr ActionSet<Cells> legal_actions(Swapping swapping = {}) const {
        if (must_wait()) return {};
        CellLocks<Cells> locks = table_.locks();
        locks.held |= scored_cells() | table_.stage.departing(table_);
        if (swapping == Swapping::free) return free_actions<Rules>(table_.grid, locks);
        return match3::legal_actions<Rules>(table_.grid, locks, like_pieces());
    }

    /// Whether the cells of an action exist, are neighbours, and hold something that can move.
    [[nodiscard]] MATCH3_INLINE constexpr Status check_cells(Action action) const {
        const Size size = table_.stage.size();
        if (!size.contains(action.from) || !size.contains(action.to)) return Reason::off_board;
        if (action.is_tap() ? action.from != action.to : !are_neighbours(action.from, action.to))
            return Reason::not_neighbours;
        const Cells cells = Cells::of(action.from) | Cells::of(action.to);
        const CellLocks<Cells> locks = table_.locks();
        if ((cells - detail::movable(table_.grid, locks)).any()) [[unlikely]]
            return cells.intersects(locks.held) ? Reason::held_in_place : Reason::empty_cell;
        if (!is_running()) return {};
        if (cells.intersects(table_.stage.departing(table_))) return Reason::held_in_place;
        return cells.intersects(scored_cells()) ? Reason::already_matched : Reason::none;
    }

    /// Plays an action. If it is accepted it starts the processor, or joins the rounds that are running.
    template <EventSink Sink = NoEvents>
    MATCH3_INLINE constexpr Status play(Action action, Sink&& sink = {}, Swapping swapping = {}) {
        const auto refuse = [&](Status status) {
            detail::emit(sink, event::Moved{action, status});
            return status;
        };
        if (progress_.paused) return refuse(Reason::paused);
        if (must_wait()) return refuse(Reason::must_wait);
        if (const Status status = check_cells(action); !status) return refuse(status);

        const Cells cells = Cells::of(action.from) | Cells::of(action.to);
        auto swapped = table_.grid;
        swapped.exchange(action.from, action.to);
        const auto accept = [&]() MATCH3_INLINE {
            detail::emit(sink, event::Moved{action, {}});
            table_.grid = swapped;
            table_.stage.exchange(action.from, action.to);
            table_.stage.end_opening();
            table_.moved |= cells;
        };

        if (cells.intersects(table_.grid.specials()) && detail::sets_off_specials<Rules>(table_.grid, action))
            [[unlikely]] {
            accept();
            detail::set_off_specials(table_, action, sink);
            join(matches_after_effects(), sink);
            return {};
        }
        if (action.is_tap()) return refuse(Reason::not_tappable);
        const Found found = find_matches<Rules>(swapped, table_.locks());
        // A match that has yet to be scored may hold both cells already.
        const bool makes_match = found.cells().intersects(cells) && !(is_running() && changes_nothing(action));
        if (!makes_match && swapping != Swapping::free) return refuse(Reason::no_match);
        accept();
        join(found, sink);
        return {};
    }

    /// Lets `change(chain)` alter the board from outside the rounds, as boosters do, and runs if it has to.
    template <class Sink, class Change> constexpr void intervene(Sink& sink, Change change) {
        detail::Chain<State, Sink> chain{table_, sink};
        change(chain);
        chain.run();
        if (chain.has_struck() || table_.moved.any()) table_.stage.end_opening();
        const auto found = matches_after_effects();
        if (chain.has_struck() || found.any() || table_.stage.unsettled(table_.grid) || is_running())
            join(found, sink);
        else
            table_.moved = {};
    }

    /// Does the next step and returns which that was: `none` if it is paused or not running.
    template <EventSink Sink = NoEvents> MATCH3_INLINE constexpr Step step(Sink&& sink = {}) {
        if (progress_.paused) return Step::none;
        const Step done = progress_.next;
        run<Pace::one_step>(sink);
        return done;
    }

    /// Steps until the board has settled, unless it is paused.
    template <EventSink Sink = NoEvents> MATCH3_INLINE constexpr void settle(Sink&& sink = {}) {
        if (!progress_.paused) run<Pace::to_the_end>(sink);
    }

private:
    using Found = typename State::Found;
    enum class Pace : std::uint8_t { one_step, to_the_end };

    /// The one loop. It is entered at the step that is due, and left after that one or when the board has settled.
    template <Pace Speed, class Sink> MATCH3_INLINE constexpr void run(Sink& sink) {
        if (!is_running()) return;
        auto matches = matches_;
        Step next = progress_.next;
        const auto due = [&](Step step) MATCH3_INLINE { return Speed == Pace::one_step ? next == step : next <= step; };
        do {
            if (due(Step::score)) detail::score_matches(table_, matches, progress_.round, sink);
            if (due(Step::specials)) detail::make_specials(table_, matches, sink);
            if (due(Step::matches)) detail::pop_matches(table_, matches, sink);
            if (due(Step::gravity)) detail::run_gravity(table_, sink);
            const auto since = due(Step::gravity) ? detail::SinceGravity::nothing : detail::SinceGravity::anything;
            if (due(Step::refill)) detail::refill(table_, matches, since, sink);
            next = due(Step::checkpoint) ? checkpoint(matches, sink) : static_cast<Step>(static_cast<int>(next) + 1);
        } while (Speed == Pace::to_the_end && next != Step::none);
        matches_ = matches;
        progress_.next = next;
    }

    template <class Sink> MATCH3_INLINE constexpr Step checkpoint(Found& matches, Sink& sink) {
        if (progress_.unattended_rounds + 1 < max_cascade_rounds) {
            ++progress_.unattended_rounds;
        } else {
            matches = cut_cascade_short(sink);
        }
        if (is_unsettled(matches)) {
            ++progress_.round;
            return Step::score;
        }
        detail::emit(sink, event::ProcessingFinished{progress_.round});
        progress_.round = 0;
        table_.moved = {};
        return Step::none;
    }

    /// Returns the matches that are left.
    template <class Sink> MATCH3_NOINLINE constexpr Found cut_cascade_short(Sink& sink) {
        if (table_.matches().cells().intersects(table_.free_pieces())) table_.redeal(sink);
        if (table_.old_rules.cascades_can_be_fed) return table_.matches();
        if (progress_.unattended_rounds + 1 < last_cascade_round) {
            ++progress_.unattended_rounds;
            return table_.matches();
        }
        if constexpr (detail::delayed_effect_count<Rules> > 0) {
            table_.remove(table_.delayed.spent(), Cause::effect, 0, sink);
            table_.delayed = {};
        }
        table_.unmatch(table_.matches().cells(), 0, sink);
        return table_.matches();
    }

    /// The recordings of the original game swap them on a board that was given with the match on it.
    [[nodiscard]] MATCH3_INLINE constexpr LikePieces like_pieces() const {
        const bool is_as_given = !decltype(table_.stage)::has_goals && progress_.next == Step::score &&
                                 table_.moved.empty() && table_.statistics.pops == 0 && progress_.round == 1;
        return is_as_given || table_.old_rules.like_pieces_swap ? LikePieces::swap : LikePieces::stay;
    }
    [[nodiscard]] MATCH3_NOINLINE constexpr bool changes_nothing(Action swap) const {
        const Piece a = table_.grid[swap.from];
        const Piece b = table_.grid[swap.to];
        return like_pieces() == LikePieces::stay && (a.has_colour() ? a.colour == b.colour : a == b);
    }

    template <class Sink> MATCH3_INLINE constexpr void join(const Found& found, Sink& sink) {
        if (!is_running()) [[likely]] {
            progress_.round = 1;
            progress_.next = Step::score;
            detail::emit(sink, event::ProcessingStarted{});
        } else if (is_between_score_and_pop()) {
            detail::score_late_matches(table_, matches_, found, progress_.round, sink);
        }
        progress_.unattended_rounds = 0;
        matches_ = found;
    }

    constexpr Found matches_after_effects() {
        if (!is_between_score_and_pop()) table_.stage.end_pops();
        return table_.matches();
    }
    [[nodiscard]] MATCH3_INLINE constexpr bool is_between_score_and_pop() const {
        return progress_.next == Step::specials || progress_.next == Step::matches;
    }
    [[nodiscard]] MATCH3_INLINE constexpr bool is_unsettled(const Found& matches) const {
        return matches.any() || table_.delayed.lit().any() || table_.stage.unsettled(table_.grid);
    }

    State table_;
    /// The board's matches, except from the pops until the refill, when no step reads them.
    Found matches_{};
    Progress progress_{};
};

} // namespace match3
