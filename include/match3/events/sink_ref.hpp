#pragma once

#include <match3/events/sinks.hpp>

#include <concepts>
#include <memory>
#include <type_traits>
#include <variant>

namespace match3 {

namespace detail {

/// A sink may be const, or a plain function. Its handlers turn the address back into what it was.
template <class Sink> constexpr void* address_of(Sink& sink) {
    if constexpr (std::is_function_v<Sink>)
        return reinterpret_cast<void*>(&sink);
    else
        return static_cast<void*>(const_cast<std::remove_const_t<Sink>*>(std::addressof(sink))); // NOLINT(*-const-cast)
}

template <class E> struct Handler {
    void (*call)(void* sink, const E& event) = nullptr;
};

/// A function for each type of event that a sink takes.
template <class Variant> struct Handlers;
template <class... Es> struct Handlers<std::variant<Es...>> : Handler<Es>... {
    template <class Sink> static constexpr Handlers of() { return {handler_of<Sink, Es>()...}; }

private:
    template <class Sink, class E> static constexpr Handler<E> handler_of() {
        if constexpr (ListensTo<Sink, E>)
            return {[](void* sink, const E& event) { emit(*reinterpret_cast<Sink*>(sink), event); }};
        else
            return {};
    }
};

template <class Sink> inline constexpr Handlers<Event> handlers_of = Handlers<Event>::of<Sink>();
inline constexpr Handlers<Event> no_handlers{};

} // namespace detail

/// Refers to a sink of any type, or to none, so that the code which takes it is compiled once for all of them. Like a
/// std::string_view, it must not outlive what it refers to.
class SinkRef {
public:
    constexpr SinkRef() = default;

    // NOLINTBEGIN(*-explicit-*,*-forwarding-reference-overload): it stands in for its sink
    constexpr SinkRef(NoEvents /*none*/) {}

    template <class Sink, class Bare = std::remove_reference_t<Sink>>
        requires(!std::same_as<std::remove_const_t<Bare>, SinkRef> && detail::listens_to_any<Bare, Event>)
    constexpr SinkRef(Sink&& sink) : sink_{detail::address_of(sink)}, handlers_{&detail::handlers_of<Bare>} {}
    // NOLINTEND(*-explicit-*,*-forwarding-reference-overload)

    /// Whether it refers to a sink at all.
    [[nodiscard]] constexpr bool is_listening() const { return sink_ != nullptr; }

    template <class E> [[nodiscard]] MATCH3_INLINE constexpr bool listens_to() const { return handler<E>() != nullptr; }

    template <class E>
        requires std::derived_from<detail::Handlers<Event>, detail::Handler<E>>
    MATCH3_INLINE constexpr void operator()(const E& event) const {
        if (listens_to<E>()) handler<E>()(sink_, event);
    }

private:
    template <class E> [[nodiscard]] MATCH3_INLINE constexpr auto handler() const {
        return static_cast<const detail::Handler<E>&>(*handlers_).call;
    }

    void* sink_ = nullptr;
    const detail::Handlers<Event>* handlers_ = &detail::no_handlers;
};

namespace detail {

/// Whether events of this type are worth working out. For any sink but a SinkRef it is a constant.
template <class E, class Sink> [[nodiscard]] MATCH3_INLINE constexpr bool wants([[maybe_unused]] const Sink& sink) {
    if constexpr (std::same_as<Sink, SinkRef>)
        return sink.template listens_to<E>();
    else
        return ListensTo<Sink, E>;
}

/// Reports `make(item)` for each item of a range, if the sink takes such events.
template <class E, class Sink, class Range, class Make>
MATCH3_INLINE constexpr void emit_each([[maybe_unused]] Sink& sink, [[maybe_unused]] const Range& range,
                                       [[maybe_unused]] Make make) {
    if constexpr (ListensTo<Sink, E>)
        if (wants<E>(sink))
            for (const auto item : range) emit(sink, make(item));
}

} // namespace detail
} // namespace match3
