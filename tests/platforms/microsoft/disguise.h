// Included first, this makes Clang on Linux look to the library like MSVC on x86-64, or with CLANG_CL like clang-cl.
#pragma once

// Other libraries must see the real compiler.
#include <bits/stdc++.h>
#include <fcntl.h>
#include <intrin.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <unistd.h>

#undef __GNUC__
#undef __ELF__
#define _MSC_VER 1940
#define _M_X64 100
#ifndef CLANG_CL
#undef __clang__
#undef __x86_64__
#undef __SSE2__
#undef __SIZEOF_INT128__
#undef __OPTIMIZE__
#endif

#include <match3/board/detail/words.hpp>

#if !defined(MATCH3_X86_BITS) || !defined(MATCH3_VECTORS)
#error "this compiler gets no bit instructions, or no vectors"
#endif
#if !defined(MATCH3_FORCED_INLINING) && (defined(__OPTIMIZE__) || !defined(CLANG_CL))
#error "this compiler gets no forced inlining"
#endif
