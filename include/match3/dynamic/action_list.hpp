#pragma once

#include <match3/algorithm/action.hpp>
#include <match3/core/config.hpp>

#include <array>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <type_traits>

namespace match3 {

/// The legal actions of a DynamicGame, in the order of an ActionSet. It is a value, and allocates nothing.
class ActionList {
public:
    class Iterator;

    ActionList() = default;

    /// From an ActionSet of any capacity.
    template <class Set>
        requires requires(const Set& set) { set.swaps_down(); }
    explicit ActionList(const Set& set) : size_{set.size()}, at_{&action_at<Set>} { // NOLINT(*-member-init)
        static_assert(sizeof(Set) <= sizeof(bytes_) && std::is_trivially_copyable_v<Set>);
        std::memcpy(bytes_.data(), &set, sizeof(Set));
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    [[nodiscard]] Action operator[](int n) const {
        MATCH3_ASSERT(n >= 0 && n < size_);
        return at_(bytes_.data(), n);
    }

    /// A swap is listed once, and is contained in both its directions.
    [[nodiscard]] bool contains(Action action) const {
        for (int n = 0; n < size_; ++n)
            if (const Action listed = (*this)[n]; listed == action || listed == detail::reversed(action)) return true;
        return false;
    }

    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;

private:
    template <class Set> static Action action_at(const unsigned char* bytes, int n) {
        Set set;
        std::memcpy(static_cast<void*>(&set), bytes, sizeof(Set));
        return set[n];
    }

    /// Room for three sets of the largest board. A smaller board's set leaves the rest unset, which saves time.
    std::array<unsigned char, std::size_t{3} * max_side * max_side / 8> bytes_;
    int size_ = 0;
    Action (*at_)(const unsigned char*, int) = nullptr;
};

class ActionList::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Action;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Action;

    Iterator() = default;
    Iterator(const ActionList& list, int index) : list_{&list}, index_{index} {}

    Action operator*() const { return (*list_)[index_]; }
    Iterator& operator++() {
        ++index_;
        return *this;
    }
    Iterator operator++(int) { return {*list_, index_++}; }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

private:
    const ActionList* list_ = nullptr;
    int index_ = 0;
};

inline ActionList::Iterator ActionList::begin() const { return {*this, 0}; }
inline ActionList::Iterator ActionList::end() const { return {*this, size_}; }

} // namespace match3
