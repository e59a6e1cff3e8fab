#pragma once

#include <match3/board/detail/word_pair.hpp>

// Outside Windows, a small struct of vectors is passed in other registers than one of words, so files built with and
// without vectors must not call each other. Linkers refuse a symbol that is thread-local in only some files. There
// are two, since lld notices only when the thread-local one comes first.
#if defined(MATCH3_PAIRED_STORAGE) && defined(MATCH3_GNU_COMPILER) && defined(__ELF__)
namespace match3::detail {
#ifdef MATCH3_VECTORS
[[gnu::used]] inline thread_local char only_some_files_have_vectors = 0;
[[gnu::used]] inline char only_some_files_lack_vectors = 0;
#else
[[gnu::used]] inline char only_some_files_have_vectors = 0;
[[gnu::used]] inline thread_local char only_some_files_lack_vectors = 0;
#endif
} // namespace match3::detail
#endif
