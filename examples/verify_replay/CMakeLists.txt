match3_program(match3-verify main.cpp LINK match3::io CLI11::CLI11 fmt::fmt)
# Forced inlining of six games of 32×32 would take minutes to compile.
target_compile_options(match3-verify PRIVATE -Os)
