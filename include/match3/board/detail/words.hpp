#pragma once

#include <match3/board/detail/bits.hpp>
#include <match3/board/detail/link_guard.hpp>
#include <match3/board/detail/word_pair.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace match3::detail {

// A lone word is a block too.
MATCH3_INLINE constexpr Word word_in(Word word, std::size_t /*i*/) { return word; }
MATCH3_INLINE constexpr Word or_of_words(Word word) { return word; }

/// N words that are worked on side by side, two to a vector register where there is one. Nothing carries
/// from one word into the next.
template <std::size_t N> class Words {
#ifdef MATCH3_VECTORS
    using Block = std::conditional_t<N == 1, Word, WordPair>;
#else
    using Block = Word;
#endif
    static constexpr std::size_t lanes = std::is_same_v<Block, Word> ? 1 : 2;
    static constexpr std::size_t blocks = (N + lanes - 1) / lanes;

public:
    constexpr Words() = default;

    MATCH3_INLINE constexpr explicit Words(const std::array<Word, N>& words) {
        MATCH3_UNROLL
        for (std::size_t i = 0; i < blocks; ++i) {
            if constexpr (lanes == 1)
                block_[i] = words[i];
            else
                block_[i] = Block{words[2 * i], 2 * i + 1 < N ? words[2 * i + 1] : 0};
        }
    }

    [[nodiscard]] MATCH3_INLINE constexpr Word operator[](std::size_t i) const {
        return word_in(block_[blocks == 1 ? 0 : i / lanes], i % lanes);
    }

    [[nodiscard]] MATCH3_INLINE constexpr Word or_of_all() const {
        Block all = block_[0];
        MATCH3_UNROLL
        for (std::size_t i = 1; i < blocks; ++i) all = all | block_[i];
        return or_of_words(all);
    }

    /// Word i of the result is word i - By of this, or zero.
    template <int By> [[nodiscard]] MATCH3_INLINE constexpr Words slid() const {
        if constexpr (By == 0) return *this;
#ifdef MATCH3_VECTORS
        if constexpr (lanes == 2 && By % 2 != 0) {
            if (!std::is_constant_evaluated()) {
                Words result;
                MATCH3_UNROLL
                for (std::size_t i = 0; i < blocks; ++i) {
                    const std::size_t low = i - static_cast<std::size_t>((By + 1) / 2);
                    const Block first = low < blocks ? block_[low] : Block{};
                    const Block second = low + 1 < blocks ? block_[low + 1] : Block{};
                    result.block_[i] = straddle(first, second);
                }
                return result;
            }
        }
#endif
        std::array<Word, N> words{};
        MATCH3_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            if (const std::size_t from = i - static_cast<std::size_t>(By); from < N) words[i] = (*this)[from];
        return Words{words};
    }

// One loop for every operator, without a lambda that would have to be inlined in turn.
#define MATCH3_EACH_BLOCK(expression)                                                                                  \
    Words result;                                                                                                      \
    MATCH3_UNROLL                                                                                                      \
    for (std::size_t i = 0; i < blocks; ++i) result.block_[i] = (expression);                                          \
    return result

    MATCH3_INLINE constexpr Words operator&(const Words& b) const { MATCH3_EACH_BLOCK(block_[i] & b.block_[i]); }
    MATCH3_INLINE constexpr Words operator|(const Words& b) const { MATCH3_EACH_BLOCK(block_[i] | b.block_[i]); }
    MATCH3_INLINE constexpr Words operator^(const Words& b) const { MATCH3_EACH_BLOCK(block_[i] ^ b.block_[i]); }
    MATCH3_INLINE constexpr Words operator+(const Words& b) const { MATCH3_EACH_BLOCK(block_[i] + b.block_[i]); }
    MATCH3_INLINE constexpr Words operator-(const Words& b) const { MATCH3_EACH_BLOCK(block_[i] - b.block_[i]); }
    MATCH3_INLINE constexpr Words operator&(Word each) const { MATCH3_EACH_BLOCK(block_[i] & each); }
    MATCH3_INLINE constexpr Words operator<<(int bits) const { MATCH3_EACH_BLOCK(block_[i] << bits); }
    MATCH3_INLINE constexpr Words operator>>(int bits) const { MATCH3_EACH_BLOCK(block_[i] >> bits); }
    [[nodiscard]] MATCH3_INLINE constexpr Words without(const Words& b) const {
        MATCH3_EACH_BLOCK(block_[i] & ~b.block_[i]);
    }
#undef MATCH3_EACH_BLOCK

private:
#if defined(MATCH3_PAIRED_STORAGE) && !defined(MATCH3_VECTORS)
    // NOLINTNEXTLINE(*-avoid-c-arrays): the room and the alignment that vectors would have
    alignas(N == 1 ? alignof(Word) : 2 * sizeof(Word)) Block block_[N == 1 ? 1 : N + N % 2]{};
#else
    Block block_[blocks]{}; // NOLINT(*-avoid-c-arrays): std::array would cost a call per access in debug builds
#endif
};

} // namespace match3::detail
