#pragma once

#include <match3/algorithm/shuffle.hpp>
#include <match3/rules/rule_set.hpp>

#include <chrono>
#include <string_view>
#include <tuple>

namespace match3 {

namespace detail {
/// A booster that hits the cells that `Self::area` gives for the cell aimed at.
template <class Self> struct HitsArea {
    static constexpr Aim aim = Aim::cell;

    template <class G> static constexpr Status check(const G& game, Action at) {
        return game.hittable().intersects(Self::template area<typename G::Cells>(at.from)) ? Reason::none
                                                                                           : Reason::nothing_to_hit;
    }
    template <class Use> static constexpr void fire(Use& use) {
        use.hit(Self::template area<typename Use::Cells>(use.origin()));
    }
};
} // namespace detail

struct Hammer : detail::HitsArea<Hammer> {
    static constexpr std::string_view name = "hammer";
    template <AnyCellSet Cells> static constexpr Cells area(Position cell) { return Cells::of(cell); }
};

/// The whole row, past anything that would stop a line special.
struct RowBooster : detail::HitsArea<RowBooster> {
    static constexpr std::string_view name = "row";
    template <AnyCellSet Cells> static constexpr Cells area(Position cell) { return Cells::row(cell.row); }
};

struct ColumnBooster : detail::HitsArea<ColumnBooster> {
    static constexpr std::string_view name = "column";
    template <AnyCellSet Cells> static constexpr Cells area(Position cell) { return Cells::column(cell.column); }
};

/// Swaps two neighbours whether or not they match. Specials move without firing.
struct FreeSwap {
    static constexpr std::string_view name = "free-swap";
    static constexpr Aim aim = Aim::two_neighbours;

    template <class G> static constexpr Status check(const G& game, Action at) {
        const auto& board = game.state().board;
        const auto cells = G::Cells::of(at.from) | G::Cells::of(at.to);
        if (board.old_rules.boosters_can_be_wasted && cells.intersects(board.loose())) return {};
        const bool alike = board.grid[at.from] == board.grid[at.to] && board.carried(at.from) == board.carried(at.to);
        return alike ? Reason::nothing_to_hit : Reason::none;
    }
    static constexpr void fire(auto& use) { use.exchange(); }
};

struct ShuffleBooster {
    static constexpr std::string_view name = "shuffle";
    static constexpr Aim aim = Aim::nothing;

    template <class G> static constexpr Status check(const G& game, Action /*at*/) {
        if (game.is_processing()) return Reason::board_moving;
        if (game.free_pieces().empty()) return Reason::nothing_to_hit;
        const auto& board = game.state().board;
        auto grid = board.grid;
        Random random = board.random;
        const Status status = shuffle<typename G::Rules>(grid, random, board.palette, board.locks(), board.ties());
        if (!status) return status;
        const bool wasted = grid == board.grid && !board.old_rules.boosters_can_be_wasted;
        return wasted ? Reason::nothing_to_hit : Reason::none;
    }
    static constexpr void fire(auto& use) { use.shuffle(); }
};

struct ExtraMoves {
    static constexpr std::string_view name = "extra-moves";
    static constexpr Aim aim = Aim::nothing;
    static constexpr Outcome averts = Outcome::out_of_moves;

    static constexpr Status check(const auto& game, Action /*at*/) {
        return game.moves_left() ? Reason::none : Reason::no_such_limit;
    }
    static constexpr void fire(auto& use) { use.add_moves(5); }
};

struct ExtraTime {
    static constexpr std::string_view name = "extra-time";
    static constexpr Aim aim = Aim::nothing;
    static constexpr Outcome averts = Outcome::out_of_time;

    static constexpr Status check(const auto& game, Action /*at*/) {
        return game.time_left() ? Reason::none : Reason::no_such_limit;
    }
    static constexpr void fire(auto& use) { use.add_time(std::chrono::seconds{15}); }
};

/// Turns a random piece into a special, before the first move.
template <Kind Made> struct StartWith {
    static constexpr Aim aim = Aim::nothing;

    template <class G> static constexpr Status check(const G& game, Action /*at*/) {
        if (!has_piece<typename G::Rules>(Piece::of(Made))) return Reason::foreign_piece;
        if (game.moves_played() > 0) return Reason::already_started;
        if (game.is_processing()) return Reason::board_moving;
        return game.free_pieces().any() ? Reason::none : Reason::nothing_to_hit;
    }
    template <class Use> static constexpr void fire(Use& use) {
        use.convert(Use::Cells::of(use.random().pick(use.free_pieces())), Made);
    }
};

struct StartLine : StartWith<Kind::row> {
    static constexpr std::string_view name = "start-line";
};
struct StartBomb : StartWith<Kind::blast> {
    static constexpr std::string_view name = "start-bomb";
};
struct StartColour : StartWith<Kind::colour> {
    static constexpr std::string_view name = "start-colour";
};

using StandardBoosters = std::tuple<Hammer, RowBooster, ColumnBooster, FreeSwap, ShuffleBooster, ExtraMoves, ExtraTime,
                                    StartLine, StartBomb, StartColour>;

} // namespace match3
