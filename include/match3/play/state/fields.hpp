#pragma once

#include <match3/play/settings.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

// A game's state is listed once, as calls on a `fields` object, and that one list is hashed, written and read.
// HashFields in hash_fields.hpp documents the calls.
namespace match3 {

/// The values that a stored number may have. Loading refuses any other.
struct Bounds {
    /// Stands for an empty std::optional, or no limit, and is stored as null.
    static constexpr std::int64_t none = -1;

    std::int64_t least = 0;
    std::int64_t most = 0;
    bool or_none = false;
};

/// Says how a piece source, stage or policy is hashed and saved. Specialise it for one of your own that has state:
///
///     static void state(auto& self, auto& fields);      // what changes in play; `self` is const except in a load
///     static void setup(const T& self, auto& fields);   // what never does, and a load must find as it was
template <class T> struct Stored {
    template <class Fields> static constexpr void state(const T& self, Fields& fields) {
        if constexpr (!requires { Fields::does_without_unlisted_state; }) setup(self, fields);
    }
    static constexpr void setup(const T& /*self*/, auto& /*fields*/) {
        static_assert(std::is_empty_v<T>,
                      "specialise match3::Stored for a piece source, stage or policy that holds data");
    }
};

namespace detail {

/// Counts stop far enough below the top of their type that a loaded game cannot overflow them.
inline constexpr std::int64_t largest_count = 1'000'000'000'000'000'000;

/// Whether `self` in a list of fields is being loaded.
template <class Self> constexpr bool is_loading = !std::is_const_v<std::remove_reference_t<Self>>;

template <std::integral T> constexpr std::int64_t to_number(T value) { return static_cast<std::int64_t>(value); }
constexpr std::int64_t to_number(Duration time) { return time.count(); }
template <class T> constexpr std::int64_t to_number(const std::optional<T>& value) {
    return value ? to_number(*value) : Bounds::none;
}

template <class T> constexpr void from_number(std::int64_t number, T& value) { value = static_cast<T>(number); }
template <class T> constexpr void from_number(std::int64_t number, std::optional<T>& value) {
    value = number == Bounds::none ? std::nullopt : std::optional{static_cast<T>(number)};
}

} // namespace detail
} // namespace match3
