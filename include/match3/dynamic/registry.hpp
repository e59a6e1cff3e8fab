#pragma once

#include <match3/dynamic/engine.hpp>
#include <match3/level/compile/draft.hpp>
#include <match3/level/with_rules.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <tuple>

namespace match3::detail {

/// The grids that games run on, from the smallest. A set of cells takes 2, 4 and 16 words in them, and 12×10 is as much
/// as two words hold of the usual boards.
inline constexpr std::array<Size, 3> capacities{{{12, 10}, {16, 16}, {max_side, max_side}}};

using MakeEngine = Result<std::unique_ptr<Engine>> (*)(const Blueprint& level, const Settings& settings);

/// For each capacity.
using EngineMakers = std::array<MakeEngine, capacities.size()>;

using ReadyMakers = std::array<MakeEngine, std::tuple_size_v<ReadyRules>>;

/// For each ready rule set. It is defined in engine_of.hpp, so that each capacity can be compiled on its own.
template <std::size_t Capacity> ReadyMakers ready_makers();

/// Defined with DynamicGame.
Status add_rule_set(const RuleFacts& facts, const EngineMakers& makers);

} // namespace match3::detail
