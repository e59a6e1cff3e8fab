#pragma once

#include <match3/events/sinks.hpp>
#include <match3/play/playable.hpp>
#include <match3/play/settings.hpp>

#include <concepts>
#include <deque>
#include <utility>

namespace match3 {

/// Undo and redo for a game that the host keeps. Send the player's input through it, and run the game as usual.
///
/// Undoing brings back the whole game as it was just before the input: board, score, clock, inventory and the
/// pieces to come. Only the pause stays as it is. Call clear() when the game restarts or another is loaded.
template <Playable G> class History {
public:
    History() = default;
    explicit History(UndoDepth depth) : depth_{depth} {}

    /// As the game's own. Refused input is not remembered, and leaves what can be redone.
    template <EventSink Sink = NoEvents> Status play(G& game, Action action, Sink&& sink = {}) {
        return attempt(game, [&] { return game.play(action, sink); });
    }
    template <EventSink Sink = NoEvents> Status use(G& game, BoosterId booster, Action aim = {}, Sink&& sink = {}) {
        return attempt(game, [&] { return game.use(booster, aim, sink); });
    }

    /// Changes the inventory for good: undoing an earlier move does not take back what the player has bought.
    Status give(G& game, BoosterId booster, int count) {
        const Status status = game.give(booster, count);
        if (!status) return status;
        for (std::deque<G>* states : {&past_, &future_}) {
            // A state whose inventory cannot take the change is out of reach, and so are those beyond it.
            auto kept = states->end();
            while (kept != states->begin() && (kept - 1)->give(booster, count)) --kept;
            states->erase(states->begin(), kept);
        }
        return status;
    }

    /// Makes `state` what the next undo() returns to. For changes that do not go through play() or use().
    void remember(G state) {
        future_.clear();
        past_.push_back(std::move(state));
        if (past_.size() > depth_.changes) past_.pop_front();
    }

    /// These report the new board as announce() does. False, with nothing changed, if there is no such state.
    template <EventSink Sink = NoEvents> bool undo(G& game, Sink&& sink = {}) {
        return travel(game, past_, future_, sink);
    }
    template <EventSink Sink = NoEvents> bool redo(G& game, Sink&& sink = {}) {
        return travel(game, future_, past_, sink);
    }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void clear() {
        past_.clear();
        future_.clear();
    }

private:
    template <std::invocable Change> Status attempt(G& game, Change change) {
        G before = game;
        const Status status = change();
        if (status) remember(std::move(before));
        return status;
    }

    template <class Sink> static bool travel(G& game, std::deque<G>& from, std::deque<G>& behind, Sink& sink) {
        if (from.empty()) return false;
        behind.push_back(std::exchange(game, std::move(from.back())));
        from.pop_back();
        if (behind.back().is_paused())
            game.pause();
        else
            game.resume();
        game.announce(sink);
        return true;
    }

    UndoDepth depth_{};
    /// In both, the state nearest to the present is last.
    std::deque<G> past_;
    std::deque<G> future_;
};

} // namespace match3
