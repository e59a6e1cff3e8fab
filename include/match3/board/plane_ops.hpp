#pragma once

#include <match3/board/cell_set.hpp>

#include <array>
#include <cstddef>

namespace match3::detail {

/// A batch of three-bit values. Bit b of value i is bit `b * stride + i`, so that one deposit fills a plane.
struct ValueBatch {
    static constexpr int size = 15;
    static constexpr int stride = 16;
    Word lanes = 0;

    /// The lanes of a batch that holds `value` first and zeros after it.
    static constexpr Word spell(unsigned value) {
        return Word{value & 1U} | Word{value >> 1U & 1U} << stride | Word{value >> 2U & 1U} << 2 * stride;
    }
};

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

    /// Moves `cells` one row down, each onto a clear bit or another of them: halving a bit subtracts its half.
    MATCH3_INLINE static constexpr Cells dropped(const Cells& plane, const Cells& cells) {
        return Cells{plane.bits_ - ((plane.bits_ & cells.bits_) >> 1)};
    }

    /// Hands out values to `cells` in the set's order, calling `draw` for a ValueBatch whenever one is used up.
    /// The result has a set for each bit of the values.
    template <class Draw> MATCH3_INLINE static constexpr std::array<Cells, 3> scatter(const Cells& cells, Draw draw) {
        std::array<std::array<Word, Map::word_count>, 3> planes{};
        Word lanes = draw().lanes;
        const auto hand_out = [&](std::size_t word, Word mask) MATCH3_INLINE {
            const auto spread = deposit<3>({lanes, lanes >> ValueBatch::stride, lanes >> 2 * ValueBatch::stride}, mask);
            MATCH3_UNROLL
            for (std::size_t plane = 0; plane < 3; ++plane) planes[plane][word] |= spread[plane];
            lanes >>= count_bits(mask);
        };
        if (Map::word_count <= 2 && cells.size() <= ValueBatch::size) [[likely]] {
            MATCH3_UNROLL
            for (std::size_t word = 0; word < Map::word_count; ++word) hand_out(word, cells.bits_[word]);
        } else {
            int left = ValueBatch::size;
            MATCH3_UNROLL
            for (std::size_t word = 0; word < Map::word_count; ++word) {
                Word rest = cells.bits_[word];
                while (count_bits(rest) > left) {
                    const Word batch = rest & low_bits(nth_bit(rest, left));
                    hand_out(word, batch);
                    rest ^= batch;
                    lanes = draw().lanes;
                    left = ValueBatch::size;
                }
                hand_out(word, rest);
                left -= count_bits(rest);
            }
        }
        return {Cells{Bits{planes[0]}}, Cells{Bits{planes[1]}}, Cells{Bits{planes[2]}}};
    }
};

} // namespace match3::detail
