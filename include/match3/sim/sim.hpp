#pragma once

// Bots, batches of games and their statistics. It needs only the standard library, with its threads.

#include <match3/hide_macros.inc>

#include <match3/sim/action_space.hpp>
#include <match3/sim/batch.hpp>
#include <match3/sim/bots/bot.hpp>
#include <match3/sim/bots/greedy_bot.hpp>
#include <match3/sim/bots/search_bot.hpp>
#include <match3/sim/estimates.hpp>
#include <match3/sim/observation.hpp>
#include <match3/sim/threads.hpp>

#include <match3/restore_macros.inc>
