#pragma once

#include <match3/core/config.hpp>

#include <array>
#include <bit>
#include <cstdint>

#ifdef MATCH3_MSVC_X86
#include <intrin.h>
#endif

#if defined(MATCH3_GNU_X86) || defined(MATCH3_MSVC_X86)
#define MATCH3_X86_BITS
#endif

// Which bit instructions an x86-64 processor should be given. Games ship without -march, so it is asked at run time.
namespace match3::detail {

struct CpuidLeaf {
    std::uint32_t eax = 0;
    std::uint32_t ebx = 0;
    std::uint32_t ecx = 0;
    std::uint32_t edx = 0;
};

enum class BitInstructions : std::uint8_t { none, popcnt, popcnt_and_pdep };

/// Reads the answers that `cpuid(leaf)` gives.
template <class Cpuid> constexpr BitInstructions bit_instructions_of(Cpuid cpuid) {
    const CpuidLeaf maker = cpuid(0U);
    const CpuidLeaf model = cpuid(1U);
    if ((model.ecx >> 23U & 1U) == 0) return BitInstructions::none;

    const std::uint32_t family = (model.eax >> 8U & 0xfU) + (model.eax >> 20U & 0xffU);

    // Before Zen 3, AMD's pdep is microcode and slower than the fallback. Hygon's processors are Zen 1.
    constexpr std::uint32_t amd = 0x68747541;   // the first letters of "AuthenticAMD"
    constexpr std::uint32_t hygon = 0x6f677948; // and of "HygonGenuine"
    constexpr std::uint32_t zen_3 = 0x19;
    const bool slow_pdep = (maker.ebx == amd || maker.ebx == hygon) && family < zen_3;
    const bool has_pdep = maker.eax >= 7 && (cpuid(7U).ebx >> 8U & 1U) != 0;
    return has_pdep && !slow_pdep ? BitInstructions::popcnt_and_pdep : BitInstructions::popcnt;
}

#ifdef MATCH3_X86_BITS
/// The instruction itself, since __builtin_cpu_supports needs a symbol that some linkers lack.
inline CpuidLeaf cpuid(std::uint32_t leaf) noexcept {
#ifdef MATCH3_MSVC_X86
    std::array<int, 4> registers{};
    __cpuidex(registers.data(), static_cast<int>(leaf), 0);
    return std::bit_cast<CpuidLeaf>(registers);
#else
    CpuidLeaf answer{.eax = leaf};
    // The compiler may have reserved rbx, so it is put back.
    __asm__("xchg {%%rbx, %q1|%q1, rbx}\n\tcpuid\n\txchg {%%rbx, %q1|%q1, rbx}"
            : "+a"(answer.eax), "=&r"(answer.ebx), "+c"(answer.ecx), "=d"(answer.edx));
    return answer;
#endif
}

/// Code that runs before this is initialised reads `none`, which gives the same results.
inline const BitInstructions this_cpu = bit_instructions_of(cpuid);
/// Clang makes better code of a test of a bool.
inline const bool this_cpu_has_popcnt = this_cpu != BitInstructions::none;

MATCH3_INLINE inline bool has_popcnt() {
#ifdef __POPCNT__
    return true;
#else
    return this_cpu_has_popcnt;
#endif
}

MATCH3_INLINE inline bool has_fast_pdep() {
#if defined(__BMI2__) && (defined(__znver3__) || defined(__znver4__) || defined(__znver5__))
    return true;
#else
    return this_cpu == BitInstructions::popcnt_and_pdep;
#endif
}
#endif

} // namespace match3::detail
