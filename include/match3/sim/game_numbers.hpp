#pragma once

#include <match3/core/random.hpp>
#include <match3/sim/histogram.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace match3 {

/// Game numbers lie below this, which keeps every sum in a tally far from overflow.
inline constexpr GameCount max_games = 1'000'000'000'000;

/// `count` game numbers from `first`.
struct GameRange {
    GameCount first = 0;
    GameCount count = 0;

    [[nodiscard]] constexpr GameCount end() const { return first + count; }
    [[nodiscard]] constexpr bool is_valid() const { return first >= 0 && count >= 0 && count <= max_games - first; }
    /// One of `parts` nearly equal slices, counted from 0.
    [[nodiscard]] constexpr GameRange part(int index, int parts) const {
        const auto start = [&](GameCount i) { return count / parts * i + (std::min)(i, count % parts); };
        return {first + start(index), start(GameCount{index} + 1) - start(index)};
    }
    friend constexpr bool operator==(GameRange, GameRange) = default;
};

/// The chance of one game of a run. It depends on nothing but the run's seed and the game's number.
struct GameSeeds {
    /// Start the level with this to meet the same deal.
    Seed game{};
    Seed bot{};

    [[nodiscard]] static constexpr GameSeeds of(Seed run, GameCount number) {
        // Mixing first keeps the games of neighbouring run seeds apart.
        Random random{Seed{Random{run}.next() + static_cast<std::uint64_t>(number)}};
        return {Seed{random.next()}, Seed{random.next()}};
    }
};

/// A set of game numbers, as rising ranges that do not touch.
class GameNumbers {
public:
    GameNumbers() = default;
    explicit GameNumbers(GameRange range) {
        if (range.count > 0) ranges_.push_back(range);
    }

    [[nodiscard]] const std::vector<GameRange>& ranges() const { return ranges_; }
    [[nodiscard]] GameCount size() const {
        GameCount sum = 0;
        for (const GameRange range : ranges_) sum += range.count;
        return sum;
    }

    /// False, with nothing changed, if a number is in both.
    [[nodiscard]] bool merge(const GameNumbers& other) {
        std::vector<GameRange> all(ranges_.size() + other.ranges_.size());
        std::merge(ranges_.begin(), ranges_.end(), other.ranges_.begin(), other.ranges_.end(), all.begin(),
                   [](GameRange a, GameRange b) { return a.first < b.first; });
        std::vector<GameRange> joined;
        for (const GameRange range : all) {
            if (joined.empty() || joined.back().end() < range.first)
                joined.push_back(range);
            else if (joined.back().end() == range.first)
                joined.back().count += range.count;
            else
                return false;
        }
        ranges_ = std::move(joined);
        return true;
    }

    friend bool operator==(const GameNumbers&, const GameNumbers&) = default;

private:
    std::vector<GameRange> ranges_;
};

} // namespace match3
