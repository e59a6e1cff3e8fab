#pragma once

#include <match3/core/position.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace match3 {

enum class Shape : std::uint8_t { horizontal, vertical, square };

/// One match. It is a range of its cells, which run left to right and top to bottom.
struct Match {
    Position first{};
    int length = 0;
    Shape shape = Shape::horizontal;

    [[nodiscard]] constexpr int size() const { return length; }
    [[nodiscard]] constexpr Position operator[](int i) const {
        if (shape == Shape::square) return {first.row + i / 2, first.column + i % 2};
        const int down = shape == Shape::vertical ? i : 0;
        return {first.row + down, first.column + i - down};
    }

    class Iterator;
    [[nodiscard]] constexpr Iterator begin() const;
    [[nodiscard]] constexpr Iterator end() const;

    friend constexpr bool operator==(const Match&, const Match&) = default;
};

class Match::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Position;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Position;

    constexpr Iterator() = default;
    constexpr Iterator(const Match& match, int index) : match_{match}, index_{index} {}

    constexpr Position operator*() const { return match_[index_]; }
    constexpr Iterator& operator++() {
        ++index_;
        return *this;
    }
    constexpr Iterator operator++(int) { return {match_, index_++}; }
    constexpr bool operator==(const Iterator& other) const { return index_ == other.index_; }

private:
    Match match_{};
    int index_ = 0;
};

constexpr Match::Iterator Match::begin() const { return {*this, 0}; }
constexpr Match::Iterator Match::end() const { return {*this, length}; }

} // namespace match3
