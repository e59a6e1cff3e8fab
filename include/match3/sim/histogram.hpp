#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace match3 {

/// A number of games, or a game's number.
using GameCount = std::int64_t;

/// Counts by index, from 0. It grows to the highest index used.
class Counts {
public:
    void add(std::size_t index, GameCount count = 1) {
        if (count == 0) return;
        if (index >= counts_.size()) counts_.resize(index + 1);
        counts_[index] += count;
    }
    void merge(const Counts& other) {
        for (std::size_t index = other.size(); index-- > 0;) add(index, other[index]);
    }

    /// One past the highest index with a count.
    [[nodiscard]] std::size_t size() const { return counts_.size(); }
    [[nodiscard]] GameCount operator[](std::size_t index) const { return index < size() ? counts_[index] : 0; }
    /// The sum of the counts before `end`.
    [[nodiscard]] GameCount before(std::size_t end) const {
        GameCount sum = 0;
        for (std::size_t index = 0; index < end && index < size(); ++index) sum += counts_[index];
        return sum;
    }
    [[nodiscard]] GameCount total() const { return before(size()); }

    /// The first index by which `share` of `whole` is reached, and at least one count; size() if there is none.
    [[nodiscard]] std::size_t reaching(double share, GameCount whole) const {
        GameCount sum = 0;
        for (std::size_t index = 0; index < size(); ++index) {
            sum += counts_[index];
            // Dividing makes 7 of 100 reach 0.07, which multiplying would round past.
            if (sum > 0 && static_cast<double>(sum) / static_cast<double>(whole) >= share) return index;
        }
        return size();
    }

    friend bool operator==(const Counts&, const Counts&) = default;

private:
    std::vector<GameCount> counts_;
};

/// Counts values rounded down to three significant figures. So it is exact below 1,000, within 1 % above, and
/// never has more than 15,400 buckets. A negative value counts as 0.
class Histogram {
public:
    void add(std::int64_t value, GameCount count = 1) {
        std::size_t decade = 0;
        for (; value >= 1000; value /= 10) ++decade;
        buckets_.add(decade * per_decade + static_cast<std::size_t>(value < 0 ? 0 : value), count);
    }
    void merge(const Histogram& other) { buckets_.merge(other.buckets_); }

    [[nodiscard]] bool empty() const { return buckets_.size() == 0; }
    [[nodiscard]] GameCount total() const { return buckets_.total(); }
    /// The least value that `share` of them do not exceed: 0.5 gives the median. 0 if it is empty.
    [[nodiscard]] std::int64_t quantile(double share) const {
        return empty() ? 0 : value_of(buckets_.reaching(share < 1 ? share : 1, total()));
    }
    /// Calls `visit(value, count)` for each value that was counted, from the least.
    template <class Visit> void for_each(Visit visit) const {
        for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket)
            if (buckets_[bucket] != 0) visit(value_of(bucket), buckets_[bucket]);
    }

    friend bool operator==(const Histogram&, const Histogram&) = default;

private:
    static constexpr std::size_t per_decade = 900;

    static std::int64_t value_of(std::size_t bucket) {
        std::int64_t scale = 1;
        for (; bucket >= 1000; bucket -= per_decade) scale *= 10;
        return static_cast<std::int64_t>(bucket) * scale;
    }

    Counts buckets_;
};

} // namespace match3
