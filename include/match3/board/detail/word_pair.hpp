#pragma once

#include <match3/board/detail/bits.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

// Whether words are stored in aligned pairs depends on the target alone, so that all its compilers agree on layouts.
// Microsoft's ABI has pairs only where MSVC can be given vectors too.
#if (defined(_MSC_VER) && defined(_M_X64) && !defined(_M_ARM64EC)) ||                                                  \
    (!defined(_MSC_VER) && (defined(__x86_64__) || defined(__i386__) || defined(__aarch64__)))
#define MATCH3_PAIRED_STORAGE
#endif

// Older compilers cannot take a vector apart in a constant expression.
#if defined(MATCH3_PAIRED_STORAGE) && defined(MATCH3_GNU_EXTENSIONS) && (defined(__SSE2__) || defined(__aarch64__)) && \
    ((defined(__clang__) && __clang_major__ >= 18) || (!defined(__clang__) && __GNUC__ >= 12))
#define MATCH3_GNU_VECTORS
#endif

#if defined(MATCH3_GNU_VECTORS) || defined(MATCH3_MSVC_X86)
#define MATCH3_VECTORS
#endif

/// Two words in one vector register, with the operators of a word. Without vectors there is no such type.
namespace match3::detail {

#ifdef MATCH3_GNU_VECTORS
using WordPair = Word __attribute__((vector_size(2 * sizeof(Word))));

MATCH3_INLINE constexpr Word word_in(const WordPair& pair, std::size_t i) {
    if (std::is_constant_evaluated()) return __builtin_bit_cast(std::array<Word, 2>, pair)[i];
    return pair[i];
}

MATCH3_INLINE constexpr Word or_of_words(WordPair pair) {
    const auto words = __builtin_bit_cast(std::array<Word, 2>, pair);
    return words[0] | words[1];
}

/// The second word of `a` and the first of `b`.
MATCH3_INLINE constexpr WordPair straddle(WordPair a, WordPair b) {
    if (std::is_constant_evaluated()) return WordPair{word_in(a, 1), word_in(b, 0)};
    return __builtin_shufflevector(a, b, 1, 2);
}

#elif defined(MATCH3_VECTORS)
/// SSE2 has no constant expressions, so those use `words`. At run time MSVC lets either member be read.
union WordPair {
    Word words[2]; // NOLINT(*-avoid-c-arrays): std::array would cost a call per access in debug builds
    __m128i vector;

    MATCH3_INLINE constexpr WordPair() : words{} {}
    MATCH3_INLINE constexpr WordPair(Word first, Word second) : words{first, second} {
        if (!std::is_constant_evaluated())
            vector = _mm_set_epi64x(static_cast<long long>(second), static_cast<long long>(first));
    }
    MATCH3_INLINE explicit WordPair(__m128i both) : vector{both} {}

#define MATCH3_PAIR_OPERATOR(op, intrinsic)                                                                            \
    MATCH3_INLINE constexpr WordPair operator op(const WordPair& b) const {                                            \
        if (std::is_constant_evaluated()) return {words[0] op b.words[0], words[1] op b.words[1]};                     \
        return WordPair{intrinsic(vector, b.vector)};                                                                  \
    }
    MATCH3_PAIR_OPERATOR(&, _mm_and_si128)
    MATCH3_PAIR_OPERATOR(|, _mm_or_si128)
    MATCH3_PAIR_OPERATOR(^, _mm_xor_si128)
    MATCH3_PAIR_OPERATOR(+, _mm_add_epi64)
    MATCH3_PAIR_OPERATOR(-, _mm_sub_epi64)
#undef MATCH3_PAIR_OPERATOR

    MATCH3_INLINE constexpr WordPair operator&(Word each) const { return *this & WordPair{each, each}; }
    MATCH3_INLINE constexpr WordPair operator~() const { return WordPair{~Word{0}, ~Word{0}} ^ *this; }
    MATCH3_INLINE constexpr WordPair operator<<(int bits) const {
        if (std::is_constant_evaluated()) return {words[0] << bits, words[1] << bits};
        return WordPair{_mm_slli_epi64(vector, bits)};
    }
    MATCH3_INLINE constexpr WordPair operator>>(int bits) const {
        if (std::is_constant_evaluated()) return {words[0] >> bits, words[1] >> bits};
        return WordPair{_mm_srli_epi64(vector, bits)};
    }
};

MATCH3_INLINE constexpr Word word_in(const WordPair& pair, std::size_t i) { return pair.words[i]; }

MATCH3_INLINE constexpr Word or_of_words(const WordPair& pair) {
    if (std::is_constant_evaluated()) return pair.words[0] | pair.words[1];
    return static_cast<Word>(
        _mm_cvtsi128_si64(_mm_or_si128(pair.vector, _mm_unpackhi_epi64(pair.vector, pair.vector))));
}

/// The second word of `a` and the first of `b`.
MATCH3_INLINE constexpr WordPair straddle(const WordPair& a, const WordPair& b) {
    if (std::is_constant_evaluated()) return {a.words[1], b.words[0]};
    return WordPair{_mm_castpd_si128(_mm_shuffle_pd(_mm_castsi128_pd(a.vector), _mm_castsi128_pd(b.vector), 1))};
}
#endif

} // namespace match3::detail
