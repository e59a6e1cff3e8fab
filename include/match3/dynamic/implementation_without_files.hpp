#pragma once

// In place of implementation.hpp, for a program that has only the standard library. It leaves out the members of
// DynamicGame that read or write JSON: load(), read(), and all that concerns saves and replay files.

#include <match3/hide_macros.inc>

#include <match3/dynamic/definitions/game.hpp>
#include <match3/dynamic/engine_of.hpp>

#include <match3/restore_macros.inc>
