#pragma once

// Grids, rule sets and games, with only the standard library. See also levels.hpp, sim/ and io/.

#include <match3/hide_macros.inc>

#include <match3/algorithm/commonest.hpp>
#include <match3/algorithm/deal.hpp>
#include <match3/algorithm/find_hint.hpp>
#include <match3/algorithm/gravity.hpp>
#include <match3/algorithm/legal_actions.hpp>
#include <match3/algorithm/match_list.hpp>
#include <match3/algorithm/refill.hpp>
#include <match3/algorithm/shuffle.hpp>
#include <match3/board/access.hpp>
#include <match3/board/areas.hpp>
#include <match3/board/notation.hpp>
#include <match3/events/mirror.hpp>
#include <match3/play/check_rules.hpp>
#include <match3/play/game.hpp>
#include <match3/play/hint.hpp>
#include <match3/play/history.hpp>
#include <match3/play/preview.hpp>
#include <match3/play/state/state_hash.hpp>

#include <match3/restore_macros.inc>
