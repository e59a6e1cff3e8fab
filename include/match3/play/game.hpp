#pragma once

#include <match3/play/detail/dealing.hpp>
#include <match3/play/detail/steps/booster_use.hpp>
#include <match3/rules/arcade.hpp>
#include <match3/rules/classic.hpp>
#include <match3/rules/saga.hpp>

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

namespace match3 {

/// A whole game: the processor with limits, boosters, shuffles and an end. It is a value, and a copy is a snapshot.
///
/// Whatever changes the game takes an event sink last. Refused input returns its reason and changes nothing.
template <int Rows, int Cols, RuleSet RulesType = Classic, PieceSource Source = RandomPieces,
          Stage StageType = OpenStage<Rows, Cols>>
class Game : public detail::Readings<Game<Rows, Cols, RulesType, Source, StageType>> {
    using Readings = detail::Readings<Game>;

public:
    using Readings::is_over, Readings::is_paused, Readings::is_processing, Readings::next_step, Readings::outcome,
        Readings::settings;
    using Rules = RulesType;
    using State = detail::GameState<detail::BoardState<Rows, Cols, Rules, Source, StageType>>;
    using Board = typename State::Board::GridType;
    using Cells = CellSet<Rows, Cols>;

    /// Deals a board that has a legal move and no match.
    static constexpr Result<Game> create(const Settings& settings = {}, Source source = {}) {
        const Result<Palette> palette = Palette::create(settings.colours);
        if (!palette) return palette.error();
        return deal(settings, {.palette = *palette, .source = std::move(source)});
    }

    /// Starts from a given board. If it holds a match or an empty cell the processor is running; if it is
    /// settled but dead it is shuffled, unless the settings say not to.
    static constexpr Result<Game> create(const Settings& settings, const Board& grid, Source source = {}) {
        const Result<Palette> palette = Palette::create(settings.colours);
        if (!palette) return palette.error();
        if (const Status status = settings.limit.check(); !status) return Error{status.reason()};
        for (const Position cell : grid.specials())
            if (!has_piece<Rules>(grid[cell])) return Error{Reason::foreign_piece, cell};

        Game game{settings,
                  {.grid = grid, .random = Random{settings.seed}, .palette = *palette, .source = std::move(source)}};
        detail::begin_game(game.state_);
        const bool is_dead = !game.is_processing() && game.legal_actions().empty();
        if (is_dead && settings.shuffle && !detail::revive_board(game.state_, {}))
            return Error{Reason::no_move_possible};
        return game;
    }

    /// Deals on a board whose palette, source and stage are set up, as a level's are.
    static constexpr Result<Game> deal(const Settings& settings, typename State::Board&& board) {
        Game game{settings, std::move(board)};
        if (const Status status = detail::deal_game(game.state_); !status) return Error{status.reason()};
        return game;
    }

    /// Goes on from the board, cascade and session of another game. They are trusted: read_save() checks a stored one.
    constexpr explicit Game(State state) : state_{std::move(state)} {
        state_.matches = state_.board.matches();
        state_.actions = detail::find_actions(state_);
    }

    /// Deals a new game with the same settings. The inventory stays as it is.
    template <EventSink Sink = NoEvents> constexpr Status restart(Seed seed, Sink&& sink = {}) {
        const Status status = deal_again(seed);
        if (status) announce(sink);
        return status;
    }

    /// The same, with a seed drawn from this game.
    template <EventSink Sink = NoEvents> constexpr Status restart(Sink&& sink = {}) {
        return restart(Seed{Random{board().random}.next()}, sink);
    }

    /// A copy whose future is its own: the same position, with other new pieces and no script.
    [[nodiscard]] constexpr Game reseeded(Seed seed) const {
        Game copy = *this;
        copy.state_.board.random = Random{seed};
        copy.state_.board.source = {};
        return copy;
    }

    /// Reports the whole board as events, for a host that is starting, or has loaded or undone.
    template <EventSink Sink> constexpr void announce([[maybe_unused]] Sink&& sink) const {
        if constexpr (!is_deaf<Sink>) detail::announce_game(state_, sink);
    }

