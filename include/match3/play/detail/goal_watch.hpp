#pragma once

#include <match3/events/sink_ref.hpp>
#include <match3/play/detail/board_state.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match3::detail {

/// What each goal still needs before a change, to report afterwards those that it changed.
template <AnyBoardState Board, class Sink> class GoalWatch {
    static constexpr bool is_watching = Board::has_parts && ListensTo<Sink, event::GoalProgressed>;

public:
    MATCH3_INLINE constexpr GoalWatch(const Board& board, Sink& sink) : board_{board}, sink_{sink} {
        if constexpr (is_watching)
            if (wants<event::GoalProgressed>(sink)) before_ = board.goals().all_remaining();
    }

    MATCH3_INLINE constexpr void report() const {
        if constexpr (is_watching) {
            if (!wants<event::GoalProgressed>(sink_)) return;
            const auto now = board_.goals().all_remaining();
            for (std::size_t i = 0; i < now.size(); ++i)
                if (now[i] != before_[i]) emit(sink_, event::GoalProgressed{static_cast<int>(i), now[i]});
        }
    }

private:
    const Board& board_;
    Sink& sink_;
    std::array<std::int64_t, is_watching ? max_goals : 0> before_{};
};

} // namespace match3::detail
