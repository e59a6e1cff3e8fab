#include "play.hpp"

namespace simulator {
template Result<Tally> play_on<16, 16>(const Job&, GameRange);
} // namespace simulator