    // Input

    template <EventSink Sink = NoEvents> MATCH3_INLINE constexpr Status play(Action action, Sink&& sink = {}) {
        if constexpr (is_deaf<Sink>) {
            std::conditional_t<Cells::is_large, SinkRef, NoEvents> none;
            return detail::play_move(state_, action.from, action.to, action.type, none);
        } else {
            return detail::play_move(state_, action.from, action.to, action.type, sink);
        }
    }

    template <EventSink Sink = NoEvents> constexpr Status swap(Position from, Position to, Sink&& sink = {}) {
        return play(Action::swap(from, to), sink);
    }
    template <EventSink Sink = NoEvents> constexpr Status tap(Position cell, Sink&& sink = {}) {
        return play(Action::tap(cell), sink);
    }

    /// Uses a booster from the inventory. It costs no move. `aim` is a tap for a cell and a swap for two.
    template <EventSink Sink = NoEvents> constexpr Status use(BoosterId booster, Action aim = {}, Sink&& sink = {}) {
        const Status status = can_use(booster, aim);
        detail::emit(sink, event::BoosterUsed{booster, aim, status});
        if (status) detail::spend_booster(state_, booster, aim, sink);
        return status;
    }
    template <Booster B, EventSink Sink = NoEvents> constexpr Status use(Action aim = {}, Sink&& sink = {}) {
        return use(booster_id<Rules, B>, aim, sink);
    }
    [[nodiscard]] constexpr Status can_use(BoosterId booster, Action aim = {}) const {
        Status status = detail::check_booster_use(state_, booster, aim);
        if (status)
            detail::with_booster(board(), booster, [&](const auto& policy) { status = policy.check(*this, aim); });
        if (!status || !is_over() || board().old_rules.boosters_can_be_wasted) return status;
        return detail::check_revival(state_, booster, aim);
    }

    /// Adds to the inventory, or with a negative count takes from it.
    constexpr Status give(BoosterId booster, int count) {
        if (static_cast<std::size_t>(booster) >= state_.inventory.size()) return Reason::unknown_booster;
        if (count < -stock(booster) || count > max_stock - stock(booster)) return Reason::bad_count;
        state_.inventory[static_cast<std::size_t>(booster)] = static_cast<std::uint16_t>(stock(booster) + count);
        return {};
    }
    template <Booster B> constexpr Status give(int count = 1) { return give(booster_id<Rules, B>, count); }

    /// Tells the game how much time has passed since the last call.
    template <class Rep, class Period, EventSink Sink = NoEvents>
    constexpr Status advance(std::chrono::duration<Rep, Period> time, Sink&& sink = {}) {
        const std::optional<Duration> passed = detail::MovesAndTime::checked(time);
        if (!passed) return Reason::bad_time;
        if (outcome() != Outcome::undecided) return Reason::game_over;
        if (is_paused()) return Reason::paused;
        if (state_.session.allowance.is_out_of_time()) return Reason::time_up;
        state_.session.allowance.spend_time(*passed);
        if (state_.session.allowance.is_out_of_time()) {
            detail::emit(sink, event::TimeUp{});
            if (!is_processing()) detail::end_game(state_, Outcome::out_of_time, sink);
        }
        return {};
    }

    /// Stops the clock, the processor and input.
    constexpr void pause() { state_.cascade.paused = true; }
    constexpr void resume() { state_.cascade.paused = false; }

    // Running

    /// Does the next step and returns which that was: `none` if the game is paused or the board is at rest.
    template <EventSink Sink = NoEvents> constexpr Step step(Sink&& sink = {}) {
        const Step due = is_paused() ? Step::none : next_step();
        if (due != Step::none) detail::run_steps(state_, due, sink);
        return due;
    }

    /// Steps until `last` has been done in this round. It does nothing if the round is past that, or is not running.
    template <EventSink Sink = NoEvents> constexpr void step_to(Step last, Sink&& sink = {}) {
        if (is_paused() || !is_processing() || next_step() > last) return;
        // Goals are reported after each step.
        if (detail::wants<event::GoalProgressed>(sink))
            while (next_step() < last) step(sink);
        detail::run_steps(state_, last, sink);
    }

