#pragma once

#define MATCH3_VERSION_MAJOR 0
#define MATCH3_VERSION_MINOR 1
#define MATCH3_VERSION_PATCH 0

// Guards against misuse only: bad input is reported as a value. Define it first to replace it.
#ifndef MATCH3_ASSERT
#include <cassert>
#define MATCH3_ASSERT(condition) assert(condition)
#endif

// MATCH3_PORTABLE forces the standard C++ fallbacks. Results are the same either way.
#if defined(__GNUC__) && !defined(MATCH3_PORTABLE)
#define MATCH3_GNU_EXTENSIONS
#endif

// What the code has made sure of and the compiler cannot see, so that later checks for it cost nothing.
#if defined(MATCH3_GNU_EXTENSIONS) && defined(NDEBUG)
#define MATCH3_KNOWN(condition) ((condition) ? void() : __builtin_unreachable())
#else
#define MATCH3_KNOWN(condition) MATCH3_ASSERT(condition)
#endif

// A round is many tiny set operations, which -O2 would leave as calls and loops through memory.
// MATCH3_NO_FORCED_INLINING trades speed for build time, as -Os does.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(MATCH3_NO_FORCED_INLINING)
#define MATCH3_FORCED_INLINING
#define MATCH3_INLINE __attribute__((always_inline))
#define MATCH3_NOINLINE __attribute__((noinline))
#define MATCH3_UNROLL _Pragma("GCC unroll 8")
#else
#define MATCH3_INLINE
#define MATCH3_NOINLINE
#define MATCH3_UNROLL
#endif

// Marks the functions in which a turn spends its time. Left alone, GCC gathers neighbouring planes into vectors and
// takes them apart again, which costs more than it saves.
#if defined(MATCH3_FORCED_INLINING) && !defined(__clang__) && __GNUC__ >= 12
#define MATCH3_HOT __attribute__((noinline, optimize("no-tree-slp-vectorize")))
#else
#define MATCH3_HOT MATCH3_NOINLINE
#endif
