#pragma once

#include <match3/board/config.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#if defined(MATCH3_GNU_EXTENSIONS) && defined(__x86_64__)
#define MATCH3_X86_BITS
#endif

/// Operations on one machine word, each with the processor's instruction beside its standard C++ form.
namespace match3::detail {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

#ifdef MATCH3_X86_BITS
#if defined(__BMI2__) && defined(__POPCNT__) && (defined(__znver3__) || defined(__znver4__) || defined(__znver5__))
inline constexpr bool has_bit_instructions = true;
#else
/// Games ship without -march, so ask the processor. AMD before Zen 3 has pdep, but slower than the fallback.
/// Code that runs before this is initialised reads false, which gives the same results.
inline const bool has_bit_instructions = []() noexcept {
    __builtin_cpu_init();
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") &&
           !__builtin_cpu_is("amdfam17h");
}();
#endif

// The assembly is volatile so that it cannot be hoisted above the test of has_bit_instructions.
MATCH3_INLINE inline Word pdep(Word bits, Word mask) {
#ifdef __BMI2__
    return __builtin_ia32_pdep_di(bits, mask);
#else
    Word spread = 0;
    __asm__ volatile("pdep {%2, %1, %0|%0, %1, %2}" : "=r"(spread) : "r"(bits), "r"(mask));
    return spread;
#endif
}
#endif

MATCH3_INLINE constexpr int count_bits(Word word) {
#if defined(MATCH3_X86_BITS) && !defined(__POPCNT__)
    if (!std::is_constant_evaluated() && has_bit_instructions) [[likely]] {
        __asm__ volatile("popcnt %0, %0" : "+r"(word) : : "cc");
        return static_cast<int>(word);
    }
#endif
    return std::popcount(word);
}

MATCH3_INLINE constexpr int lowest_bit(Word word) {
    MATCH3_KNOWN(word != 0);
    return std::countr_zero(word);
}
MATCH3_INLINE constexpr int highest_bit(Word word) {
    MATCH3_KNOWN(word != 0);
    return std::countl_zero(word) ^ (word_bits - 1);
}

/// `condition ? yes : no`, in a form that does not become a branch.
MATCH3_INLINE constexpr Word choose(bool condition, Word yes, Word no) {
    return no ^ ((yes ^ no) & (0 - static_cast<Word>(condition)));
}

/// The `count` lowest bits, for a count from 0 to 64.
constexpr Word low_bits(int count) { return count < word_bits ? (Word{1} << count) - 1 : ~Word{0}; }

/// Multiplies a fraction of 2^64 by `factor`: returns the whole part and leaves the rest in `fraction`.
MATCH3_INLINE constexpr Word take_digit(Word& fraction, std::uint32_t factor) {
#if defined(MATCH3_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
    const auto digit = static_cast<Word>(static_cast<__uint128_t>(fraction) * factor >> word_bits);
#else
    const Word digit = ((fraction >> 32U) * factor + ((fraction & low_bits(32)) * factor >> 32U)) >> 32U;
#endif
    fraction *= factor;
    return digit;
}

/// Spreads the low bits of each source over the set bits of `mask`.
template <std::size_t N> MATCH3_INLINE constexpr std::array<Word, N> deposit(std::array<Word, N> sources, Word mask) {
    std::array<Word, N> spread{};
#ifdef MATCH3_X86_BITS
    if (!std::is_constant_evaluated() && has_bit_instructions) [[likely]] {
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
    if (!std::is_constant_evaluated() && has_bit_instructions) [[likely]]
        return lowest_bit(pdep(Word{1} << n, word));
#endif
    for (; n > 0; --n) word &= word - 1;
    return lowest_bit(word);
}

} // namespace match3::detail
