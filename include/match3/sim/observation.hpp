#pragma once

#include <match3/level/level_game.hpp>
#include <match3/play/playable.hpp>
#include <match3/sim/action_space.hpp>
#include <match3/sim/features.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>

namespace match3 {

/// Where the obstacles or pieces lie that a goal asks for. Nowhere if it is met, is for points, or does not exist.
template <AnyLevelGame G> [[nodiscard]] typename G::Cells goal_cells(const G& game, int goal) {
    if (remaining(game, goal) == 0) return {};
    return game.state().board.goals().wanted(static_cast<std::size_t>(goal), game.grid());
}

/// A run of numbers that the caller owns: a span, an array or a vector of any arithmetic type.
template <class T>
concept NumberBuffer = requires(T& buffer) {
    requires std::is_arithmetic_v<typename decltype(std::span{buffer})::value_type>;
    std::span{buffer}[0] = {};
};

/// Writes 1 at the id of each action that the game would accept, both ways of a swap included, and 0 elsewhere.
/// False, with nothing written, unless the buffer has exactly `ActionSpace{game.size()}.size()` elements.
template <Playable G, NumberBuffer Buffer>
[[nodiscard]] constexpr bool write_action_mask(const G& game, Buffer&& buffer) {
    const std::span mask{buffer};
    using Number = typename decltype(mask)::value_type;
    const ActionSpace space{game.size()};
    if (mask.size() != static_cast<std::size_t>(space.size())) return false;
    std::fill(mask.begin(), mask.end(), Number{0});
    for (const Action action : game.legal_actions())
        for (const Action way : {action, detail::reversed(action)})
            if (const std::optional<int> id = space.id(way)) mask[static_cast<std::size_t>(*id)] = Number{1};
    return true;
}

namespace detail {

/// Calls `put(feature, cells, value)` for what a level adds to a board.
template <AnyLevelGame G, class Put> void observe_level(const G& game, Put put) {
    using Cells = typename G::Cells;
    const Blueprint& level = game.stage().level();
    const auto& obstacles = game.stage().obstacles;
    put(Feature::wall, cells_where<Cells>(level, [](const Blueprint::Cell& cell) { return cell.tile == Tile::wall; }),
        1);
    put(Feature::exit, game.stage().flow.exits(), 1);
    for (std::size_t id = 0; id < level.obstacles.size(); ++id) {
        const Obstacle& type = level.obstacles[id];
        const Cells cells = obstacles.of_type(static_cast<ObstacleId>(id));
        const auto layer = static_cast<Feature>(static_cast<int>(Feature::floor) + static_cast<int>(type.layer));
        for (const Position cell : cells) put(layer, Cells::of(cell), obstacles.in(type.layer)[cell].hits);
        if (type.layer != Layer::rider && !type.damaged_by.match && !type.damaged_by.beside)
            put(Feature::match_proof, cells, 1);
        if (type.stops_lines) put(Feature::stops_lines, cells, 1);
        if (type.spreads) put(Feature::spreads, cells, 1);
        if (type.exits) put(Feature::leaves_by_exit, cells, 1);
    }
    put(Feature::caged, obstacles.cages(), 1);
    for (int goal = 0; goal < static_cast<int>(level.goals.size()); ++goal)
        put(Feature::wanted, goal_cells(game, goal), 1);
}

} // namespace detail

/// Writes the board as `[feature][row][column]`, without padding. False, with nothing written, unless the buffer
/// has exactly `observation_size(game.size())` elements. A value too large for the buffer's type is clamped.
template <AnyGame G, NumberBuffer Buffer> [[nodiscard]] bool write_planes(const G& game, Buffer&& buffer) {
    const std::span planes{buffer};
    using Number = typename decltype(planes)::value_type;
    const Size size = game.size();
    if (planes.size() != observation_size(size)) return false;
    std::fill(planes.begin(), planes.end(), Number{0});

    const auto put = [&](Feature feature, const typename G::Cells& cells, int value) {
        constexpr auto largest = (std::numeric_limits<Number>::max)();
        const Number number =
            static_cast<double>(value) < static_cast<double>(largest) ? static_cast<Number>(value) : largest;
        for (const Position cell : cells) {
            const int index = (static_cast<int>(feature) * size.rows + cell.row) * size.columns + cell.column;
            planes[static_cast<std::size_t>(index)] = number;
        }
    };
    for (int colour = 0; colour < max_colours; ++colour)
        put(static_cast<Feature>(colour), game.grid().of(nth_colour(colour + 1)), 1);
    for (int kind = 0; kind < special_kinds; ++kind)
        put(static_cast<Feature>(max_colours + kind), game.grid().of(static_cast<Kind>(kind + 1)), 1);
    put(Feature::lit, game.state().board.delayed.lit(), 1);
    put(Feature::open, game.state().board.cells(), 1);
    put(Feature::held, game.state().board.locks().held, 1);
    put(Feature::spawner, game.stage().flow.spawners(), 1);
    if constexpr (AnyLevelGame<G>) detail::observe_level(game, put);
    return true;
}

} // namespace match3
