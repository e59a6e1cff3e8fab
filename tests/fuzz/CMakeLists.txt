add_custom_target(fuzzers) # empty unless they are switched on
if(NOT MATCH3_FUZZ)
    return()
endif()

# One program holds every target, so that they share the engine's instantiations.
if(NOT MATCH3_SANITIZE)
    set(MATCH3_SANITIZE address,undefined)
endif()
match3_program(match3-fuzz main.cpp mutator.cpp readers.cpp stored.cpp calls.cpp LINK match3::io)
target_include_directories(match3-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(match3-fuzz PRIVATE MATCH3_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(match3-fuzz PRIVATE -fsanitize=fuzzer -Os)
target_link_options(match3-fuzz PRIVATE -fsanitize=fuzzer)
add_dependencies(fuzzers match3-fuzz)

# Each run starts from the seeds alone.
add_test(NAME fuzz-clean COMMAND ${CMAKE_COMMAND} -E rm -rf corpus)
set_tests_properties(fuzz-clean PROPERTIES FIXTURES_SETUP fuzz)
foreach(target notation level campaign progress save replay calls)
    add_test(NAME fuzz-${target} COMMAND match3-fuzz ${target} corpus/${target} -seed=1 -runs=500)
    set_tests_properties(fuzz-${target} PROPERTIES FIXTURES_REQUIRED fuzz)
endforeach()
