#pragma once

// For the one file that gives DynamicGame a rule set of your own. That file compiles the engine for it.

#include <match3/hide_macros.inc>

#include <match3/dynamic/engine_of.hpp>
#include <match3/levels.hpp>

namespace match3 {

/// From now on a level, save or replay can name these rules, and so can DynamicGame::create(). It is refused if another
/// rule set has the name. Call it before other threads use DynamicGame; at namespace scope, it runs before main():
///
///     const match3::Status registered = match3::register_rule_set<MyRules>();
template <RuleSet Rules> Status register_rule_set() {
    static_assert(Rules::name != Classic::name && Rules::name != Arcade::name && Rules::name != Saga::name,
                  "give the rule set a name of its own: `static constexpr std::string_view name = \"mine\";`");
    const auto maker_for = []<std::size_t Capacity>() { return &detail::make_engine<Capacity, Rules>; };
    return detail::add_rule_set(detail::RuleFacts::of<Rules>(), detail::for_each_capacity(maker_for));
}

} // namespace match3

#include <match3/restore_macros.inc>
