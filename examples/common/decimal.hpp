#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <system_error>

namespace common {

/// The number that a text spells in decimal, if it fits the type: "010" is ten, and "0x10" is none.
template <class Integer> std::optional<Integer> parse_decimal(std::string_view text) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

} // namespace common
