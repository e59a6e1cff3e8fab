# A registration compiles the engine at every capacity, which is soonest done without optimising.
add_library(test-own-rules OBJECT own_rules.cpp)
target_link_libraries(test-own-rules PUBLIC match3::dynamic)
match3_build_as_ours(test-own-rules)
target_compile_options(test-own-rules PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

match3_test(dynamic agents.cpp bad_input.cpp files.cpp history.cpp registered.cpp same_games.cpp values.cpp
            LINK test-own-rules match3::sim)
match3_leave_unoptimised(dynamic)
# ThreadSanitizer's operator new would clash with the one that counts allocations.
if(NOT MATCH3_SANITIZE STREQUAL "thread")
    target_sources(test-dynamic PRIVATE allocation.cpp ../support/allocations.cpp)
endif()
# One file, so that the templates to compare with are compiled once.
set_target_properties(test-dynamic PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(test-dynamic PRIVATE MATCH3_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")

# To get as far as this verdict, it must take the registered rule set and its booster.
match3_program(test-own-verify LINK test-own-rules match3-verify-program)
add_test(NAME own-verifier COMMAND test-own-verify ${PROJECT_SOURCE_DIR}/tests/stored/kept/classic-replay-1.json
                                   --seed 7 --rules sweeping --allow broom=1)
set_tests_properties(own-verifier PROPERTIES PASS_REGULAR_EXPRESSION "^rejected: .*\"classic\", not \"sweeping\"")
