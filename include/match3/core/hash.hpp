#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace match3 {

/// 64 bits that are the same on every platform. They show up accidents and edits, but anyone can compute them:
/// they are not a signature.
struct Hash {
    std::uint64_t value = 0;

    friend constexpr bool operator==(Hash, Hash) = default;
};

/// Sixteen hexadecimal digits.
[[nodiscard]] inline std::string to_string(Hash hash) {
    std::string text(16, '0');
    for (std::size_t i = text.size(); i > 0; hash.value >>= 4U) text[--i] = "0123456789abcdef"[hash.value & 15U];
    return text;
}

namespace detail {

/// The finaliser of MurmurHash3. It is apart from Random, so that hashes would outlast a change to that.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 33U) * 0xff51afd7ed558ccd;
    bits = (bits ^ bits >> 33U) * 0xc4ceb9fe1a85ec53;
    return bits ^ bits >> 33U;
}

/// FNV-1a.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325) {
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return hash;
}

} // namespace detail
} // namespace match3
