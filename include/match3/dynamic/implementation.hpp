#pragma once

// Defines DynamicGame. Include it in exactly one file of a program that does not link match3::dynamic. It needs
// nlohmann/json.

#include <match3/hide_macros.inc>

#include <match3/dynamic/definitions/files.hpp>
#include <match3/dynamic/implementation_without_files.hpp>

#include <match3/restore_macros.inc>
