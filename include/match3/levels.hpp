#pragma once

// match3.hpp with levels and campaigns. It too needs only the standard library: io/ reads them from files.

#include <match3/hide_macros.inc>

#include <match3/campaign/campaign.hpp>
#include <match3/campaign/check_campaign.hpp>
#include <match3/level/compile/notices.hpp>
#include <match3/level/level_game.hpp>
#include <match3/level/recording/stored_level.hpp>
#include <match3/level/start_level.hpp>
#include <match3/match3.hpp>

#include <match3/restore_macros.inc>
