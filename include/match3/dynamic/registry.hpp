#pragma once

#include <match3/dynamic/engine.hpp>
#include <match3/level/compile/draft.hpp>
#include <match3/level/with_rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>
#include <utility>

namespace match3::detail {

/// The grids that games run on, from the smallest. A set of cells takes 2, 4 and 16 words in them, and 12×10 is as much
/// as two words hold of the usual boards. match3-dynamic.cmake compiles a file for each.
inline constexpr std::array<Size, 3> capacities{{{12, 10}, {16, 16}, {max_side, max_side}}};

/// An empty game is only for loading a save into, which may be of a board that no deal would give.
enum class Start : std::uint8_t { dealt, empty };

using MakeEngine = Result<std::unique_ptr<Engine>> (*)(const Blueprint& level, const Settings& settings, Start start);

/// For each capacity.
using EngineMakers = std::array<MakeEngine, capacities.size()>;

/// `maker_for.operator()<Capacity>()` for each capacity.
template <class MakerFor> EngineMakers for_each_capacity(MakerFor maker_for) {
    return [&]<std::size_t... Capacity>(std::index_sequence<Capacity...>) {
        return EngineMakers { maker_for.template operator()<Capacity>()... };
    }(std::make_index_sequence<capacities.size()>{});
}

using ReadyMakers = std::array<MakeEngine, std::tuple_size_v<ReadyRules>>;

/// For each ready rule set. It is defined in engine_of.hpp, so that each capacity can be compiled on its own.
template <std::size_t Capacity> ReadyMakers ready_makers();

/// Defined with DynamicGame.
Status add_rule_set(const RuleFacts& facts, const EngineMakers& makers);

} // namespace match3::detail
