#pragma once

#include <match3/board/access.hpp>
#include <match3/play/detail/end_bonus.hpp>
#include <match3/play/detail/processor.hpp>
#include <match3/play/detail/session.hpp>
#include <match3/rules/booster_list.hpp>
#include <match3/rules/booster_use.hpp>
#include <match3/rules/classic.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace match3 {

/// A whole game: the processor with limits, boosters, shuffles and an end. It is a value, and a copy is a snapshot.
///
/// Whatever changes the game takes an event sink last. Refused input returns its reason and changes nothing.
template <int Rows, int Cols, RuleSet RulesType = Classic, PieceSource Source = RandomPieces,
          Stage StageType = OpenStage<Rows, Cols>>
class Game {
public:
    using Rules = RulesType;
    using State = BoardState<Rows, Cols, Rules, Source, StageType>;
    using Board = typename State::Board;
    using Cells = CellSet<Rows, Cols>;

    /// Deals a board that has a legal move and no match.
    static constexpr Result<Game> create(const Settings& settings = {}, Source source = {}) {
        const Result<Palette> palette = Palette::create(settings.colours);
        if (!palette) return palette.error();
        return deal(settings, State{.palette = *palette, .source = std::move(source)});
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
        NoEvents none;
        if (!game.is_processing() && !game.offer_actions(none)) return Error{Reason::no_move_possible};
        return game;
    }

    /// Deals on a table whose palette, source and stage are set up, as a level's are.
    static constexpr Result<Game> deal(const Settings& settings, State&& table) {
        if (const Status status = settings.limit.check(); !status) return Error{status.reason()};
        table.random = Random{settings.seed};
        if (!table.stage.deal(table)) return Error{Reason::no_move_possible};
        if constexpr (StageType::pieces_slide)
            if (table.stage.has_planned_opening(table)) deal_until_calm(settings, table);
        Game game{settings, std::move(table)};
        game.list_actions();
        return game;
    }

    /// Puts a game together from the parts of another. They are trusted: read_save() checks a stored game.
    constexpr Game(const State& table, Progress progress, const Session<Rules>& session)
        : processor_{table, progress}, session_{session} {
        list_actions();
    }

    /// Deals a new game with the same settings. The inventory stays as it is.
    template <EventSink Sink = NoEvents> constexpr Status restart(Seed seed, Sink&& sink = {}) {
        Settings next = settings();
        next.seed = seed;
        State fresh{.palette = table().palette,
                    .old_rules = table().old_rules,
                    .source = table().source,
                    .stage = table().stage};
        if constexpr (requires { fresh.source.rewind(); }) fresh.source.rewind();
        Result<Game> game = deal(next, std::move(fresh));
        if (!game) return game.error().reason;
        game->session_.inventory = session_.inventory;
        *this = std::move(*game);
        announce(sink);
        return {};
    }
    /// The same, with a seed drawn from this game.
    template <EventSink Sink = NoEvents> constexpr Status restart(Sink&& sink = {}) {
        return restart(Seed{Random{table().random}.next()}, sink);
    }

    /// A copy whose future is its own: the same position, with other new pieces and no script.
    [[nodiscard]] constexpr Game reseeded(Seed seed) const {
        Game copy = *this;
        copy.processor_.table().random = Random{seed};
        copy.processor_.table().source = {};
        return copy;
    }

    /// Reports the whole board as events, for a host that is starting, or has loaded or undone.
    template <EventSink Sink> constexpr void announce(Sink&& sink) const {
        detail::emit(sink, event::BoardReset{size()});
        if constexpr (ListensTo<Sink, event::Placed>)
            for (const Position cell : grid().occupied()) detail::emit(sink, event::Placed{cell, grid()[cell]});
        if constexpr (ListensTo<Sink, event::Lit>)
            for (const Position cell : table().delayed.spent()) detail::emit(sink, event::Lit{cell, 0});
        stage().announce(sink);
        if (is_processing()) detail::emit(sink, event::ProcessingStarted{});
    }

    // Input

