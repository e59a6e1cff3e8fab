#pragma once

#include <match3/rules/booster_info.hpp>
#include <match3/rules/scoring.hpp>
#include <match3/specials/placement.hpp>

#include <bit>
#include <concepts>
#include <tuple>

namespace match3 {

/// An item from the inventory.
///
///     static constexpr std::string_view name;
///     static constexpr Aim aim;
///     static constexpr Status check(const auto& game, Action aim);   // why it would do nothing, if so
///     static constexpr void fire(auto& use);                         // see BoosterUse
///
/// Optional: `static constexpr Outcome averts`, a loss from which it lets the game go on.
template <class T>
concept Booster =
    detail::HasName<T> && detail::HasFire<T> && requires(const T& policy, const detail::SampleShot& game, Action aim) {
        { T::aim } -> std::convertible_to<Aim>;
        { policy.check(game, aim) } -> std::same_as<Status>;
    };

/// The policies of a game. Derive from Classic, Arcade or Saga and replace some. The order of the specials is both
/// their priority and the order in which they fire.
template <class T>
concept RuleSet = MatchRules<T> && detail::HasName<T> && Scoring<typename T::Scoring> &&
                  Placement<typename T::Placement> && requires {
                      typename T::Specials;
                      typename T::Combos;
                      typename T::Boosters;
                  };

/// The grid that a rule set needs.
template <int Rows, int Cols, MatchRules Rules>
using GridFor = Grid<Rows, Cols, detail::triggers<Rules>.coloured.empty() ? Pieces::plain : Pieces::coloured_specials>;

/// Whether a piece can be on the board under these rules.
template <RuleSet Rules> [[nodiscard]] constexpr bool has_piece(Piece piece) {
    return detail::triggers<Rules>.include(piece);
}

namespace detail {

template <class T> constexpr void check_booster() {
    static_assert(Booster<T>, "a booster needs `name`, `aim`, `static Status check(const auto& game, Action aim)` and "
                              "`static void fire(auto& use)`");
}

template <class... Specials, class... Combos, class... Boosters>
constexpr bool check_policies(std::tuple<Specials...>* /*specials*/, std::tuple<Combos...>* /*combos*/,
                              std::tuple<Boosters...>* /*boosters*/) {
    (check_special<Specials>(), ...);
    (check_combo<Combos>(), ...);
    (check_booster<Boosters>(), ...);
    static_assert(std::popcount(Kinds{Specials::kind...}.bits) == sizeof...(Specials),
                  "two specials of a rule set have the same `kind`");
    return true;
}

template <RuleSet Rules>
constexpr bool policies_fit =
    check_policies(static_cast<typename Rules::Specials*>(nullptr), static_cast<typename Rules::Combos*>(nullptr),
                   static_cast<typename Rules::Boosters*>(nullptr));

} // namespace detail
} // namespace match3
