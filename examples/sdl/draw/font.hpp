#pragma once

#include "image.hpp"

#include <array>
#include <string_view>

// A font of pen strokes. Lower case is drawn as small capitals.
namespace game {

// clang-format off
/// A character and then its strokes. Each pair of digits is a point: x from 0 to 4 and y from 0 down to the base
/// line at 8. The first glyph stands in for any character that is missing.
inline constexpr auto glyphs = std::to_array<std::string_view>({
    "?011030414325 28", "A082048 1636", "B08003041433404 3445473808", "C4130100107183847", "D08002042462808",
    "E40000848 0434", "F400008 0434", "G41301001071838474424", "H0008 4048 0444", "I0020 1018 0828", "J404738180706",
    "K0008 4005 1448", "L000848", "M0800254048", "N08004840", "O100107183847413010", "P08003041443505",
    "Q100107183847413010 2649", "R08003041433404 2448", "S413010010314344547381807", "T0040 2028", "U000718384740",
    "V002840", "W0018233840", "X0048 4008", "Y002440 2428", "Z00400848", "0100107183847413010", "1122028 1838",
    "20110304143070848", "301103041433424 344547381807", "438300646", "5400004334447381807",
    "6301001071838474534140506", "7004018", "8140301103041433414050718384745 3445", "9183847413010010314344342",
    ".08", ",1809", ":03 07", ";13 1709", "!0005 08", "'0002", "\"0002 2022", "-0535", "+0444 2226", "=0343 0646",
    "/3008", "\\0038", "_0949", "(10020618", ")00121608", "[10000818", "]00101808", "%4008 01 47",
    "&4812112031330607182845", "#1018 3038 0343 0646",
});
// clang-format on

inline std::string_view glyph_of(char character) {
    const char capital = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    for (const std::string_view glyph : glyphs)
        if (glyph.front() == capital) return glyph;
    return glyphs.front();
}

/// How one character is set, in heights of a capital.
struct Letter {
    /// The side of its picture, whose middle is half a height above the base line.
    static constexpr float frame = 1.6F;

    char character = ' ';

    [[nodiscard]] float scale() const { return character >= 'a' && character <= 'z' ? 0.78F : 1; }
    [[nodiscard]] float width() const {
        if (character == ' ') return 0.5F;
        return real(last_column()) * column_width * scale() + 0.31F;
    }

    [[nodiscard]] Art art() const {
        return {{'\'', character}, [*this](Image& image) {
                    for (std::vector<Point> points : strokes()) {
                        for (Point& p : points)
                            p = Point{(p.x - real(last_column()) / 2) * column_width * scale(),
                                      0.5F - (8 - p.y) / 8 * scale()} *
                                (2 / frame);
                        image.fill(stroke(points, 0.115F), white);
                    }
                }};
    }

private:
    static constexpr float column_width = 0.155F;

    [[nodiscard]] std::vector<std::vector<Point>> strokes() const {
        std::vector<std::vector<Point>> all(1);
        for (std::string_view rest = glyph_of(character).substr(1); !rest.empty(); rest.remove_prefix(2)) {
            if (rest.front() == ' ') {
                all.emplace_back();
                rest.remove_prefix(1);
            }
            all.back().push_back({real(rest[0] - '0'), real(rest[1] - '0')});
        }
        return all;
    }
    [[nodiscard]] int last_column() const {
        float last = 0;
        for (const std::vector<Point>& points : strokes())
            for (const Point p : points) last = std::max(last, p.x);
        return nearest(last);
    }
};

/// One letter for each character of UTF-8 text.
inline std::vector<Letter> letters_of(std::string_view text) {
    std::vector<Letter> letters;
    for (const char byte : text)
        if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) letters.push_back({byte});
    return letters;
}

/// In heights of a capital.
inline float text_width(std::string_view text) {
    float width = 0;
    for (const Letter letter : letters_of(text)) width += letter.width();
    return width;
}

} // namespace game
