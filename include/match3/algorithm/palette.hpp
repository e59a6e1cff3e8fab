#pragma once

#include <match3/board/detail/value_batch.hpp>
#include <match3/board/piece.hpp>
#include <match3/core/random.hpp>
#include <match3/core/result.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace match3 {

/// The classic game's difficulties, which differ in their number of colours.
enum class Mode : std::uint8_t { test = 3, easy = 4, normal = 5, hard = 6 };

/// A number of colours: `Colours{8}`, or a Mode.
struct Colours {
    int count = static_cast<int>(Mode::normal);

    constexpr Colours() = default;
    constexpr explicit Colours(int number) : count{number} {}
    constexpr Colours(Mode mode) : count{static_cast<int>(mode)} {} // NOLINT(*-explicit-*): a mode is such a number
    friend constexpr bool operator==(Colours, Colours) = default;
};

namespace detail {
/// `softened` makes every colour that has any weight at least a sixteenth as likely as the heaviest.
enum class Odds : std::uint8_t { weighted, softened };

/// Where the entries for that many colours start in colour_triples.
constexpr int first_triple(int colours) {
    int first = 0;
    for (int fewer = min_colours; fewer < colours; ++fewer) first += fewer * fewer * fewer;
    return first;
}

/// For each number of colours, every three of them as the start of a ValueBatch.
inline constexpr auto colour_triples = [] {
    std::array<Word, static_cast<std::size_t>(first_triple(max_colours + 1))> table{};
    std::size_t next = 0;
    for (unsigned n = min_colours; n <= max_colours; ++n)
        for (unsigned i = 0; i < n * n * n; ++i)
            table[next++] =
                ValueBatch::spell(i / n / n) | ValueBatch::spell(i / n % n) << 1U | ValueBatch::spell(i % n) << 2U;
    return table;
}();
} // namespace detail

/// The colours that new pieces have, and how likely each is. By default five, equally likely.
class Palette {
public:
    static constexpr int max_weight = 255;

    constexpr Palette() = default;

    /// `weights` is empty, or has one for each colour. Fewer than three colours could not avoid matches.
    static constexpr Result<Palette> create(Colours colours, std::span<const int> weights = {}) {
        if (colours.count < min_colours || colours.count > max_colours) return Error{Reason::bad_colour_count};
        Palette palette{colours};
        if (weights.empty()) return palette;
        if (weights.size() != palette.count_) return Error{Reason::bad_weights};
        int in_use = 0;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            if (weights[i] < 0 || weights[i] > max_weight) return Error{Reason::bad_weights};
            palette.weights_[i] = static_cast<std::uint8_t>(weights[i]);
            in_use += weights[i] > 0 ? 1 : 0;
        }
        if (in_use < min_colours) return Error{Reason::bad_weights};
        palette.weighted_ = true;
        return palette;
    }

    [[nodiscard]] constexpr Colours colours() const { return Colours{count_}; }

    /// The weight given to create(): 0 for every colour if none were.
    [[nodiscard]] constexpr int weight(Colour colour) const {
        return offers(colour) ? weights_[static_cast<std::size_t>(colour) - 1] : 0;
    }

    /// Whether a new piece can have this colour.
    [[nodiscard]] constexpr bool offers(Colour colour) const {
        const std::size_t index = static_cast<std::size_t>(colour) - 1;
        return index < count_ && (!weighted_ || weights_[index] > 0);
    }

    /// A batch of colours, counted from 0. Without weights they are the digits of one random fraction.
    MATCH3_INLINE constexpr detail::ValueBatch draw(Random& random, detail::Odds odds) const {
        if (weighted_) [[unlikely]] {
            // Through a copy, so that the caller's generator can stay in a register.
            Random drawn = random;
            const detail::ValueBatch batch = draw_weighted(drawn, odds);
            random = drawn;
            return batch;
        }
        const auto* const triples = &detail::colour_triples[first_triple_];
        detail::Word fraction = random.next();
        detail::ValueBatch batch;
        MATCH3_UNROLL
        for (int i = 0; i < detail::ValueBatch::size; i += 3)
            batch.lanes |= triples[detail::take_digit(fraction, triples_)] << i;
        return batch;
    }

private:
    constexpr explicit Palette(Colours colours)
        : triples_{static_cast<std::uint16_t>(colours.count * colours.count * colours.count)},
          first_triple_{static_cast<std::uint16_t>(detail::first_triple(colours.count))},
          count_{static_cast<std::uint8_t>(colours.count)} {}

    MATCH3_NOINLINE constexpr detail::ValueBatch draw_weighted(Random& random, detail::Odds odds) const {
        int least = 0;
        if (odds == detail::Odds::softened)
            for (const int weight : weights_) least = weight / 16 > least ? weight / 16 : least;
        std::array<int, max_colours> tickets{};
        int total = 0;
        for (std::size_t i = 0; i < tickets.size(); ++i) {
            total += weights_[i] > 0 && weights_[i] < least ? least : weights_[i];
            tickets[i] = total;
        }
        detail::ValueBatch batch;
        for (int i = 0; i < detail::ValueBatch::size; ++i) {
            const int ticket = random.below(total);
            unsigned colour = 0;
            for (const int end : tickets) colour += ticket >= end ? 1 : 0;
            batch.lanes |= detail::ValueBatch::spell(colour) << i;
        }
        return batch;
    }

    static constexpr int usual = Colours{}.count;
    std::uint16_t triples_ = usual * usual * usual;
    std::uint16_t first_triple_ = detail::first_triple(usual);
    std::uint8_t count_ = usual;
    bool weighted_ = false;
    std::array<std::uint8_t, max_colours> weights_{};
};

} // namespace match3
