#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/board/detail/plane_ops.hpp>
#include <match3/board/piece.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace match3 {

/// Which pieces a grid can hold. Specials that keep a colour need three more planes.
enum class Pieces : std::uint8_t { plain, coloured_specials };

/// A board of pieces, empty by default. Its members work on whole cell sets and trust their caller; the free
/// functions in access.hpp check their input.
template <int Rows, int Cols, Pieces Holds = Pieces::plain>
    requires BoardSize<Rows, Cols>
class Grid {
    template <int R, int C, Pieces>
        requires BoardSize<R, C>
    friend class Grid;
    using Ops = detail::PlaneOps<Rows, Cols>;

    // Planes 0 to 2 spell colour - 1 where plane 3 is set, and else the kind of a colourless special, or 0.
    // Those four decide what matches. Planes 4 to 6 spell the kind of a coloured special.
    static constexpr bool wide = Holds == Pieces::coloured_specials;
    static constexpr std::size_t plane_count = wide ? 7 : 4;
    static constexpr std::size_t colour_plane = 3;
    static constexpr std::size_t first_kind_plane = 4;

public:
    using Cells = CellSet<Rows, Cols>;
    static constexpr int rows = Rows;
    static constexpr int columns = Cols;
    static constexpr Pieces holds = Holds;

    constexpr Grid() = default;
    /// A plain grid converts to the wider one, which can hold all that it does.
    template <Pieces Fewer>
        requires(wide && Fewer == Pieces::plain)
    constexpr Grid(const Grid<Rows, Cols, Fewer>& plain) { // NOLINT(*-explicit-*): nothing is lost
        for (std::size_t i = 0; i < plain.planes_.size(); ++i) planes_[i] = plain.planes_[i];
    }

    [[nodiscard]] static constexpr bool can_hold(Piece piece) {
        return piece.is_valid() && (wide || !piece.has_colour() || !piece.is_special());
    }

    /// The piece in a cell; no piece if the cell is off the board.
    [[nodiscard]] MATCH3_INLINE constexpr Piece operator[](Position cell) const {
        if (!Cells::board_size.contains(cell)) return {};
        unsigned code = 0;
        MATCH3_UNROLL
        for (std::size_t i = 0; i < plane_count; ++i) code |= Ops::bit(planes_[i], cell) << i;
        return pieces_by_code[code];
    }

    [[nodiscard]] MATCH3_INLINE constexpr Cells occupied() const { return spelt(0) | coloured(); }
    /// The common pieces and the specials that have a colour.
    [[nodiscard]] MATCH3_INLINE constexpr Cells coloured() const { return planes_[colour_plane]; }
    [[nodiscard]] MATCH3_INLINE constexpr Cells commons() const { return coloured() - coloured_specials(); }
    [[nodiscard]] MATCH3_INLINE constexpr Cells specials() const {
        return (spelt(0) - coloured()) | coloured_specials();
    }

    [[nodiscard]] MATCH3_INLINE constexpr Cells of(Colour colour) const {
        const unsigned index = static_cast<unsigned>(colour) - 1;
        return spelling(0, index, coloured().only_if(index < max_colours));
    }
    [[nodiscard]] MATCH3_INLINE constexpr Cells of(Kind kind) const {
        if (kind == Kind::common) return commons();
        Cells cells = spelling(0, static_cast<unsigned>(kind), ~coloured());
        if constexpr (wide) cells |= spelling(first_kind_plane, static_cast<unsigned>(kind), coloured());
        return cells;
    }
    /// The specials of any of these kinds.
    [[nodiscard]] MATCH3_INLINE constexpr Cells of(Kinds kinds) const {
        Cells cells;
        MATCH3_UNROLL
        for (int kind = 1; kind <= special_kinds; ++kind)
            if (kinds.contains(static_cast<Kind>(kind))) cells |= of(static_cast<Kind>(kind));
        return cells;
    }

    /// The cells that hold the same colour, or colourless special, or nothing, as the cell at that offset.
    template <int Down, int Right> [[nodiscard]] MATCH3_INLINE constexpr Cells alike() const {
        return Ops::template alike<Down, Right>(planes_[0], planes_[1], planes_[2], planes_[3]);
    }

    /// alike() for the offsets (0, 1), (0, 2), (1, 1) and (-1, 1), which some processors do at once.
    [[nodiscard]] MATCH3_INLINE constexpr std::array<Cells, 4> alike_rightwards() const {
        return Ops::alike_rightwards(planes_[0], planes_[1], planes_[2], planes_[3]);
    }

