#pragma once

#define MATCH3_VERSION_MAJOR 0
#define MATCH3_VERSION_MINOR 2
#define MATCH3_VERSION_PATCH 0

// Guards against misuse only: bad input is reported as a value. Define it first to replace it.
#ifndef MATCH3_ASSERT
#include <cassert>
#define MATCH3_ASSERT(condition) assert(condition)
#elif defined(check) || defined(verify)
// The host's assertion may be one of these macros, which hide_macros.inc is about to put aside. So expand it here.
namespace match3::detail {
constexpr void host_assert([[maybe_unused]] bool condition) { MATCH3_ASSERT(condition); }
} // namespace match3::detail
#undef MATCH3_ASSERT
#define MATCH3_ASSERT(condition) ::match3::detail::host_assert(static_cast<bool>(condition))
#endif

// Clang has GCC's extensions even as clang-cl, where it does not define __GNUC__.
#if defined(__GNUC__) || defined(__clang__)
#define MATCH3_GNU_COMPILER
#elif defined(_MSC_VER)
#define MATCH3_MSVC_COMPILER
#endif

// MATCH3_PORTABLE forces the standard C++ fallbacks. Results, and the layout of every type, are the same either way.
#ifndef MATCH3_PORTABLE
#ifdef MATCH3_GNU_COMPILER
#define MATCH3_GNU_EXTENSIONS
#elif defined(MATCH3_MSVC_COMPILER)
#define MATCH3_MSVC_EXTENSIONS
#endif
// ARM64EC passes for x86-64, but only emulates its instructions.
#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#ifdef MATCH3_GNU_EXTENSIONS
#define MATCH3_GNU_X86
#elif defined(MATCH3_MSVC_EXTENSIONS)
#define MATCH3_MSVC_X86
#endif
#endif
#endif

// What the code has made sure of and the compiler cannot see, so that later checks for it cost nothing.
#if defined(MATCH3_GNU_EXTENSIONS) && defined(NDEBUG)
#define MATCH3_KNOWN(condition) ((condition) ? void() : __builtin_unreachable())
#elif defined(MATCH3_MSVC_EXTENSIONS) && defined(NDEBUG)
#define MATCH3_KNOWN(condition) __assume(condition)
#else
#define MATCH3_KNOWN(condition) MATCH3_ASSERT(condition)
#endif

// A round is many tiny set operations, which -O2 would leave as calls and loops through memory.
// MATCH3_NO_FORCED_INLINING trades speed for build time, as -Os does.
#if defined(MATCH3_GNU_COMPILER) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) &&                            \
    !defined(MATCH3_NO_FORCED_INLINING)
#define MATCH3_FORCED_INLINING
#define MATCH3_INLINE __attribute__((always_inline))
#define MATCH3_NOINLINE __attribute__((noinline))
#define MATCH3_UNROLL _Pragma("GCC unroll 8")
#elif defined(MATCH3_MSVC_COMPILER) && !defined(MATCH3_NO_FORCED_INLINING)
// MSVC does not say whether it optimises, but inlines nothing when it does not. Unlike __forceinline, the attribute
// may stand on a lambda.
#define MATCH3_FORCED_INLINING
#define MATCH3_INLINE [[msvc::forceinline]]
#define MATCH3_NOINLINE __declspec(noinline)
#define MATCH3_UNROLL
#else
#define MATCH3_INLINE
#define MATCH3_NOINLINE
#define MATCH3_UNROLL
#endif

// Marks the functions in which a turn spends its time. Left alone, GCC gathers neighbouring planes into vectors and
// takes them apart again, which costs more than it saves.
#if defined(MATCH3_FORCED_INLINING) && defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#define MATCH3_HOT __attribute__((noinline, optimize("no-tree-slp-vectorize")))
#else
#define MATCH3_HOT MATCH3_NOINLINE
#endif

// Microsoft's ABI ignores this attribute, with a warning. Its own spelling is unknown to older versions of clang-cl,
// which would then lay a game out differently from MSVC.
#ifdef _MSC_VER
#define MATCH3_NO_UNIQUE_ADDRESS
#else
#define MATCH3_NO_UNIQUE_ADDRESS [[no_unique_address]]
#endif
