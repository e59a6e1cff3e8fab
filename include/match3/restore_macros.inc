// Brings back what hide_macros.inc put aside.

#pragma pop_macro("emit")
#pragma pop_macro("signals")
#pragma pop_macro("slots")
#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("Status")
