#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace match3 {

/// The six steps of a round, and `none` for a processor that is not running.
enum class Step : std::uint8_t { none, score, specials, matches, gravity, refill, checkpoint };

/// A cascade that lasts this many rounds after the last action is ended by dealing the common pieces afresh.
inline constexpr int max_cascade_rounds = 100;
/// Specials, riders and covers can keep it going. From this round on they are taken out of its matches too.
inline constexpr int last_cascade_round = max_cascade_rounds + 10;

/// The names that files use, in the order of the enumerators.
inline constexpr std::array<std::string_view, 7> step_names{"none",    "score",  "specials",  "matches",
                                                            "gravity", "refill", "checkpoint"};

} // namespace match3
