#pragma once

#include <match3/dynamic.hpp>
#include <match3/dynamic/registry.hpp>
#include <match3/level/compile.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The rule sets that a DynamicGame can play, and the choice of an engine.
// NOLINTBEGIN(misc-definitions-in-headers): one file of a program includes it
namespace match3 {

namespace detail {

struct Registry {
    std::vector<RuleFacts> facts;
    /// For each of those.
    std::vector<EngineMakers> makers;
};

Registry& registry() {
    static Registry known = [] {
        Registry ready{{facts_of<ReadyRules>.begin(), facts_of<ReadyRules>.end()}, {}};
        for (std::size_t i = 0; i < ready.facts.size(); ++i)
            ready.makers.push_back(
                for_each_capacity([&]<std::size_t Capacity>() { return ready_makers<Capacity>()[i]; }));
        return ready;
    }();
    return known;
}

Status add_rule_set(const RuleFacts& facts, const EngineMakers& makers) {
    if (find_name(facts.name, rule_set_names())) return Reason::name_taken;
    registry().facts.push_back(facts);
    registry().makers.push_back(makers);
    return {};
}

/// Starts on the smallest grid that the blueprint fits. It names a known rule set.
Result<AnyEngine> start_engine(const Blueprint& level, const Settings& settings, Start start = Start::dealt) {
    std::size_t rules = 0;
    while (registry().facts[rules].name != level.rules) ++rules;
    std::size_t capacity = 0;
    while (!capacities[capacity].contains({level.size.rows - 1, level.size.columns - 1})) ++capacity;
    Result<std::unique_ptr<Engine>> engine = registry().makers[rules][capacity](level, settings, start);
    if (!engine) return engine.error();
    return AnyEngine{std::move(*engine)};
}

/// A game without a level. The rules are known, and the size is within the largest.
Result<AnyEngine> start_plain(std::string_view rules, Size size, const Settings& settings, Start start = Start::dealt) {
    const Result<Palette> palette = Palette::create(settings.colours);
    if (!palette) return palette.error();
    Blueprint bare{.size = size, .palette = *palette, .limit = settings.limit, .rules = std::string{rules}};
    bare.cells.assign(size.index_of({size.rows, 0}), {.dealt = true});
    add_default_spawners(bare);
    return start_engine(bare, settings, start);
}

} // namespace detail

std::vector<std::string_view> rule_set_names() {
    std::vector<std::string_view> names;
    for (const detail::RuleFacts& rules : detail::registry().facts) names.push_back(rules.name);
    return names;
}

} // namespace match3
// NOLINTEND(misc-definitions-in-headers)
