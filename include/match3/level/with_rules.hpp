#pragma once

#include <match3/core/names.hpp>
#include <match3/rules/arcade.hpp>
#include <match3/rules/classic.hpp>
#include <match3/rules/saga.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace match3 {

namespace detail {
using ReadyRules = std::tuple<Classic, Arcade, Saga>;

/// The rule sets that a caller named as template arguments, or else the three ready ones.
template <RuleSet... Rules>
using RuleChoice = std::conditional_t<sizeof...(Rules) == 0, ReadyRules, std::tuple<Rules...>>;

template <class Choice> constexpr std::array<std::string_view, 0> rule_names{};
template <RuleSet... Rules>
constexpr std::array<std::string_view, sizeof...(Rules)> rule_names<std::tuple<Rules...>>{Rules::name...};
} // namespace detail

/// Calls `visit.operator()<Rules>()` for the rule set of that name: Classic, Arcade or Saga, unless others are given.
/// Returns the result in a std::optional, or true if it has none; for an unknown name, nothing or false.
template <RuleSet... Rules, class Visit> auto with_rules(std::string_view name, Visit visit) {
    using Choice = detail::RuleChoice<Rules...>;
    using Answer = decltype(visit.template operator()<std::tuple_element_t<0, Choice>>());
    const std::optional<std::size_t> wanted = detail::find_name(name, detail::rule_names<Choice>);
    std::conditional_t<std::is_void_v<Answer>, bool, std::optional<Answer>> answer{};
    std::size_t index = 0;
    detail::for_each_type<Choice>([&]<class Candidate>() {
        if (wanted != index++) return;
        if constexpr (std::is_void_v<Answer>) {
            visit.template operator()<Candidate>();
            answer = true;
        } else {
            answer.emplace(visit.template operator()<Candidate>());
        }
    });
    return answer;
}

} // namespace match3
