#pragma once

#include <match3/hide_macros.inc>

#include <match3/core/names.hpp>
#include <match3/level/recording/migration.hpp>
#include <match3/level/recording/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3 {

/// An input as a person would say it: "swap (4,2) (4,3)".
[[nodiscard]] inline std::string to_string(const Input& input) {
    const auto cell = [](Position at) { return detail::join({" (", at.row, ",", at.column, ")"}); };
    const std::string cells = cell(input.action.from) + (input.action.is_tap() ? "" : cell(input.action.to));
    if (input.type == Input::Type::move) return (input.action.is_tap() ? "tap" : "swap") + cells;
    if (input.type == Input::Type::booster)
        return "use " + detail::printable(input.booster) + (input.action == Action{} ? "" : cells);
    if (input.type == Input::Type::give)
        return "give " + std::to_string(input.count) + " " + detail::printable(input.booster);
    return std::string{Input::type_names[static_cast<std::size_t>(input.type)]};
}

namespace detail {

/// The booster that a person means by a name, as a level file's are found.
[[nodiscard]] inline std::optional<BoosterId> booster_named(std::span<const BoosterInfo> boosters,
                                                            std::string_view name) {
    std::vector<std::string_view> names;
    for (const BoosterInfo& booster : boosters) names.push_back(booster.name);
    const std::optional<std::size_t> index = find_name(name, names);
    return index ? std::optional{boosters[*index].id} : std::nullopt;
}

/// What differs between two settings with the same seed, which are not equal.
[[nodiscard]] constexpr std::string_view other_setting(const Settings& a, const Settings& b) {
    if (a.colours != b.colours) return "the number of colours";
    if (a.limit.moves != b.limit.moves) return "the move limit";
    return a.limit.time != b.limit.time ? "the time limit" : "free_moves, shuffle or end_bonus";
}

/// Feeds a game the parts of a replay. Each call returns what went wrong, if anything did.
template <Playable G> class Playback {
    using Fault = std::optional<std::string>;

public:
    Playback(G& game, const Terms& terms, SinkRef sink)
        : game_{game}, terms_{terms}, sink_{sink}, credit_(game.boosters().size()) {
        for (const auto& [name, count] : terms.boosters)
            if (const auto booster = booster_named(game_.boosters(), name))
                credit_[static_cast<std::size_t>(*booster)] += count;
    }

    Fault start(const Replay& replay) {
        if (replay.rules_version == 1) start_under_old_rules(game_);
        for (const BoosterInfo& booster : game_.boosters()) give(booster.name, -game_.stock(booster.id));
        for (const auto& [name, count] : replay.inventory)
            if (const Fault fault = give(name, count))
                return "starting with " + std::to_string(count) + " " + printable(name) + " " + *fault;
        // A level's opening takes no input, so a recording may as well begin after it.
        if (state_hash(game_) != replay.start) game_.settle(sink_);
        if (state_hash(game_) != replay.start) return "it starts from another position than this game's";
        return std::nullopt;
    }

    Fault play(const Input& input) {
        if (input.wait != Duration::zero())
            if (const Status passed = game_.advance(input.wait, sink_); !passed)
                return "comes after time that could not pass: " + std::string{passed.message()};
        if (Fault fault = run(input.steps)) return fault;
        if (Fault fault = apply(input)) return fault;
        if (const Hash hash = state_hash(game_); hash != input.hash)
            return "leads to the state " + to_string(hash) + ", not " + to_string(input.hash);
        return std::nullopt;
    }

    [[nodiscard]] bool has_given_up() const { return steps_run_ > terms_.most_steps; }

private:
    static Fault refusal(Status status) { return status ? Fault{} : "is refused: " + std::string{status.message()}; }

    Fault run(std::optional<int> steps) {
        for (int done = 0; !steps || done < *steps; ++done) {
            if (!game_.is_processing() || game_.is_paused()) break;
            if (Fault fault = count_step()) return fault;
            game_.step(sink_);
        }
        if (game_.is_processing() == steps.has_value()) return std::nullopt;
        return steps ? "should come while the board moves, but it is at rest"
                     : "should come with the board at rest, but it is paused in motion";
    }

    Fault count_step() {
        ++steps_run_;
        return has_given_up() ? "is beyond the limit of " + std::to_string(terms_.most_steps) + " steps" : Fault{};
    }

    /// Version 1 let a player move again before a level had acted on the move before.
    Fault check_pace() {
        if (terms_.any_pace || !move_would_be_hasty(game_) || game_.is_paused()) return std::nullopt;
        G waited = game_;
        for (; waited.is_processing() && waited.outcome() != Outcome::won; waited.step())
            if (Fault fault = count_step()) return fault;
        if (const auto what = held_back(waited))
            return join({"comes before the board is at rest, which held back ", *what});
        return std::nullopt;
    }

    Fault apply(const Input& input) {
        switch (input.type) {
        case Input::Type::move:
            if (Fault fault = check_pace()) return fault;
            return refusal(game_.play(input.action, sink_));
        case Input::Type::booster: {
            const auto booster = find_booster(game_.boosters(), input.booster);
            return refusal(booster ? game_.use(*booster, input.action, sink_) : Reason::unknown_booster);
        }
        case Input::Type::give: return give(input.booster, input.count);
        case Input::Type::pause: game_.pause(); break;
        case Input::Type::resume: game_.resume(); break;
        case Input::Type::time_up:
            return refusal(game_.time_left() ? game_.advance(*game_.time_left(), sink_) : Reason::no_such_limit);
        case Input::Type::new_rules: game_.play_by({}); break;
        case Input::Type::end: break;
        }
        return std::nullopt;
    }

    Fault give(std::string_view name, int count) {
        const auto booster = find_booster(game_.boosters(), name);
        if (Fault fault = refusal(booster ? game_.give(*booster, count) : Reason::unknown_booster)) return fault;
        std::int64_t& credit = credit_[static_cast<std::size_t>(*booster)];
        credit -= count;
        return credit < 0 && !terms_.any_boosters ? "takes more boosters than the player is allowed" : Fault{};
    }

    G& game_;
    const Terms& terms_;
    SinkRef sink_;
    /// How many more of each booster may be given.
    std::vector<std::int64_t> credit_;
    std::int64_t steps_run_ = 0;
};

} // namespace detail

