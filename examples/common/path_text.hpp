#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Paths to and from UTF-8. On Windows a path's own conversions go through a code page, and throw outside it.
namespace common {

inline std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_of(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

} // namespace common