    template <EventSink Sink = NoEvents> MATCH3_INLINE constexpr Status play(Action action, Sink&& sink = {}) {
        return play_parts(action.from, action.to, action.type, sink);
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
        if (status) spend(booster, aim, sink);
        return status;
    }
    template <Booster B, EventSink Sink = NoEvents> constexpr Status use(Action aim = {}, Sink&& sink = {}) {
        return use(booster_id<Rules, B>, aim, sink);
    }
    [[nodiscard]] constexpr Status can_use(BoosterId booster, Action aim = {}) const {
        const Status status = detail::check_booster_use(*this, booster, aim);
        if (!status || !is_over() || table().old_rules.boosters_can_be_wasted) return status;
        return check_revival(booster, aim);
    }

    /// Adds to the inventory, or with a negative count takes from it.
    constexpr Status give(BoosterId booster, int count) {
        if (static_cast<std::size_t>(booster) >= session_.inventory.size()) return Reason::unknown_booster;
        if (count < -stock(booster) || count > max_stock - stock(booster)) return Reason::bad_count;
        session_.inventory[static_cast<std::size_t>(booster)] = static_cast<std::uint16_t>(stock(booster) + count);
        return {};
    }
    template <Booster B> constexpr Status give(int count = 1) { return give(booster_id<Rules, B>, count); }

    /// Tells the game how much time has passed since the last call.
    template <class Rep, class Period, EventSink Sink = NoEvents>
    constexpr Status advance(std::chrono::duration<Rep, Period> time, Sink&& sink = {}) {
        const std::optional<Duration> passed = MovesAndTime::checked(time);
        if (!passed) return Reason::bad_time;
        if (outcome() != Outcome::undecided) return Reason::game_over;
        if (is_paused()) return Reason::paused;
        if (session_.allowance.is_out_of_time()) return Reason::time_up;
        session_.allowance.spend_time(*passed);
        if (session_.allowance.is_out_of_time()) {
            detail::emit(sink, event::TimeUp{});
            if (!is_processing()) end(Outcome::out_of_time, sink);
        }
        return {};
    }

    /// Stops the clock, the processor and input.
    constexpr void pause() { processor_.pause(); }
    constexpr void resume() { processor_.resume(); }

    // Running

    /// Does the next step and returns which that was: `none` if the game is paused or the board is at rest.
    template <EventSink Sink = NoEvents> MATCH3_HOT constexpr Step step(Sink&& sink = {}) {
        const Step done = stage().watching_goals(table(), sink, [&]() MATCH3_INLINE { return processor_.step(sink); });
        if (done == Step::checkpoint && !is_processing()) end_turn(sink);
        return done;
    }

    /// Steps until the board is at rest, unless the game is paused.
    template <EventSink Sink = NoEvents> MATCH3_HOT constexpr void settle(Sink&& sink = {}) {
        while (is_processing() && !is_paused()) {
            if constexpr (std::is_same_v<std::remove_cvref_t<Sink>, NoEvents>) {
                processor_.settle(sink);
                end_turn(sink);
            } else {
                step(sink);
            }
        }
    }

    // State

    /// Exactly the actions that play() would accept now.
    [[nodiscard]] MATCH3_INLINE constexpr ActionSet<Cells> legal_actions() const {
        if (!is_processing() && !is_paused() && outcome() == Outcome::undecided) [[likely]]
            return actions_;
        return actions_in_motion();
    }

    [[nodiscard]] constexpr const Board& grid() const { return table().grid; }
    /// The part of the grid that is played on.
    [[nodiscard]] constexpr Size size() const { return stage().size(); }
    /// The cells in which an effect would pop or damage something.
    [[nodiscard]] constexpr Cells hittable() const { return stage().hittable(grid()) - table().delayed.lit(); }
    /// The common pieces that nothing holds or rides on.
    [[nodiscard]] constexpr Cells free_pieces() const { return table().free_pieces(); }
    [[nodiscard]] constexpr const Settings& settings() const { return session_.settings; }
    [[nodiscard]] constexpr const Statistics& statistics() const { return table().statistics; }
    [[nodiscard]] constexpr Score score() const { return statistics().score; }
    [[nodiscard]] constexpr int grade() const { return match3::grade(score(), elapsed()); }
    [[nodiscard]] constexpr int stock(BoosterId booster) const {
        const auto index = static_cast<std::size_t>(booster);
        return index < session_.inventory.size() ? session_.inventory[index] : 0;
    }
    template <Booster B> [[nodiscard]] constexpr int stock() const { return stock(booster_id<Rules, B>); }

