#pragma once

#include <match3/rules/rule_set.hpp>

#include <tuple>
#include <type_traits>
#include <utility>

namespace match3 {

namespace detail {

/// Has a member for each of these types that holds data.
template <class... Types> struct Holder {};
template <class First, class... Rest> struct Holder<First, Rest...> : Holder<Rest...> {
    First held{};
};
template <class First, class... Rest>
    requires std::is_empty_v<First>
struct Holder<First, Rest...> : Holder<Rest...> {};

template <class Wanted, class... Rest> constexpr Wanted& held_in(Holder<Wanted, Rest...>& holder) {
    return holder.held;
}
template <class Wanted, class... Rest> constexpr const Wanted& held_in(const Holder<Wanted, Rest...>& holder) {
    return holder.held;
}

template <class Rules, class... Specials, class... Combos, class... Boosters>
Holder<typename Rules::Scoring, typename Rules::Placement, Specials..., Combos..., Boosters...>
holder_of(std::tuple<Specials...>*, std::tuple<Combos...>*, std::tuple<Boosters...>*);

template <class Rules>
using PolicyHolder =
    decltype(holder_of<Rules>(std::declval<typename Rules::Specials*>(), std::declval<typename Rules::Combos*>(),
                              std::declval<typename Rules::Boosters*>()));

template <class Empty> inline constexpr Empty empty_policy{};

} // namespace detail

/// The policies of a rule set as a value, through which a game calls them. It is empty unless one of them holds data.
template <RuleSet Rules> class Policies : detail::PolicyHolder<Rules> {
    using Holder = detail::PolicyHolder<Rules>;

public:
    /// The rule set's scoring or placement, or one of its specials, combos or boosters.
    template <class Policy> [[nodiscard]] MATCH3_INLINE constexpr const Policy& get() const {
        if constexpr (std::is_empty_v<Policy>)
            return detail::empty_policy<Policy>;
        else
            return detail::held_in<Policy>(static_cast<const Holder&>(*this));
    }

    template <class Policy>
        requires(!std::is_empty_v<Policy>)
    constexpr void set(const Policy& policy) {
        detail::held_in<Policy>(static_cast<Holder&>(*this)) = policy;
    }

    /// Calls `visit(policy)` for each that holds data.
    template <class Visit> constexpr void for_each_with_data(Visit visit) const {
        [&]<class... All>(const detail::Holder<All...>* /*types*/) {
            detail::for_each_type<std::tuple<All...>>([&]<class Policy>() {
                if constexpr (!std::is_empty_v<Policy>) visit(get<Policy>());
            });
        }(static_cast<const Holder*>(this));
    }
};

} // namespace match3
