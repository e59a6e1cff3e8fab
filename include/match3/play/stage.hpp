#pragma once

#include <match3/algorithm/arranger.hpp>
#include <match3/algorithm/gravity.hpp>
#include <match3/rules/shot.hpp>

#include <concepts>
#include <cstdint>

// A stage is what a game is played on. OpenStage is the bare rectangle, and has only a flow. LevelStage also has
// obstacles and goals. Those three parts take cell sets, or a bare grid to move, and answer with plain values. They
// never call the game: the steps in play/detail/steps/ ask them, and then apply, score and report the answers.
namespace match3 {

namespace detail {

/// The effort that each goal counts for at the start of a game.
inline constexpr std::int64_t whole_goal = 1 << 20;

/// How near a game is to being lost, apart from its limits.
struct Danger {
    /// In the unit of whole_goal.
    std::int64_t threat = 0;
    /// Unless it is won first, it is lost when a move next ends.
    bool is_fatal = false;
};

/// What a hit or a pop would do to obstacles: the cells in which each layer loses a point.
template <AnyCellSet Cells> struct ObstacleDamage {
    Cells covers{};
    Cells occupants{};
    Cells riders{};
    Cells floors{};
    /// Those among them that no further match of this round can damage.
    Cells worn{};
    /// The cells whose piece is in the match, but is saved by its cover.
    Cells saved{};
};

/// What a supply of obstacles knows of exits.
enum class Exits : std::uint8_t { are_minded, can_be_missed };

/// What a deal makes of a board that starts in motion: whether random pieces may match before the first move.
enum class Openings : std::uint8_t { are_calm, can_match };

/// All that a deal depends on besides its stage.
template <MatchRules Rules> struct Dealer {
    Rules rules;
    const Palette& palette;
    Random& random;
    Ties ties = Ties::go_right;
    Openings openings = Openings::are_calm;
};

/// Pieces fall down a full rectangle, and enter at its top. `contents` are the cells that are not empty.
template <AnyCellSet Cells> struct OpenFlow {
    [[nodiscard]] static constexpr Size size() { return Cells::board_size; }
    [[nodiscard]] MATCH3_INLINE static constexpr Cells cells() { return Cells::all(); }
    [[nodiscard]] MATCH3_INLINE static constexpr Cells spawners() { return Cells::row(0); }
    [[nodiscard]] MATCH3_INLINE static constexpr Position spawner_of(Position cell) { return {0, cell.column}; }
    [[nodiscard]] MATCH3_INLINE static constexpr Cells fillable(const Cells& contents) { return ~contents; }
    [[nodiscard]] MATCH3_INLINE static constexpr bool can_move(const Cells& contents) { return (~contents).any(); }

    template <AnyGrid G> MATCH3_INLINE static constexpr Falls<Cells> drop(G& grid, const Cells& /*loose*/) {
        return apply_gravity(grid);
    }
};

/// How things move: level/flow/flow.hpp describes each member.
template <class T, class Cells>
concept FlowPart =
    requires(const T& flow, Cells cells, Position cell, Grid<Cells::board_size.rows, Cells::board_size.columns> grid) {
        { flow.size() } -> std::same_as<Size>;
        { flow.cells() | flow.spawners() | flow.fillable(cells) } -> std::same_as<Cells>;
        { flow.spawner_of(cell) } -> std::same_as<Position>;
        { flow.can_move(cells) } -> std::same_as<bool>;
        { flow.drop(grid, cells) } -> std::same_as<Falls<Cells>>;
    };

/// What lies in the cells besides pieces: see level/obstacles/obstacles.hpp.
template <class T, class Cells>
concept ObstaclesPart =
    requires(T& obstacles, const T& seen, Cells cells, Position cell, ObstacleDamage<Cells> damage) {
        { seen.locks() } -> std::same_as<CellLocks<Cells>>;
        { seen.damage_by_match(cells) } -> std::same_as<ObstacleDamage<Cells>>;
        { seen.damage_by_effect(cells, cells, HitKind::effect) } -> std::same_as<ObstacleDamage<Cells>>;
        { seen.damage_by_pop(cells, Cause::match) } -> std::same_as<ObstacleDamage<Cells>>;
        { obstacles.hit(Layer::floor, cell) } -> std::same_as<PlacedObstacle>;
        obstacles.note(damage);
    };

/// What wins: see level/goals/goals.hpp for the counts, and standing.hpp beside it for what they mean.
template <class T>
concept HasGoals = requires(T& stage, const T& seen, Score score) {
    stage.goals.credit_obstacle(ObstacleId{});
    { seen.standing(score).remaining(0) } -> std::same_as<std::int64_t>;
    { seen.standing(score).are_met() } -> std::same_as<bool>;
};

/// Whether it is a level decides how ties are broken. A deal fills an empty grid, and is false if no move can exist.
template <class T>
concept Deals = requires(T& stage, Grid<T::Cells::board_size.rows, T::Cells::board_size.columns>& grid,
                         const Dealer<ClassicMatching>& dealer) {
    { stage.is_level() } -> std::same_as<bool>;
    { stage.deal(grid, dealer) } -> std::same_as<bool>;
};

template <class T>
concept HasParts = requires(const T& stage) { stage.obstacles; };

} // namespace detail

template <int Rows, int Cols> struct OpenStage {
    using Cells = CellSet<Rows, Cols>;

    static constexpr detail::OpenFlow<Cells> flow{};

    [[nodiscard]] static constexpr bool is_level() { return false; }

    template <AnyGrid G, MatchRules Rules> static constexpr bool deal(G& grid, const detail::Dealer<Rules>& dealer) {
        return detail::Arranger<Rules, G>{grid, Cells::all(), {}, dealer.palette, dealer.random}.recolour_playable();
    }
};

template <class T>
concept Stage =
    std::copyable<T> && detail::FlowPart<decltype(T::flow), typename T::Cells> && detail::Deals<T> &&
    (!detail::HasParts<T> || (detail::ObstaclesPart<decltype(T::obstacles), typename T::Cells> && detail::HasGoals<T>));

} // namespace match3