    [[nodiscard]] constexpr std::int64_t moves_played() const { return session_.allowance.moves_played; }
    [[nodiscard]] constexpr Duration elapsed() const { return session_.allowance.elapsed; }
    /// Nothing if the game has no such limit.
    [[nodiscard]] constexpr std::optional<int> moves_left() const {
        return settings().limit.moves ? std::optional{session_.allowance.moves_left} : std::nullopt;
    }
    [[nodiscard]] constexpr std::optional<Duration> time_left() const {
        return settings().limit.time ? std::optional{session_.allowance.time_left} : std::nullopt;
    }

    [[nodiscard]] constexpr bool is_processing() const { return processor_.is_running(); }
    [[nodiscard]] constexpr bool is_paused() const { return processor_.progress().paused; }
    [[nodiscard]] constexpr Step next_step() const { return processor_.progress().next; }
    /// The round that is running, from 1; or 0.
    [[nodiscard]] constexpr int round() const { return processor_.progress().round; }
    /// A win shows here as soon as its end bonus starts.
    [[nodiscard]] constexpr Outcome outcome() const { return session_.outcome; }
    [[nodiscard]] constexpr bool is_over() const { return outcome() != Outcome::undecided && !is_processing(); }

    /// The source of new pieces, which a tutorial may replace at any time.
    [[nodiscard]] constexpr Source& source() { return processor_.table().source; }
    [[nodiscard]] constexpr const StageType& stage() const { return table().stage; }
    [[nodiscard]] constexpr const State& table() const { return processor_.table(); }
    [[nodiscard]] constexpr const Processor<State>& processor() const { return processor_; }
    [[nodiscard]] constexpr const Session<Rules>& session() const { return session_; }

    /// Only for playing a version 1 replay again.
    constexpr void play_by(detail::OldRules rules) { processor_.table().old_rules = rules; }

private:
    constexpr Game(const Settings& settings, State&& table)
        : processor_{std::move(table)}, session_{settings, MovesAndTime::of(settings.limit)} {}

