#pragma once

#include <match3/board/detail/bits.hpp>
#include <match3/board/detail/link_guard.hpp>
#include <match3/board/detail/word_pair.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace match3::detail {

// A lone word is a block too.
MATCH3_INLINE constexpr Word word_in(Word word, std::size_t /*i*/) { return word; }
MATCH3_INLINE constexpr Word or_of_words(Word word) { return word; }

#ifdef MATCH3_VECTORS
template <std::size_t N> using BlockOf = std::conditional_t<N == 1, Word, WordPair>;
#else
template <std::size_t N> using BlockOf = Word;
#endif

template <std::size_t N> constexpr std::size_t lanes_of = std::is_same_v<BlockOf<N>, Word> ? 1 : 2;

template <std::size_t N, class Indices = std::make_index_sequence<(N + lanes_of<N> - 1) / lanes_of<N>>> class Words;

/// N words that are worked on side by side, two to a vector register where there is one. Nothing carries
/// from one word into the next.
///
/// Each operator is spelt out over the indices `I` of the blocks. A loop would be unrolled anew wherever it is inlined,
/// which took a third of the time to compile a game.
template <std::size_t N, std::size_t... I> class Words<N, std::index_sequence<I...>> {
    using Block = BlockOf<N>;
    static constexpr std::size_t lanes = lanes_of<N>;
    static constexpr std::size_t blocks = sizeof...(I);

public:
    constexpr Words() = default;

    MATCH3_INLINE constexpr explicit Words(const std::array<Word, N>& words) : block_{block_of<I>(words)...} {}

    [[nodiscard]] MATCH3_INLINE constexpr Word operator[](std::size_t i) const {
        return word_in(block_[blocks == 1 ? 0 : i / lanes], i % lanes);
    }

    /// Inverts these bits of word i.
    MATCH3_INLINE constexpr void flip(std::size_t i, Word bits) {
        Block& block = block_[i / lanes];
        if constexpr (lanes == 1)
            block ^= bits;
        else
            block = block ^ pair_with<Block>(i % 2, bits);
    }

    [[nodiscard]] MATCH3_INLINE constexpr Word or_of_all() const { return or_of_words((block_[I] | ...)); }

    /// Word i of the result is word i - By of this, or zero.
    template <int By> [[nodiscard]] MATCH3_INLINE constexpr Words slid() const {
        if constexpr (By % static_cast<int>(lanes) == 0) {
            return {each, block_or_zero<I - static_cast<std::size_t>(By / static_cast<int>(lanes))>()...};
        } else {
            constexpr auto back = static_cast<std::size_t>((By + 1) / 2);
            return {each, straddle(block_or_zero<I - back>(), block_or_zero<I - back + 1>())...};
        }
    }

    MATCH3_INLINE constexpr Words operator&(const Words& b) const { return {each, (block_[I] & b.block_[I])...}; }
    MATCH3_INLINE constexpr Words operator|(const Words& b) const { return {each, (block_[I] | b.block_[I])...}; }
    MATCH3_INLINE constexpr Words operator^(const Words& b) const { return {each, (block_[I] ^ b.block_[I])...}; }
    MATCH3_INLINE constexpr Words operator+(const Words& b) const { return {each, (block_[I] + b.block_[I])...}; }
    MATCH3_INLINE constexpr Words operator-(const Words& b) const { return {each, (block_[I] - b.block_[I])...}; }
    MATCH3_INLINE constexpr Words operator&(Word mask) const { return {each, (block_[I] & mask)...}; }
    MATCH3_INLINE constexpr Words operator<<(int bits) const { return {each, (block_[I] << bits)...}; }
    MATCH3_INLINE constexpr Words operator>>(int bits) const { return {each, (block_[I] >> bits)...}; }
    [[nodiscard]] MATCH3_INLINE constexpr Words without(const Words& b) const {
        return {each, (block_[I] & ~b.block_[I])...};
    }

private:
    struct EachBlock {};
    static constexpr EachBlock each{};

    template <class... Blocks>
    MATCH3_INLINE constexpr Words(EachBlock /*tag*/, Block first, Blocks... rest) : block_{first, rest...} {}

    template <std::size_t Index> MATCH3_INLINE static constexpr Block block_of(const std::array<Word, N>& words) {
        if constexpr (lanes == 1)
            return words[Index];
        else if constexpr (2 * Index + 1 < N)
            return Block{words[2 * Index], words[2 * Index + 1]};
        else
            return Block{words[2 * Index], 0};
    }

    template <class Pair> MATCH3_INLINE static constexpr Pair pair_with(std::size_t lane, Word bits) {
        return lane == 0 ? Pair{bits, 0} : Pair{0, bits};
    }

    template <std::size_t Index> [[nodiscard]] MATCH3_INLINE constexpr Block block_or_zero() const {
        if constexpr (Index < blocks)
            return block_[Index];
        else
            return Block{};
    }

#if defined(MATCH3_PAIRED_STORAGE) && !defined(MATCH3_VECTORS)
    // NOLINTNEXTLINE(*-avoid-c-arrays): the room and the alignment that vectors would have
    alignas(N == 1 ? alignof(Word) : 2 * sizeof(Word)) Block block_[N == 1 ? 1 : N + N % 2]{};
#else
    Block block_[blocks]{}; // NOLINT(*-avoid-c-arrays): std::array would cost a call per access in debug builds
#endif
};

} // namespace match3::detail