/// Plays a replay from the start of `game`, and returns the game at its end if every hash and claim is true.
///
/// Make `game` from the level, settings and seed that you expect: the replay's own are only compared with it.
/// The sink gets the events of the whole game.
template <Playable G, EventSink Sink = NoEvents>
Result<G, Divergence> verify(const Replay& replay, G game, const Terms& terms = {}, Sink&& sink = {}) {
    const auto fail = [](std::string cause) { return Divergence{std::nullopt, std::move(cause)}; };
    if (auto cause = misfit(replay.game, identity_of(game))) return fail(std::move(*cause));
    if (replay.settings.seed != game.settings().seed)
        return fail("it was played with the seed " + std::to_string(replay.settings.seed.value) + ", not " +
                    std::to_string(game.settings().seed.value));
    if (replay.settings != game.settings())
        return fail(detail::join({"it was played with other colours, limits or options: see ",
                                  detail::other_setting(replay.settings, game.settings())}));

    detail::Playback<G> playback{game, terms, sink};
    if (auto fault = playback.start(replay)) return fail(std::move(*fault));
    for (std::size_t i = 0; i < replay.inputs.size(); ++i)
        if (const auto fault = playback.play(replay.inputs[i]))
            return Divergence{i, detail::join({"[", to_string(replay.inputs[i]), "] ", *fault}),
                              playback.has_given_up()};
    game.play_by({});

    if (replay.score != game.score())
        return fail("it claims " + std::to_string(replay.score) + " points, but scores " +
                    std::to_string(game.score()));
    const auto name = [](Outcome outcome) { return std::string{outcome_names[static_cast<std::size_t>(outcome)]}; };
    if (replay.outcome != game.outcome())
        return fail("it claims the outcome " + name(replay.outcome) + ", but is " + name(game.outcome()));
    return game;
}

} // namespace match3

#include <match3/restore_macros.inc>
