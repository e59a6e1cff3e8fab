#pragma once

#include <match3/board/cell_set.hpp>
#include <match3/board/detail/value_batch.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace match3::detail {

/// The bit tricks on cell sets that only a grid needs, for which each set is one bit of every cell's piece.
template <int Rows, int Cols> struct PlaneOps {
    using Cells = CellSet<Rows, Cols>;
    using Map = Layout<Rows, Cols>;
    using Bits = typename Map::Bits;

    /// The plane's bit for a cell that is on the board.
    MATCH3_INLINE static constexpr unsigned bit(const Cells& plane, Position cell) {
        return static_cast<unsigned>(plane.bits_[Map::word_of(cell.column)] >> Map::bit_of(cell)) & 1U;
    }

    /// The cells that agree with the cell at that offset in each of the planes.
    template <int Down, int Right, class... Planes>
    MATCH3_INLINE static constexpr Cells alike(const Planes&... planes) {
        const Bits differ = ((planes.bits_ ^ Map::template moved<-Down, -Right>(planes.bits_)) | ...);
        return Cells{Map::template reaching<Down, Right>.without(differ)};
    }

    /// alike() for the four offsets that lead right: (0, 1), (0, 2), (1, 1) and (-1, 1).
    template <class... Planes>
    MATCH3_INLINE static constexpr std::array<Cells, 4> alike_rightwards(const Planes&... planes) {
#if defined(MATCH3_GNU_VECTORS) && defined(__AVX2__)
        if constexpr (Map::word_count == 1 && Cols > 2) {
            if (!std::is_constant_evaluated()) {
                using Quad = Word __attribute__((vector_size(4 * sizeof(Word))));
                constexpr Word side = Rows;
                const Quad distances{side, 2 * side, side - 1, side + 1};
                const auto differ = [&](Word plane)
                                        MATCH3_INLINE { return (Quad{} + plane) ^ (Quad{} + plane) >> distances; };
                const Quad same = ~(differ(planes.bits_[0]) | ...) &
                                  Quad{Map::template reaching<0, 1>[0], Map::template reaching<0, 2>[0],
                                       Map::template reaching<1, 1>[0], Map::template reaching<-1, 1>[0]};
                return {Cells{Bits{{same[0]}}}, Cells{Bits{{same[1]}}}, Cells{Bits{{same[2]}}}, Cells{Bits{{same[3]}}}};
            }
        }
#endif
        return {alike<0, 1>(planes...), alike<0, 2>(planes...), alike<1, 1>(planes...), alike<-1, 1>(planes...)};
    }

    /// Moves `cells` one row down, each onto a clear bit or another of them: halving a bit subtracts its half.
    MATCH3_INLINE static constexpr Cells dropped(const Cells& plane, const Cells& cells) {
        return Cells{plane.bits_ - ((plane.bits_ & cells.bits_) >> 1)};
    }

    /// Hands out the values of a batch to `cells`, in the set's order. The result has a set for each bit of them.
    MATCH3_INLINE static constexpr std::array<Cells, 3> scatter(const Cells& cells, ValueBatch batch) {
        Spread planes{};
        MATCH3_UNROLL
        for (std::size_t word = 0; word < Map::word_count; ++word) hand_out(batch, planes, word, cells.bits_[word]);
        return sets_of(planes);
    }

    /// The same for any number of cells, calling `draw` for a batch at the start and whenever one is used up.
    template <std::invocable Draw>
    MATCH3_INLINE static constexpr std::array<Cells, 3> scatter(const Cells& cells, Draw draw) {
        Spread planes{};
        ValueBatch batch = draw();
        int left = ValueBatch::size;
        for (std::size_t word = 0; word < Map::word_count; ++word) {
            Word rest = cells.bits_[word];
            while (count_bits(rest) > left) {
                const Word served = rest & low_bits(nth_bit(rest, left));
                hand_out(batch, planes, word, served);
                rest ^= served;
                batch = draw();
                left = ValueBatch::size;
            }
            hand_out(batch, planes, word, rest);
            left -= count_bits(rest);
        }
        return sets_of(planes);
    }

private:
    using Spread = std::array<std::array<Word, Map::word_count>, 3>;

    MATCH3_INLINE static constexpr void hand_out(ValueBatch& batch, Spread& planes, std::size_t word, Word mask) {
        const Word lanes = batch.lanes;
        const auto spread = deposit<3>({lanes, lanes >> ValueBatch::stride, lanes >> 2 * ValueBatch::stride}, mask);
        MATCH3_UNROLL
        for (std::size_t plane = 0; plane < 3; ++plane) planes[plane][word] |= spread[plane];
        if constexpr (Map::word_count > 1) batch.lanes >>= count_bits(mask);
    }
    MATCH3_INLINE static constexpr std::array<Cells, 3> sets_of(const Spread& planes) {
        return {Cells{Bits{planes[0]}}, Cells{Bits{planes[1]}}, Cells{Bits{planes[2]}}};
    }
};

} // namespace match3::detail
