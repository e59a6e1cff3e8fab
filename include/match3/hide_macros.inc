// Puts aside the macros of Qt, Unreal and Xlib that are ordinary names here, until restore_macros.inc. The pair stands
// around every header that users include, and may stand around their own code too. Pairs nest.

#include <match3/core/config.hpp>

#pragma push_macro("emit")
#undef emit
#pragma push_macro("signals")
#undef signals
#pragma push_macro("slots")
#undef slots
#pragma push_macro("check")
#undef check
#pragma push_macro("verify")
#undef verify
#pragma push_macro("Status")
#undef Status
