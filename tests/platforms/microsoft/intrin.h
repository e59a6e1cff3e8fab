// Stands in for MSVC's header, with the signatures and meanings that Microsoft documents.
#pragma once

#include <cpuid.h>
#include <emmintrin.h>

#define __assume(condition) __builtin_assume(condition)

// <cpuid.h> has __cpuidex. These two stay instructions, which fault on a processor that lacks them.
[[gnu::target("popcnt")]] inline unsigned long long __popcnt64(unsigned long long word) {
    return static_cast<unsigned long long>(__builtin_popcountll(word));
}
[[gnu::target("bmi2")]] inline unsigned long long _pdep_u64(unsigned long long bits, unsigned long long mask) {
    return __builtin_ia32_pdep_di(bits, mask);
}

inline unsigned long long __umulh(unsigned long long a, unsigned long long b) {
    return static_cast<unsigned long long>(static_cast<__uint128_t>(a) * b >> 64);
}
inline unsigned char _BitScanForward64(unsigned long* index, unsigned long long word) {
    if (word != 0) *index = static_cast<unsigned long>(__builtin_ctzll(word));
    return word != 0;
}
inline unsigned char _BitScanReverse64(unsigned long* index, unsigned long long word) {
    if (word != 0) *index = static_cast<unsigned long>(63 - __builtin_clzll(word));
    return word != 0;
}