    /// Steps until the board is at rest, unless the game is paused.
    template <EventSink Sink = NoEvents> MATCH3_INLINE constexpr void settle(Sink&& sink = {}) {
        detail::run_to_rest(state_, sink);
    }

    // State. Readings, in play/detail/session.hpp, has the rest: the score, the limits, the step and the outcome.

    /// Exactly the actions that play() would accept now.
    [[nodiscard]] MATCH3_INLINE constexpr ActionSet<Cells> legal_actions() const {
        if (!is_processing() && !is_paused() && outcome() == Outcome::undecided) [[likely]]
            return state_.actions;
        return actions_in_motion();
    }

    [[nodiscard]] constexpr const Board& grid() const { return board().grid; }
    /// The part of the grid that is played on.
    [[nodiscard]] constexpr Size size() const { return board().size(); }
    /// The cells in which an effect would pop or damage something.
    [[nodiscard]] constexpr Cells hittable() const { return board().hittable(); }
    /// The common pieces that nothing holds or rides on.
    [[nodiscard]] constexpr Cells free_pieces() const { return board().free_pieces(); }

    [[nodiscard]] constexpr const Statistics& statistics() const { return board().statistics; }

    /// The rule set's boosters, indexed by BoosterId.
    [[nodiscard]] static constexpr std::span<const BoosterInfo> boosters() { return boosters_of<Rules>; }

    [[nodiscard]] constexpr int stock(BoosterId booster) const {
        const auto index = static_cast<std::size_t>(booster);
        return index < state_.inventory.size() ? state_.inventory[index] : 0;
    }
    template <Booster B> [[nodiscard]] constexpr int stock() const { return stock(booster_id<Rules, B>); }

    /// The source of new pieces, which a tutorial may replace at any time.
    [[nodiscard]] constexpr Source& source() { return state_.board.source; }
    /// The rule set's policies, to give those that hold data other values than their defaults.
    [[nodiscard]] constexpr Policies<Rules>& policies() { return state_.board.policies; }
    [[nodiscard]] constexpr const StageType& stage() const { return board().stage; }

    /// For the library's own functions around a game.
    [[nodiscard]] constexpr const State& state() const { return state_; }
    /// Only for playing a version 1 replay again.
    constexpr void play_by(detail::OldRules rules) { state_.board.old_rules = rules; }
    [[nodiscard]] constexpr detail::OldRules old_rules() const { return board().old_rules; }

private:
    friend Readings;

    template <class Sink> static constexpr bool is_deaf = std::is_same_v<std::remove_cvref_t<Sink>, NoEvents>;

    constexpr Game(const Settings& chosen, typename State::Board&& start)
        : state_{.board = std::move(start), .session = {chosen, detail::MovesAndTime::of(chosen.limit)}} {}

    [[nodiscard]] constexpr const detail::Session& session() const { return state_.session; }
    [[nodiscard]] constexpr const detail::CascadeState& cascade() const { return state_.cascade; }
    [[nodiscard]] MATCH3_INLINE constexpr const auto& board() const { return state_.board; }

    [[nodiscard]] MATCH3_NOINLINE constexpr ActionSet<Cells> actions_in_motion() const {
        return is_paused() || !state_.admits() ? ActionSet<Cells>{} : detail::find_actions(state_);
    }

    MATCH3_NOINLINE constexpr Status deal_again(Seed seed) {
        const auto& now = board();
        State next{.board = {.palette = now.palette,
                             .old_rules = now.old_rules,
                             .policies = now.policies,
                             .source = now.source,
                             .stage = now.stage},
                   .inventory = state_.inventory,
                   .session = {.settings = settings()}};
        next.session.settings.seed = seed;
        if constexpr (requires { next.board.source.rewind(); }) next.board.source.rewind();
        const Status status = detail::deal_game(next);
        if (status) state_ = std::move(next);
        return status;
    }

    State state_;
};

template <class T>
concept AnyGame = requires(const T& game) {
    { game.state() } -> std::same_as<const typename T::State&>;
};

} // namespace match3
