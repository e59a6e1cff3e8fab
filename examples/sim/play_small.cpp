#include "play.hpp"

namespace simulator {
template Result<Tally> play_on<12, 10>(const Job&, GameRange);
} // namespace simulator
