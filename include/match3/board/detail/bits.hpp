#pragma once

#include <match3/board/detail/cpu.hpp>
#include <match3/core/config.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

/// Operations on one machine word, each with the processor's instruction beside its standard C++ form.
namespace match3::detail {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

#ifdef MATCH3_X86_BITS
// The assembly is volatile so that it cannot be hoisted above the test for the instruction.
MATCH3_INLINE inline Word pdep(Word bits, Word mask) {
#ifdef MATCH3_MSVC_X86
    return _pdep_u64(bits, mask);
#elif defined(__BMI2__)
    return __builtin_ia32_pdep_di(bits, mask);
#else
    Word spread = 0;
    __asm__ volatile("pdep {%2, %1, %0|%0, %1, %2}" : "=r"(spread) : "r"(bits), "r"(mask));
    return spread;
#endif
}

MATCH3_INLINE inline int popcnt(Word word) {
#ifdef MATCH3_MSVC_X86
    return static_cast<int>(__popcnt64(word));
#elif defined(__POPCNT__)
    return __builtin_popcountll(word);
#else
    __asm__ volatile("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
#endif
}
#endif

MATCH3_INLINE constexpr int count_bits(Word word) {
#ifdef MATCH3_X86_BITS
    if (!std::is_constant_evaluated() && has_popcnt()) [[likely]]
        return popcnt(word);
#endif
    return std::popcount(word);
}

// Microsoft's library asks about the processor in each std::countr_zero and std::countl_zero, for the sake of zero.
MATCH3_INLINE constexpr int lowest_bit(Word word) {
    MATCH3_KNOWN(word != 0);
#ifdef MATCH3_MSVC_X86
    if (unsigned long index = 0; !std::is_constant_evaluated()) {
        _BitScanForward64(&index, word);
        return static_cast<int>(index);
    }
#endif
#ifdef MATCH3_GNU_EXTENSIONS
    return __builtin_ctzll(word);
#else
    return std::countr_zero(word);
#endif
}
MATCH3_INLINE constexpr int highest_bit(Word word) {
    MATCH3_KNOWN(word != 0);
#ifdef MATCH3_MSVC_X86
    if (unsigned long index = 0; !std::is_constant_evaluated()) {
        _BitScanReverse64(&index, word);
        return static_cast<int>(index);
    }
#endif
#ifdef MATCH3_GNU_EXTENSIONS
    return __builtin_clzll(word) ^ (word_bits - 1);
#else
    return std::countl_zero(word) ^ (word_bits - 1);
#endif
}

/// `condition ? yes : no`, in a form that does not become a branch.
MATCH3_INLINE constexpr Word choose(bool condition, Word yes, Word no) {
    return no ^ ((yes ^ no) & (0 - static_cast<Word>(condition)));
}

/// The `count` lowest bits, for a count from 0 to 64.
constexpr Word low_bits(int count) { return count < word_bits ? (Word{1} << count) - 1 : ~Word{0}; }

/// The upper word of a product.
MATCH3_INLINE constexpr Word high_product(Word word, std::uint32_t factor) {
#ifdef MATCH3_MSVC_X86
    if (!std::is_constant_evaluated()) return __umulh(word, factor);
#endif
#if defined(MATCH3_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
    return static_cast<Word>(static_cast<__uint128_t>(word) * factor >> word_bits);
#else
    return ((word >> 32U) * factor + ((word & low_bits(32)) * factor >> 32U)) >> 32U;
#endif
}

/// Multiplies a fraction of 2^64 by `factor`: returns the whole part and leaves the rest in `fraction`.
MATCH3_INLINE constexpr Word take_digit(Word& fraction, std::uint32_t factor) {
    const Word digit = high_product(fraction, factor);
    fraction *= factor;
    return digit;
}

/// Spreads the low bits of each source over the set bits of `mask`.
template <std::size_t N> MATCH3_INLINE constexpr std::array<Word, N> deposit(std::array<Word, N> sources, Word mask) {
    std::array<Word, N> spread{};
#ifdef MATCH3_X86_BITS
    if (!std::is_constant_evaluated() && has_fast_pdep()) [[likely]] {
        MATCH3_UNROLL
        for (std::size_t i = 0; i < N; ++i) spread[i] = pdep(sources[i], mask);
        return spread;
    }
#endif
    for (; mask != 0; mask &= mask - 1) {
        MATCH3_UNROLL
        for (std::size_t i = 0; i < N; ++i) {
            spread[i] |= mask & (0 - mask) & (0 - (sources[i] & 1));
            sources[i] >>= 1;
        }
    }
    return spread;
}

/// The index of the set bit that has `n` set bits below it.
MATCH3_INLINE constexpr int nth_bit(Word word, int n) {
#ifdef MATCH3_X86_BITS
    if (!std::is_constant_evaluated() && has_fast_pdep()) [[likely]]
        return lowest_bit(pdep(Word{1} << n, word));
#endif
    for (; n > 0; --n) word &= word - 1;
    return lowest_bit(word);
}

} // namespace match3::detail
