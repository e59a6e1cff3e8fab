#pragma once

// The headers that the manual tells users to include.

#include <match3/dynamic.hpp>
#include <match3/dynamic/register.hpp>
#include <match3/io/campaign_file.hpp>
#include <match3/io/files.hpp>
#include <match3/io/level_file.hpp>
#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>
#include <match3/level/compile.hpp>
#include <match3/level/recorded.hpp>
#include <match3/level/verify.hpp>
#include <match3/levels.hpp>
#include <match3/match3.hpp>
#include <match3/sim/estimates.hpp>
#include <match3/sim/sim.hpp>
#include <match3/sim/threads.hpp>
