#pragma once

#include <match3/events/events.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

namespace match3 {
namespace detail {

template <class Returned, class Class, class Parameter>
std::type_identity<Parameter> parameter_of(Returned (Class::*)(Parameter) const);
template <class Returned, class Class, class Parameter>
std::type_identity<Parameter> parameter_of(Returned (Class::*)(Parameter));

/// What a lambda that is not generic takes.
template <class Handler> using ParameterOf = typename decltype(parameter_of(&Handler::operator()))::type;
template <class Handler> using EventOf = std::remove_cvref_t<ParameterOf<Handler>>;

template <class Handler, class E>
concept TakesConst = std::same_as<EventOf<Handler>, E> && std::invocable<Handler&, const E&>;

/// A handler that leaves out `const`, for an event that none of the others takes with it.
template <class Handler, class... All>
concept LacksConst = std::constructible_from<Event, std::in_place_type_t<EventOf<Handler>>> &&
                     !(TakesConst<All, EventOf<Handler>> || ...);

/// Gives such a handler a copy. A catch-all beside it would otherwise take its events.
template <class Handler> struct GivenCopy : Handler {
    constexpr GivenCopy(Handler handler) : Handler{std::move(handler)} {} // NOLINT(*-explicit-*): stands in for it
    using Handler::operator();

    constexpr auto operator()(const EventOf<Handler>& event) const
        requires std::invocable<const Handler&, ParameterOf<Handler>>
    {
        return call<const Handler>(*this, event);
    }
    constexpr auto operator()(const EventOf<Handler>& event)
        requires(!std::invocable<const Handler&, ParameterOf<Handler>>)
    {
        return call<Handler>(*this, event);
    }

private:
    template <class Self> static constexpr auto call(Self& handler, EventOf<Handler> copy) {
        return handler(static_cast<ParameterOf<Handler>>(copy));
    }
};

template <class Handler, class... All>
using Overload = std::conditional_t<LacksConst<Handler, All...>, GivenCopy<Handler>, Handler>;

} // namespace detail

/// Joins lambdas into one sink, or one visitor for std::visit.
template <class... Handlers> struct Overloaded : detail::Overload<Handlers, Handlers...>... {
    using detail::Overload<Handlers, Handlers...>::operator()...;
};
template <class... Handlers> Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace match3
