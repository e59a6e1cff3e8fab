#pragma once

#include <match3/core/config.hpp>
#include <match3/events/events.hpp>
#include <match3/events/overloaded.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace match3 {

/// The default sink. The rounds then compile no code for events, and the rest skips it.
struct NoEvents {};

/// Whether a sink takes this type of event. It need not take all, and pays only for those that it does.
template <class Sink, class E>
concept ListensTo = std::invocable<Sink&, const E&> || std::invocable<Sink&, E&> || std::invocable<Sink&, E> ||
                    std::invocable<Sink&, Event&>;

namespace detail {
template <class Sink, class Variant> constexpr bool listens_to_any = false;
template <class Sink, class... Es>
constexpr bool listens_to_any<Sink, std::variant<Es...>> = (ListensTo<Sink, Es> || ...);

/// Every event reaches its sink through here. A handler that leaves out `const` gets a copy.
template <class Sink, class E>
MATCH3_INLINE constexpr void emit([[maybe_unused]] Sink& sink, [[maybe_unused]] const E& event) {
    if constexpr (std::invocable<Sink&, const E&>) {
        sink(event);
    } else if constexpr (std::invocable<Sink&, E&>) {
        E copy = event;
        sink(copy);
    } else if constexpr (std::invocable<Sink&, E>) {
        sink(E{event});
    } else if constexpr (std::invocable<Sink&, Event&>) {
        Event copy = event;
        sink(copy);
    }
}
} // namespace detail

/// Anything that can be called with some of the events. It must not call back into the game.
template <class T>
concept EventSink =
    std::same_as<std::remove_cvref_t<T>, NoEvents> || detail::listens_to_any<std::remove_reference_t<T>, Event>;

/// A sink that keeps every event until it is cleared. It grows as needed and reuses its memory.
class EventQueue {
public:
    template <class E>
        requires std::constructible_from<Event, std::in_place_type_t<E>>
    MATCH3_INLINE void operator()(const E& event) {
        // Filled in place: an event that was put together on the stack and then copied would stall the processor.
        *std::get_if<E>(&events_.emplace_back(std::in_place_type<E>)) = event;
    }

    template <std::same_as<Event> E> void operator()(const E& any) { events_.push_back(any); }

    void clear() { events_.clear(); }
    [[nodiscard]] bool empty() const { return events_.empty(); }
    [[nodiscard]] std::size_t size() const { return events_.size(); }
    [[nodiscard]] const Event& operator[](std::size_t index) const { return events_[index]; }
    [[nodiscard]] const Event* begin() const { return events_.data(); }
    [[nodiscard]] const Event* end() const { return events_.data() + events_.size(); }

private:
    std::vector<Event> events_;
};

} // namespace match3
