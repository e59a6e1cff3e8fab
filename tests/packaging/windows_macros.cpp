// Every header, under the macros of <windows.h>. Other libraries come first, since surviving those is their affair.
#include "other_headers.hpp"

// NOLINTBEGIN(readability-identifier-naming)
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
// NOLINTEND(readability-identifier-naming)

#include "all_headers.hpp"

#if !defined(min) || !defined(max)
#error "a header has undefined the host's min or max"
#endif