    /// A copy with every other cell emptied.
    [[nodiscard]] MATCH3_INLINE constexpr Grid only(const Cells& cells) const {
        Grid part;
        MATCH3_UNROLL
        for (std::size_t i = 0; i < plane_count; ++i) part.planes_[i] = planes_[i] & cells;
        return part;
    }
    /// The cells in which two grids differ.
    [[nodiscard]] constexpr Cells differences(const Grid& other) const {
        Cells cells;
        for (std::size_t i = 0; i < plane_count; ++i) cells |= planes_[i] ^ other.planes_[i];
        return cells;
    }

    MATCH3_INLINE constexpr void clear(Cells cells) {
        MATCH3_UNROLL
        for (Cells& plane : planes_) plane -= cells;
    }
    MATCH3_INLINE constexpr void put(Cells cells, Piece piece) {
        MATCH3_ASSERT(can_hold(piece));
        const unsigned code = encode(piece);
        MATCH3_UNROLL
        for (std::size_t i = 0; i < plane_count; ++i)
            planes_[i] = (planes_[i] - cells) | cells.only_if((code >> i & 1U) != 0);
    }
    /// Copies the pieces of `other` over this grid's.
    MATCH3_INLINE constexpr void overlay(const Grid& other) {
        const Cells cells = other.occupied();
        MATCH3_UNROLL
        for (std::size_t i = 0; i < plane_count; ++i) planes_[i] = (planes_[i] - cells) | other.planes_[i];
    }
    /// Puts common pieces in empty cells. `colours`, counted from 0, is a ValueBatch that has enough for them
    /// all, or a function that gives one batch after another.
    template <class Colours> MATCH3_INLINE constexpr void paint(Cells cells, Colours colours) {
        const auto bits = Ops::scatter(cells, colours);
        MATCH3_UNROLL
        for (std::size_t i = 0; i < bits.size(); ++i) planes_[i] |= bits[i];
        planes_[colour_plane] |= cells;
    }

    /// Exchanges the contents of two cells of the board.
    MATCH3_INLINE constexpr void exchange(Position a, Position b) {
        if constexpr (Cells::is_large) {
            for (Cells& plane : planes_) {
                const bool differ = Ops::bit(plane, a) != Ops::bit(plane, b);
                plane.flip_if(differ, a);
                plane.flip_if(differ, b);
            }
        } else {
            const Cells both = Cells::of(a) | Cells::of(b);
            MATCH3_UNROLL
            for (Cells& plane : planes_) plane = plane ^ both.only_if(Ops::bit(plane, a) != Ops::bit(plane, b));
        }
    }

    /// Moves the contents of `cells` one row down, each into a cell that is empty or is itself moving.
    MATCH3_INLINE constexpr void drop(Cells cells) {
        MATCH3_UNROLL
        for (Cells& plane : planes_) plane = Ops::dropped(plane, cells);
    }
    /// Moves the contents of `cells` by that offset, each into a cell that is empty or is itself moving.
    template <int Down, int Right> MATCH3_INLINE constexpr void move(Cells cells) {
        MATCH3_UNROLL
        for (Cells& plane : planes_) plane = (plane - cells) | (plane & cells).template shifted_within<Down, Right>();
    }

    constexpr bool operator==(const Grid& other) const { return differences(other).empty(); }

private:
    static constexpr unsigned encode(Piece piece) {
        const auto kind = static_cast<unsigned>(piece.kind);
        if (!piece.has_colour()) return kind;
        return (static_cast<unsigned>(piece.colour) - 1) | 1U << colour_plane | kind << first_kind_plane;
    }
    static constexpr auto pieces_by_code = [] {
        std::array<Piece, std::size_t{1} << plane_count> pieces{};
        for (int colour = 0; colour <= max_colours; ++colour)
            for (int kind = 0; kind <= (wide || colour == 0 ? special_kinds : 0); ++kind) {
                const Piece piece{nth_colour(colour), static_cast<Kind>(kind)};
                pieces[encode(piece)] = piece;
            }
        return pieces;
    }();

    /// The cells in which three planes from `first` spell anything but 0.
    [[nodiscard]] MATCH3_INLINE constexpr Cells spelt(std::size_t first) const {
        return planes_[first] | planes_[first + 1] | planes_[first + 2];
    }
    /// Those of `cells` in which three planes from `first` spell `value`.
    [[nodiscard]] MATCH3_INLINE constexpr Cells spelling(std::size_t first, unsigned value, Cells cells) const {
        MATCH3_UNROLL
        for (std::size_t i = 0; i < 3; ++i) cells -= planes_[first + i] ^ Cells::all().only_if((value >> i & 1U) != 0);
        return cells;
    }
    [[nodiscard]] MATCH3_INLINE constexpr Cells coloured_specials() const {
        if constexpr (wide)
            return spelt(first_kind_plane);
        else
            return {};
    }

    std::array<Cells, plane_count> planes_{};
};

template <class T>
concept AnyGrid = std::is_same_v<T, Grid<T::rows, T::columns, T::holds>>;

} // namespace match3
