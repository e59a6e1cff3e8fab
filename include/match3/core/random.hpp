#pragma once

#include <match3/core/config.hpp>

#include <cstdint>

namespace match3 {

/// Names one game: the same seed and input give the same game on every platform.
struct Seed {
    std::uint64_t value = 0;

    friend constexpr bool operator==(Seed, Seed) = default;
};

/// The SplitMix64 generator. The standard library's distributions differ between vendors, so they are not used.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(Seed seed) : state_{seed.value} {}

    MATCH3_INLINE constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (state_ ^ state_ >> 30U) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27U) * 0x94d049bb133111eb;
        return mixed ^ mixed >> 31U;
    }

    /// A number from 0 to `bound` - 1, with a bias under `bound` / 2^32.
    MATCH3_INLINE constexpr int below(int bound) {
        MATCH3_ASSERT(bound > 0);
        return static_cast<int>((next() >> 32U) * static_cast<std::uint32_t>(bound) >> 32U);
    }

    /// One item of a non-empty list or cell set.
    template <class List>
        requires requires(const List& list) { list[list.size() - 1]; }
    MATCH3_INLINE constexpr auto pick(const List& list) {
        return list[static_cast<decltype(list.size())>(below(static_cast<int>(list.size())))];
    }

    /// The seed from which a new generator goes on exactly as this one does.
    [[nodiscard]] constexpr Seed state() const { return {state_}; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_ = 0;
};

} // namespace match3
