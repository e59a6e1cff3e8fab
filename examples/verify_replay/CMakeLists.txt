match3_extensible_program(match3-verify main.cpp LINK CLI11::CLI11 fmt::fmt)

add_test(NAME verify-decimal-options
         COMMAND match3-verify ${PROJECT_SOURCE_DIR}/tests/stored/kept/classic-replay-1.json --seed 07 --seconds 060
                 --rows 09 --columns 07 --fastest 09 --most-steps 09000)
