#pragma once

#include <match3/board/detail/bits.hpp>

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

} // namespace match3::detail
