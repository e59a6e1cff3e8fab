#pragma once

#include <match3/rules/rule_set.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>

namespace match3 {

/// The boosters of a rule set, in the order of its tuple.
template <RuleSet Rules>
constexpr auto boosters_of = [] {
    std::array<BoosterInfo, std::tuple_size_v<typename Rules::Boosters>> list{};
    std::size_t index = 0;
    detail::for_each_type<typename Rules::Boosters>([&]<class B>() {
        list[index] = {static_cast<BoosterId>(index), B::name, B::aim};
        if constexpr (requires { B::averts; }) list[index].averts = B::averts;
        ++index;
    });
    return list;
}();

template <RuleSet Rules> [[nodiscard]] constexpr std::optional<BoosterId> find_booster(std::string_view name) {
    return find_booster(boosters_of<Rules>, name);
}

template <RuleSet Rules, Booster B>
constexpr BoosterId booster_id = [] {
    constexpr std::optional<BoosterId> id = find_booster<Rules>(B::name);
    static_assert(id.has_value(),
                  "add the booster to the rule set: `using Boosters = Append<StandardBoosters, Mine>;`");
    return id.value_or(BoosterId{});
}();

} // namespace match3
