#pragma once

#include <match3/level/blueprint.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3 {

namespace detail {

inline constexpr std::string_view legend_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr const char* not_a_letter = "a key of the legend is one letter, a to z or A to Z";

} // namespace detail

/// A level as its designer wrote it, with a member for each key of the level file. It may hold anything:
/// compile() checks it.
struct Level {
    static constexpr int most_moves = 9999;
    static constexpr int most_seconds = 24 * 60 * 60;
    /// Of pieces or obstacles, in a goal or a supply.
    static constexpr int highest_count = 1'000'000;
    static constexpr Score highest_score = 1'000'000'000'000;
    static constexpr int most_custom_obstacles = 64;

    /// One text for each row from the top, with one character for each cell.
    using Picture = std::vector<std::string>;

    /// What a letter stands for: an obstacle, a piece, or a rider on that piece.
    struct Symbol {
        char letter{};
        std::string obstacle{};
        /// 1 if not given.
        std::optional<int> hits{};
        /// What a countdown has in place of hits.
        std::optional<int> moves{};
        /// In the board notation: "3", or "(2-)" for a coloured special.
        std::string piece{};

        friend bool operator==(const Symbol&, const Symbol&) = default;
    };

    struct Goal {
        using Type = Blueprint::Goal::Type;
        Type type = Type::score;
        /// Counted from 1.
        int colour = 0;
        std::string obstacle{};
        /// The score to reach, or how many to collect.
        std::int64_t count = 0;

        [[nodiscard]] static Goal score(Score points) { return {.count = points}; }
        [[nodiscard]] static Goal clear(std::string name) { return {.type = Type::clear, .obstacle = std::move(name)}; }
        [[nodiscard]] static Goal collect(Colour wanted, std::int64_t pieces) {
            return {.type = Type::collect_colour, .colour = static_cast<int>(wanted), .count = pieces};
        }
        [[nodiscard]] static Goal collect(std::string name, std::int64_t obstacles) {
            return {.type = Type::collect_obstacle, .obstacle = std::move(name), .count = obstacles};
        }
        friend bool operator==(const Goal&, const Goal&) = default;
    };

    /// Falling occupants or riders that enter with new pieces, one at a time.
    struct Supply {
        std::string obstacle{};
        std::optional<int> hits{};
        std::optional<int> moves{};
        int total = 1;
        /// None enters while this many of its type are on the board.
        int most_on_board = 1;
        /// Moves from the start to the first, and from each to the next.
        int interval = 1;

        friend bool operator==(const Supply&, const Supply&) = default;
    };

    std::string name{};
    std::string rules = "classic";
    int colours = Colours{}.count;
    /// How likely each colour is. Empty for even odds.
    std::vector<int> weights{};
    std::optional<int> moves{};
    std::optional<int> seconds{};
    Picture board{};
    Picture floor{};
    Picture cover{};
    /// 'x' marks a cell. Empty for the default: the highest cell of each column that is not a gap.
    Picture spawners{};
    /// 'x' marks a cell. Empty for the default: the lowest cell of each column that is neither gap nor wall.
    Picture exits{};
    std::vector<Symbol> legend{};
    /// The level's own types, beside the built-in ones.
    std::vector<Obstacle> obstacles{};
    /// For each column from the left, the first pieces to enter it, in the board notation with '?' for a random one.
    std::vector<std::string> refills{};
    std::vector<Supply> supplies{};
    std::vector<BoosterCount> boosters{};
    std::vector<Goal> goals{};
    std::optional<std::array<Score, 3>> stars{};

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace match3
