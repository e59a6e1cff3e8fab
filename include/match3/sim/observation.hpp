#pragma once

#include <match3/level/level_game.hpp>
#include <match3/sim/action_space.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace match3 {

/// The planes of an observation. Obstacles are described by what they do, so that a plane means the same in
/// every level, whatever types it defines. Later releases only add planes at the end.
enum class Feature : std::uint8_t { // NOLINT(readability-enum-initial-value): the first two start runs of planes
    /// One plane for each colour from 1, then one for each kind of special from Kind::blast.
    first_colour = 0,
    first_special = max_colours,
    /// A special that will fire again.
    lit = first_special + special_kinds,
    /// Neither gap nor wall.
    open,
    wall,
    spawner,
    exit,
    /// These four hold hit points, or a countdown's moves. All others hold 0 or 1.
    floor,
    occupant,
    rider,
    cover,
    /// What is in the cell cannot be swapped.
    held,
    /// The piece does not match.
    caged,
    /// An obstacle that no match damages.
    match_proof,
    stops_lines,
    spreads,
    leaves_by_exit,
    /// An obstacle or piece that an unmet goal asks for.
    wanted,
};
inline constexpr int feature_count = static_cast<int>(Feature::wanted) + 1;

/// How many numbers write_planes() writes for a board of that size.
[[nodiscard]] constexpr std::size_t observation_size(Size board) {
    return static_cast<std::size_t>(feature_count) * static_cast<std::size_t>(board.rows * board.columns);
}

/// Where the obstacles or pieces lie that a goal asks for. Nowhere if it is met, is for points, or does not exist.
template <AnyLevelGame G> [[nodiscard]] typename G::Cells goal_cells(const G& game, int goal) {
    using Type = Blueprint::Goal::Type;
    if (remaining(game, goal) == 0) return {};
    const Blueprint::Goal& wanted = game.stage().level().goals[static_cast<std::size_t>(goal)];
    if (wanted.type == Type::score) return {};
    return wanted.type == Type::collect_colour ? game.grid().of(wanted.colour)
                                               : game.stage().obstacles().of_type(wanted.obstacle);
}

namespace detail {

/// Calls `put(feature, cells, value)` for what a level adds to a board.
template <AnyLevelGame G, class Put> void observe_level(const G& game, Put put) {
    using Cells = typename G::Cells;
    const Blueprint& level = game.stage().level();
    const auto& obstacles = game.stage().obstacles();
    for (const Position cell : Cells::rectangle({0, 0}, {level.size.rows - 1, level.size.columns - 1})) {
        if (level[cell].tile == Tile::wall) put(Feature::wall, Cells::of(cell), 1);
        if (level[cell].spawner) put(Feature::spawner, Cells::of(cell), 1);
        if (level[cell].exit) put(Feature::exit, Cells::of(cell), 1);
    }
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
    put(Feature::lit, game.table().fuses.lit(), 1);
    put(Feature::open, game.stage().cells(), 1);
    put(Feature::held, game.table().restraints().held, 1);
    if constexpr (AnyLevelGame<G>)
        detail::observe_level(game, put);
    else
        put(Feature::spawner, G::Cells::row(0), 1);
    return true;
}

} // namespace match3
