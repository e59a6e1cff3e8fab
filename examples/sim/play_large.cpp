#include "play.hpp"

namespace simulator {
template Result<Tally> play_on<max_side, max_side>(const Job&, GameRange);
} // namespace simulator
