# In a project of your own:
#
#     add_executable(my-sim my_rules.cpp)
#     target_link_libraries(my-sim PRIVATE match3-sim-program)
#
# With match3-verify-program, the same file makes a verifier.
match3_program(match3-own-sim my_rules.cpp LINK match3-sim-program)
# This only shortens our build. Optimise yours: the file holds the engine for your rules.
target_compile_options(match3-own-sim PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

set(level ${CMAKE_CURRENT_SOURCE_DIR}/crossroads.json)
add_test(NAME own-simulator COMMAND match3-own-sim ${level} --games 20)
add_test(NAME own-simulator-is-needed COMMAND match3-sim ${level} --games 20)
set_tests_properties(own-simulator-is-needed PROPERTIES PASS_REGULAR_EXPRESSION "crossroads.json: rules: .*\"crossfire\"")
