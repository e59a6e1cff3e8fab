#pragma once

#include <match3/core/problems.hpp>
#include <match3/level/recording/replay.hpp>
#include <match3/level/recording/stored_level.hpp>
#include <match3/play/game.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace match3 {

namespace detail {

constexpr void list_scoring(const Scoring auto& points, const HashFields& fields) {
    constexpr Cascade sample{3, 2};
    fields.number("match", points.match(sample));
    fields.number("matched_cell", points.matched_cell(sample));
    fields.number("match_pop", points.pop(Cause::match));
    fields.number("action_pop", points.pop(Cause::action));
    fields.number("effect_pop", points.pop(Cause::effect));
    for (std::size_t kind = 1; kind < stored_kind_names.size(); ++kind)
        fields.number(stored_kind_names[kind], points.special_made(static_cast<Kind>(kind)));
    fields.number("combo", points.combo());
    fields.number("obstacle_hit", points.obstacle_hit());
    fields.number("obstacle_collected", points.obstacle_collected());
    fields.number("unused_move", points.unused_move());
}

/// Tells apart rule sets that were derived from another and kept its name. Boosters are stored by name, so a
/// rule set can gain some and still read its files.
template <RuleSet Rules> constexpr Hash rules_hash(const Policies<Rules>& policies) {
    Hash hash;
    const HashFields fields{hash};
    fields.flag("specials_match", Rules::specials_match);
    fields.flag("squares_match", Rules::squares_match);
    std::size_t place = 0;
    for_each_type<typename Rules::Specials>([&]<class S>() {
        const HashFields special = fields.item("specials", place++, 0);
        special.choice("kind", S::kind);
        special.flag("fires_on_tap", fires_on_tap<S>);
        special.flag("fires_on_swap", fires_on_swap<S>);
        special.flag("keeps_colour", keeps_colour<S>);
        special.flag("fires_again", FiresAgain<S>);
    });
    for_each_type<typename Rules::Combos>([&]<class C>() {
        const HashFields combo = fields.item("combos", place++, 0);
        combo.text("name", C::name);
        combo.number("first", C::first.bits);
        combo.number("second", C::second.bits);
        combo.flag("fires_again", FiresAgain<C>);
    });
    list_scoring(policies.template get<typename Rules::Scoring>(), fields.group("scoring"));
    return hash;
}

template <RuleSet Rules> constexpr Hash policies_hash(const Policies<Rules>& policies) {
    Hash hash;
    const HashFields fields{hash};
    if constexpr (HasName<typename Rules::Placement>) fields.text("placement", Rules::Placement::name);
    std::size_t place = 0;
    for_each_type<typename Rules::Specials>([&]<class S>() {
        [[maybe_unused]] const HashFields special = fields.item("specials", place++, 0);
        if constexpr (HasName<S>) special.text("name", S::name);
    });
    for_each_type<typename Rules::Combos>(
        [&]<class C>() { fields.item("combos", place++, 0).flag("keeps_partner", keeps_partner<C>); });
    policies.for_each_with_data([&]<class Policy>(const Policy& policy) {
        const HashFields data = fields.item("data", place++, 0);
        Stored<Policy>::setup(policy, data);
    });
    return hash;
}

/// Both hashes, which are constants unless a policy holds data.
template <RuleSet Rules> constexpr std::pair<Hash, Hash> hashes_of([[maybe_unused]] const Policies<Rules>& policies) {
    if constexpr (std::is_empty_v<Policies<Rules>> &&
                  requires { std::integral_constant<std::uint64_t, rules_hash<Rules>({}).value>{}; }) {
        constexpr std::pair<Hash, Hash> fixed{rules_hash<Rules>({}), policies_hash<Rules>({})};
        return fixed;
    } else {
        return {rules_hash(policies), policies_hash(policies)};
    }
}

inline std::string size_in_words(Size size) {
    return std::to_string(size.rows) + " rows and " + std::to_string(size.columns) + " columns";
}
inline std::string level_in_words(const Identity& game) {
    return game.level ? "the level " + in_quotes(*game.level) : "a game without a level";
}

} // namespace detail

template <AnyGame G> [[nodiscard]] Identity identity_of(const G& game) {
    const auto& board = game.state().board;
    const auto [rules, policies] = detail::hashes_of(board.policies);
    Identity identity{
        .rules = std::string{G::Rules::name}, .rules_hash = rules, .size = game.size(), .policies_hash = policies};
    if constexpr (requires { board.stage.level(); })
        if (board.stage.is_level()) identity.level = board.stage.level().name;

    const detail::HashFields fields{identity.setup_hash};
    for (int colour = 1; colour <= max_colours; ++colour)
        fields.item("colours", static_cast<std::size_t>(colour), 0)
            .number("weight", board.palette.weight(nth_colour(colour)));
    Stored<decltype(board.source)>::setup(board.source, fields);
    Stored<decltype(board.stage)>::setup(board.stage, fields);
    return identity;
}

/// Why what was stored for one game does not fit another, if it does not.
[[nodiscard]] inline std::optional<std::string> misfit(const Identity& stored, const Identity& game) {
    if (stored.rules != game.rules)
        return "it is for the rule set " + detail::in_quotes(stored.rules) + ", not " + detail::in_quotes(game.rules);
    if (stored.rules_hash != game.rules_hash || (stored.policies_hash && stored.policies_hash != game.policies_hash))
        return "it is for another rule set called " + detail::in_quotes(game.rules) +
               ": the specials, combos, placement or scoring differ";
    if (stored.setup_hash != game.setup_hash && stored.level != game.level)
        return "it is for " + detail::level_in_words(stored) + ", not " + detail::level_in_words(game);
    if (stored.setup_hash != game.setup_hash)
        return game.level ? "it is for another version of " + detail::level_in_words(game)
                          : "it is for a game with another script or other colour weights";
    if (stored.size != game.size)
        return "it is for a board of " + detail::size_in_words(stored.size) + ", not " +
               detail::size_in_words(game.size);
    return std::nullopt;
}

} // namespace match3
