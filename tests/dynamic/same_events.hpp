#pragma once

#include <match3/events/sinks.hpp>

#include <algorithm>
#include <tuple>
#include <variant>

/// Can initialise any member, so it counts those of a struct.
struct AnyMember {
    template <class T> operator T() const; // NOLINT(*-explicit-*)
};

template <class E> auto members_of(const E& event) {
    using A = AnyMember;
    if constexpr (requires { E{A{}, A{}, A{}, A{}, A{}}; }) {
        const auto& [a, b, c, d, e] = event;
        return std::tuple{a, b, c, d, e};
    } else if constexpr (requires { E{A{}, A{}, A{}, A{}}; }) {
        const auto& [a, b, c, d] = event;
        return std::tuple{a, b, c, d};
    } else if constexpr (requires { E{A{}, A{}, A{}}; }) {
        const auto& [a, b, c] = event;
        return std::tuple{a, b, c};
    } else if constexpr (requires { E{A{}, A{}}; }) {
        const auto& [a, b] = event;
        return std::tuple{a, b};
    } else if constexpr (requires { E{A{}}; }) {
        const auto& [a] = event;
        return std::tuple{a};
    } else {
        return std::tuple{};
    }
}

inline bool same_event(const match3::Event& a, const match3::Event& b) {
    const auto equals_b = [&]<class E>(const E& event) { return members_of(event) == members_of(std::get<E>(b)); };
    return a.index() == b.index() && std::visit(equals_b, a);
}

inline bool same_events(const match3::EventQueue& a, const match3::EventQueue& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_event);
}