    /// An opening recolours the random pieces that fall into a match. A player should seldom see that, so a deal
    /// that needs it is replaced, unless it needs so much that the next would too.
    MATCH3_NOINLINE static constexpr void deal_until_calm(const Settings& settings, State& table) {
        constexpr int attempts = 8;
        constexpr int too_many = 5;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            Game trial{settings, State{table}};
            trial.settle();
            if (const int count = trial.stage().opening_recolours(); count == 0 || count >= too_many) return;
            State next = table;
            if (!next.stage.deal(next)) return;
            table = std::move(next);
        }
    }

    template <class Sink> constexpr void spend(BoosterId booster, Action aim, Sink& sink) {
        --session_.inventory[static_cast<std::size_t>(booster)];
        session_.outcome = Outcome::undecided;
        stage().watching_goals(table(), sink, [&] {
            processor_.intervene(sink, [&]<class Chain>(Chain& chain) {
                detail::fire_booster(booster, aim, chain, session_.allowance);
            });
            return true;
        });
        if (!is_processing()) end_turn(sink);
    }

    /// A booster that undoes one loss is no use if another follows at once.
    [[nodiscard]] MATCH3_NOINLINE constexpr Status check_revival(BoosterId booster, Action aim) const {
        Game trial = *this;
        NoEvents none;
        trial.spend(booster, aim, none);
        switch (trial.outcome()) {
        case Outcome::undecided:
        case Outcome::won: return {};
        case Outcome::out_of_moves: return Reason::no_moves_left;
        case Outcome::out_of_time: return Reason::time_up;
        case Outcome::no_move_possible: return Reason::no_move_possible;
        default: return Reason::game_over;
        }
    }

    /// In parts, because those travel in registers.
    template <class Sink>
    MATCH3_HOT constexpr Status play_parts(Position from, Position to, Action::Type type, Sink& sink) {
        const Action action{from, to, type};
        if (const Status status = session_.admits(); !status) [[unlikely]] {
            detail::emit(sink, event::Moved{action, status});
            return status;
        }
        const Status status = stage().watching_goals(
            table(), sink, [&]() MATCH3_INLINE { return processor_.play(action, sink, swapping()); });
        if (status) session_.allowance.spend_move();
        return status;
    }

    [[nodiscard]] constexpr Swapping swapping() const {
        return settings().free_moves ? Swapping::free : Swapping::by_the_rules;
    }
    constexpr void list_actions() { actions_ = processor_.legal_actions(swapping()); }
    [[nodiscard]] MATCH3_NOINLINE constexpr ActionSet<Cells> actions_in_motion() const {
        return is_paused() || !session_.admits() ? ActionSet<Cells>{} : processor_.legal_actions(swapping());
    }

    /// Lists the actions of a settled board, after a shuffle if it needs one. False if no shuffle can help.
    template <class Sink> MATCH3_INLINE constexpr bool offer_actions(Sink& sink) {
        if (settings().free_moves) [[unlikely]]
            list_actions();
        else // every turn comes this way, so it is worth a copy of its own
            actions_ = match3::legal_actions<Rules>(grid(), table().locks());
        if (!actions_.empty() || !settings().shuffle) [[likely]]
            return true;
        if (!processor_.table().shuffle(ShuffleCause::dead_board, sink)) return false;
        list_actions();
        return true;
    }

    /// What follows once the board has settled: the win, the stage's own turn, a hopeless goal, the limits, a shuffle.
    template <class Sink> MATCH3_INLINE constexpr void end_turn(Sink& sink) {
        const int moves = std::exchange(session_.allowance.unsettled_moves, 0);
        State& board = processor_.table();
        board.stage.end_opening();
        if constexpr (StageType::has_goals)
            if (outcome() == Outcome::won || stage().goals_met(score())) return win(sink);
        const Outcome loss = stage().watching_goals(
            board, sink, [&]() MATCH3_INLINE { return board.stage.end_turn(board, moves, sink); });
        if (loss != Outcome::undecided) return end(loss, sink);
        if (stage().is_hopeless(board)) return end(Outcome::goal_impossible, sink);
        if (session_.allowance.is_out_of_moves()) return end(Outcome::out_of_moves, sink);
        if (session_.allowance.is_out_of_time()) return end(Outcome::out_of_time, sink);
        if (!offer_actions(sink)) return end(Outcome::no_move_possible, sink);
        // A shuffle may have recoloured the last pieces of a colour.
        if (stage().is_hopeless(board)) end(Outcome::goal_impossible, sink);
    }

    template <class Sink> MATCH3_NOINLINE constexpr void win(Sink& sink) {
        if (settings().end_bonus) {
            if (std::exchange(session_.outcome, Outcome::won) != Outcome::won)
                detail::emit(sink, event::BonusStarted{});
            stage().watching_goals(table(), sink, [&] {
                detail::fire_bonus_volley(processor_, session_.allowance, session_.closing_volleys, sink);
                return true;
            });
        }
        if (!is_processing()) end(Outcome::won, sink);
    }

    template <class Sink> constexpr void end(Outcome result, Sink& sink) {
        session_.outcome = result;
        detail::emit(sink, event::GameOver{result, score()});
    }

    Processor<State> processor_;
    Session<Rules> session_;
    /// The legal actions whenever the board is at rest.
    ActionSet<Cells> actions_{};
};

template <class T>
concept AnyGame = requires(const T& game) {
    { game.session() } -> std::same_as<const Session<typename T::Rules>&>;
};

} // namespace match3
