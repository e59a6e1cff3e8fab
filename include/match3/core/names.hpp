#pragma once

#include <match3/core/problems.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// How the keys and names that people type are compared.
namespace match3::detail {

using Names = std::span<const std::string_view>;

/// In characters.
inline constexpr std::size_t longest_name = 64;

/// Whether a byte of UTF-8 is other than the first of its character.
[[nodiscard]] constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

[[nodiscard]] constexpr std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (const char byte : text) count += continues_character(byte) ? 0U : 1U;
    return count;
}

/// Whether each character has as many bytes as its first says.
[[nodiscard]] constexpr bool is_utf8(std::string_view text) {
    int awaited = 0;
    for (const char byte : text) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (awaited > 0) || ones > 4) return false;
        awaited = ones > 1 ? ones - 1 : awaited - ones;
    }
    return awaited == 0;
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

[[nodiscard]] inline std::string trimmed_lower_case(std::string_view name) {
    std::string lower{trimmed(name)};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

/// What is left of a name without its letter case, its spelling of "colour", and whatever parts its words.
[[nodiscard]] inline std::string folded(std::string_view name) {
    std::string plain;
    for (const char letter : trimmed_lower_case(name)) {
        if (letter == 'r' && plain.ends_with("colo")) plain += 'u';
        if (letter != '-' && letter != '_' && letter != ' ') plain += letter;
    }
    return plain;
}

[[nodiscard]] inline std::optional<std::size_t> find_name(std::string_view name, Names known) {
    for (std::size_t i = 0; i < known.size(); ++i)
        if (known[i] == name) return i;
    const std::string wanted = folded(name);
    for (std::size_t i = 0; i < known.size(); ++i)
        if (folded(known[i]) == wanted) return i;
    return std::nullopt;
}

/// How many letters must be added, dropped, changed or exchanged with the next: exactly if fewer than three.
[[nodiscard]] constexpr std::size_t typos_between(std::string_view a, std::string_view b) {
    constexpr std::size_t many = 3;
    if (a.size() > longest_name || b.size() > longest_name || a.size() >= b.size() + many ||
        b.size() >= a.size() + many)
        return many;
    const auto fewer = [](std::size_t x, std::size_t y) { return x < y ? x : y; };
    // The last three rows of the usual table, of which only the cells near the diagonal matter.
    std::array<std::array<std::size_t, longest_name + 1>, 3> rows{};
    for (std::size_t i = 0; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        for (std::size_t j = i > many ? i - many : 0; j <= b.size() && j <= i + many; ++j) {
            row[j] = i + j;
            if (i == 0 || j == 0 || i == j + many || j == i + many) continue;
            const bool exchanged = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            const std::size_t by_change = above[j - 1] + static_cast<std::size_t>(a[i - 1] != b[j - 1]);
            const std::size_t by_exchange = exchanged ? rows[(i + 1) % 3][j - 2] + 1 : by_change;
            for (const std::size_t typos : {above[j] + 1, row[j - 1] + 1, by_change, by_exchange})
                row[j] = fewer(typos, row[j]);
        }
    }
    return rows[a.size() % 3][b.size()];
}

/// The known name of which this one is most likely a typo, if any is near enough.
[[nodiscard]] inline std::optional<std::size_t> nearest_name(std::string_view name, Names known) {
    const std::string typed = folded(name);
    std::optional<std::size_t> nearest;
    std::size_t too_many = typed.size() < 6 ? 2 : 3;
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (known[i].size() > longest_name) continue;
        if (const std::size_t typos = typos_between(typed, folded(known[i])); typos < too_many) {
            too_many = typos;
            nearest = i;
        }
    }
    return nearest;
}

/// Like find_name(), but reports an unknown one with the nearest, or else with the choices. `what` is "key", say.
inline std::optional<std::size_t> look_up(std::string_view name, Names known, std::string_view what,
                                          std::string_view place, Report& report) {
    constexpr std::size_t most_listed = 24;
    const std::optional<std::size_t> found = find_name(name, known);
    if (found || report.is_full()) return found;
    std::string advice;
    if (const std::optional<std::size_t> nearest = nearest_name(name, known))
        advice = join({"; did you mean ", in_quotes(known[*nearest]), "?"});
    else if (known.size() <= most_listed)
        for (const std::string_view choice : known)
            advice += join({advice.empty() ? "; expected one of: " : ", ", printable(choice)});
    report.add(place, {"unknown ", what, " ", in_quotes(name), advice});
    return std::nullopt;
}

} // namespace match3::detail
