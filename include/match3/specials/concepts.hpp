#pragma once

#include <match3/algorithm/matches.hpp>
#include <match3/board/piece.hpp>

#include <concepts>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace match3 {

namespace detail {
using SampleCells = CellSet<9, 7>;
using SampleMatches = Matches<SampleCells, true>;
/// Stands in for a Shot, so that a signature can be checked before there is a game.
struct SampleShot {};

template <class T>
concept HasKind = requires { requires std::same_as<decltype(T::kind), const Kind> && T::kind != Kind::common; };
template <class T>
concept HasSites = requires(const T& policy, const SampleMatches& matches) {
    { policy.sites(matches) } -> std::same_as<SampleCells>;
};
template <class T>
concept HasFire = requires(const T& policy, SampleShot& shot) { policy.fire(shot); };
template <class T>
concept HasPair = requires {
    requires std::same_as<decltype(T::first), const Kinds> && std::same_as<decltype(T::second), const Kinds>;
};
template <class T>
concept HasName = requires { requires std::convertible_to<decltype(T::name), std::string_view>; };

/// A special or combo whose piece stays on the board, lit, and fires once more after it has fallen.
template <class T>
concept FiresAgain = requires(const T& policy, SampleShot& shot) { policy.fire_again(shot); };

template <class C> constexpr bool keeps_partner = requires { requires C::keeps_partner; };
} // namespace detail

/// A special piece: where the matches of a board make it, and what it does when it fires.
///
///     static constexpr Kind kind;
///     static constexpr auto sites(const auto& matches);      // the cells in which it appears
///     static constexpr void fire(auto& shot);                // see Shot
///
/// Optional: `made_from(matches)`, the cells that pop to make it (by default the matches through its sites);
/// `fire_again(shot)`; the flags `fires_on_tap`, `fires_on_swap` (true) and `keeps_colour` (false); and a `name`, by
/// which saves and replays tell it from another special of its kind.
template <class T>
concept Special = detail::HasKind<T> && detail::HasSites<T> && detail::HasFire<T>;

/// What two specials do when they are swapped together.
///
///     static constexpr std::string_view name;
///     static constexpr Kinds first, second;                  // shot.piece() is of `first`, shot.partner() of `second`
///     static constexpr void fire(auto& shot);
///
/// Optional: `fire_again(shot)`, and `keeps_partner` (false), which leaves the second piece for the effect to hit.
template <class T>
concept Combo = detail::HasName<T> && detail::HasPair<T> && detail::HasFire<T>;

/// A tuple of policies with more in front. The first combo that fits a pair is the one that fires, so this both
/// adds and replaces.
template <class Tuple, class... More>
using Prepend = decltype(std::tuple_cat(std::declval<std::tuple<More...>>(), std::declval<Tuple>()));

template <class Tuple, class... More>
using Append = decltype(std::tuple_cat(std::declval<Tuple>(), std::declval<std::tuple<More...>>()));

namespace detail {

/// Says in words what a special lacks, where the concept would only say that it does not fit.
template <class T> constexpr void check_special() {
    static_assert(HasKind<T>, "a special needs `static constexpr match3::Kind kind`, and not Kind::common");
    static_assert(HasSites<T>, "a special needs `static auto sites(const auto& matches)`, which returns a cell set");
    static_assert(HasFire<T>, "a special needs `static void fire(auto& shot)`");
}

template <class T> constexpr void check_combo() {
    static_assert(HasName<T>, "a combo needs `static constexpr std::string_view name`");
    static_assert(HasPair<T>, "a combo needs `static constexpr match3::Kinds first` and `second`");
    static_assert(HasFire<T>, "a combo needs `static void fire(auto& shot)`");
}

} // namespace detail
} // namespace match3
