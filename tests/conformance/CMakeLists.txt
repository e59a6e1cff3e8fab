match3_program(match3-conformance main.cpp recording.cpp replay.cpp LINK match3::io)
# As for the tests: five sizes with forced inlining would triple the build time.
target_compile_options(match3-conformance PRIVATE -Os -UNDEBUG)

add_test(NAME conformance COMMAND match3-conformance boards.jsonl turns.jsonl
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME conformance-failures
             COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:match3-conformance> -DSAMPLES=${CMAKE_CURRENT_SOURCE_DIR}
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/failures.cmake)
endif()
