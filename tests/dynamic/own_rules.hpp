#pragma once

#include <match3/core/result.hpp>

// "sweeping" is the classic rule set with one more booster, "broom", which pops a row and a column.
namespace own_rules {

/// What registering it gave, before main() began.
match3::Status first_registration();
match3::Status register_again();

} // namespace own_rules
