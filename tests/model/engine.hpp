#pragma once

#include "game.hpp"

#include <match3/events/sinks.hpp>

#include <memory>
#include <string>
#include <variant>
#include <vector>

// The real Game behind one interface, so that each size and rule set is compiled once for all the tests.
namespace model {

class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine(Engine&&) = delete;
    Engine& operator=(const Engine&) = delete;
    Engine& operator=(Engine&&) = delete;
    virtual ~Engine() = default;

    virtual match3::Status play(Action action) = 0;
    virtual Step step() = 0;
    [[nodiscard]] virtual State state() const = 0;
    [[nodiscard]] virtual match3::Outcome outcome() const = 0;
    /// How the board that all events so far have built differs from the game's; empty if it does not.
    [[nodiscard]] virtual std::string mirror_fault() const = 0;
    /// Those of the last action or step.
    [[nodiscard]] virtual const match3::EventQueue& events() const = 0;
};

struct Setup {
    Rules rules = Rules::classic;
    /// A board without any piece stands for a deal of that size.
    Board board{};
    match3::Settings settings{};
    match3::ScriptedPieces script{};
};

/// One size of one rule set.
struct EngineType {
    Rules rules;
    Size size;
    /// Null if the game cannot be created.
    std::unique_ptr<Engine> (*start)(const Setup& setup);
};

const std::vector<EngineType>& engine_types();

/// Null if the game cannot be created, or its size is not among the engine_types().
std::unique_ptr<Engine> start(const Setup& setup);

template <class E> std::vector<E> events_of(const match3::EventQueue& events) {
    std::vector<E> found;
    for (const match3::Event& event : events)
        if (const E* wanted = std::get_if<E>(&event)) found.push_back(*wanted);
    return found;
}

} // namespace model
