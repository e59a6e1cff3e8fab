#pragma once

#include <match3/board/notation.hpp>
#include <match3/events/mirror.hpp>
#include <match3/play/game.hpp>
#include <match3/play/state/field_hashes.hpp>
#include <match3/play/state/state_fields.hpp>

#include <cstddef>
#include <optional>
#include <string>

// For tests: says in words how a game differs from another, or from its mirror.
namespace match3 {
namespace detail {

inline std::string name_of(Position cell) {
    return '(' + std::to_string(cell.row) + "," + std::to_string(cell.column) + ")";
}
inline std::string name_of(Action action) {
    return action.is_tap() ? "tap " + name_of(action.from) : "swap " + name_of(action.from) + " " + name_of(action.to);
}

/// The obstacles of a cell, as a Mirror holds them; none on a stage that has no obstacles.
template <AnyGame G> Mirror::Cell obstacles_in([[maybe_unused]] const G& game, [[maybe_unused]] Position at) {
    Mirror::Cell cell;
    if constexpr (requires { game.stage().obstacle(at, Layer::floor); }) {
        const PlacedObstacle rider = game.stage().obstacle(at, Layer::rider);
        cell.obstacle = rider ? rider : game.stage().obstacle(at, Layer::occupant);
        cell.floor = game.stage().obstacle(at, Layer::floor);
        cell.cover = game.stage().obstacle(at, Layer::cover);
    }
    return cell;
}

inline bool same_obstacles(const Mirror::Cell& a, const Mirror::Cell& b) {
    return a.obstacle == b.obstacle && a.floor == b.floor && a.cover == b.cover;
}

} // namespace detail

/// The first field in which two games of one level or size differ, if any does, by its name in a save.
template <AnyGame G> [[nodiscard]] std::optional<std::string> difference(const G& a, const G& b) {
    const auto fields_of = [](const G& game) {
        detail::FieldHashes::List list;
        detail::list_state(game.state(), detail::FieldHashes{list});
        return list;
    };
    const auto in_a = fields_of(a);
    const auto in_b = fields_of(b);
    for (std::size_t i = 0; i < in_a.size() && i < in_b.size(); ++i)
        if (in_a[i] != in_b[i]) return in_a[i].first;
    if (in_a.size() != in_b.size()) return "the number of fields";
    return std::nullopt;
}

/// The first way in which the board that a host built from events differs from the game's, if it does.
template <AnyGame G> [[nodiscard]] std::optional<std::string> difference(const Mirror& mirror, const G& game) {
    if (!mirror.is_consistent()) return "an event does not fit the board that the earlier ones built";
    if (mirror.size() != game.size()) return "the events give another size";
    const auto lit = game.state().board.delayed.spent();
    for (const Position at : G::Cells::rectangle({0, 0}, {game.size().rows - 1, game.size().columns - 1})) {
        const Mirror::Cell shown = mirror[at];
        if (shown.piece != game.grid()[at])
            return "the events put " + to_string(shown.piece) + " at " + detail::name_of(at) + ", which holds " +
                   to_string(game.grid()[at]);
        if (shown.lit != lit.contains(at)) return "the events are wrong on whether " + detail::name_of(at) + " is lit";
        if (!detail::same_obstacles(shown, detail::obstacles_in(game, at)))
            return "the events give other obstacles at " + detail::name_of(at);
    }
    return std::nullopt;
}

} // namespace match3
