match3_program(match3-verify main.cpp ../common/utf8.manifest LINK match3::io CLI11::CLI11 fmt::fmt)
# Forced inlining of six games of 32×32 would take minutes to compile.
target_compile_options(match3-verify PRIVATE $<IF:$<BOOL:${MSVC}>,-DMATCH3_NO_FORCED_INLINING,-Os>)

add_test(NAME verify-decimal-options
         COMMAND match3-verify ${PROJECT_SOURCE_DIR}/tests/stored/kept/classic-replay-1.json --seed 07 --seconds 060
                 --rows 09 --columns 07 --fastest 09 --most-steps 09000)
