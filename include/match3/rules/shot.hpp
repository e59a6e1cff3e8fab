#pragma once

#include <match3/algorithm/commonest.hpp>
#include <match3/algorithm/match_rules.hpp>
#include <match3/board/areas.hpp>
#include <match3/core/random.hpp>
#include <match3/events/events.hpp>

#include <cstdint>
#include <optional>

namespace match3 {

namespace detail {

/// What hits a cell. A piercing effect reaches every layer at once.
enum class HitKind : std::uint8_t { match, effect, piercing };

} // namespace detail

/// What a special, combo or booster can see and do while it fires. It lasts only for that call.
template <class Chain> class Shot {
public:
    using Cells = typename Chain::Cells;

    struct Source {
        Position origin{};
        Piece piece{};
        Piece partner{};
        /// The cells of the pieces that are firing. Popping those was their hit, so the effect skips them.
        Cells spent{};
        Cells partner_cell{};
    };

    constexpr Shot(Chain& chain, const Source& source) : chain_{&chain}, source_{source} {}

    [[nodiscard]] constexpr Position origin() const { return source_.origin; }
    [[nodiscard]] constexpr Piece piece() const { return source_.piece; }
    /// What it was swapped with, if anything.
    [[nodiscard]] constexpr Piece partner() const { return source_.partner; }
    [[nodiscard]] constexpr const auto& grid() const { return state().grid; }
    /// The game's own generator: use no other, or replays will diverge.
    [[nodiscard]] constexpr Random& random() const { return state().random; }

    [[nodiscard]] constexpr Cells cell() const { return Cells::of(origin()); }
    [[nodiscard]] constexpr Cells partner_cell() const { return source_.partner_cell; }
    [[nodiscard]] constexpr Cells board() const { return state().cells(); }
    [[nodiscard]] constexpr Cells square(Radius radius) const { return square_around<Cells>(origin(), radius); }
    [[nodiscard]] constexpr Cells diamond(Radius radius) const { return diamond_around<Cells>(origin(), radius); }
    /// The origin's row and `width` more on each side, each as far as the first thing that stops line effects.
    [[nodiscard]] constexpr Cells rows(Radius width = {}) const {
        const int row = origin().row;
        return beams<0, 1>(Cells::rectangle({row - width.cells, 0}, {row + width.cells, max_side}),
                           Cells::column(origin().column));
    }
    [[nodiscard]] constexpr Cells columns(Radius width = {}) const {
        const int column = origin().column;
        return beams<1, 0>(Cells::rectangle({0, column - width.cells}, {max_side, column + width.cells}),
                           Cells::row(origin().row));
    }
    [[nodiscard]] constexpr Cells pieces_of(Colour colour) const { return grid().of(colour) - state().delayed.lit(); }
    /// The common pieces that nothing holds or rides on.
    [[nodiscard]] constexpr Cells free_pieces() const { return state().free_pieces(); }

    [[nodiscard]] constexpr Colour commonest_colour() const {
        return match3::commonest_colour(grid().only(~state().delayed.lit()), chain_->side());
    }
    /// The partner's colour, or the commonest if it has none.
    [[nodiscard]] constexpr Colour partner_colour() const {
        return partner().has_colour() ? partner().colour : commonest_colour();
    }

    /// Hits each of the cells once. Specials among them fire in the next wave.
    constexpr void hit(const Cells& cells) const {
        chain_->strike(cells, source_.spent, origin(), detail::HitKind::effect);
    }
    /// Like hit(), but every obstacle in a cell takes it, not just the uppermost.
    constexpr void pierce(const Cells& cells) const {
        chain_->strike(cells, source_.spent, origin(), detail::HitKind::piercing);
    }

    /// Turns the uncovered common pieces among `cells` into specials, if the rule set has that kind. A piece with a
    /// rider must keep a colour.
    constexpr void convert(const Cells& cells, Kind kind) const {
        constexpr detail::Triggers kinds = detail::triggers<typename Chain::Rules>;
        if (!kinds.all.contains(kind)) return;
        const bool coloured = kinds.coloured.contains(kind);
        const Cells barred = state().covered() | state().loose().only_if(!coloured);
        for (const Position at : (cells & grid().commons()) - barred) {
            const Piece special{coloured ? grid()[at].colour : Colour::none, kind};
            state().grid.put(Cells::of(at), special);
            chain_->sink()(event::Converted{at, special, chain_->wave()});
        }
    }

    /// Flies to the cell that best serves the goals, or else to a random piece, and returns a shot from there.
    [[nodiscard]] constexpr std::optional<Shot> fly() const {
        Cells targets = state().targets();
        if (targets.empty()) targets = grid().occupied() - state().delayed.lit();
        if (targets.empty()) return std::nullopt;
        const Position target = random().pick(targets);
        chain_->sink()(event::Flew{origin(), target, chain_->wave()});
        return Shot{*chain_, {target, piece(), partner()}};
    }

    /// Has the effect of another special of the rule set from here.
    constexpr void fire_as(Piece special) const {
        detail::for_each_type<typename Chain::Rules::Specials>([&]<class S>() {
            if (S::kind == special.kind) chain_->template fire<S>({origin(), special, {}, source_.spent});
        });
    }

protected:
    [[nodiscard]] constexpr Chain& chain() const { return *chain_; }
    [[nodiscard]] constexpr auto& state() const { return chain_->board(); }

private:
    template <int Down, int Right> [[nodiscard]] constexpr Cells beams(const Cells& lines, const Cells& across) const {
        const Cells open = lines - state().line_stoppers();
        if (open == lines) return lines;
        const Cells passed = flood<Down, Right>(open & across, open) | flood<-Down, -Right>(open & across, open);
        return (lines & across) | passed | passed.template shifted<Down, Right>() |
               passed.template shifted<-Down, -Right>();
    }

    Chain* chain_;
    Source source_;
};

} // namespace match3
