match3_program(match3-conformance main.cpp recording.cpp replay.cpp LINK match3::io)
target_compile_options(match3-conformance PRIVATE ${match3_test_options})

add_test(NAME conformance COMMAND match3-conformance boards.jsonl turns.jsonl
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME conformance-failures
             COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:match3-conformance> -DSAMPLES=${CMAKE_CURRENT_SOURCE_DIR}
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/failures.cmake)
endif()
if(UNIX AND NOT CMAKE_CROSSCOMPILING AND EXISTS ${PROJECT_SOURCE_DIR}/.ci/run)
    add_test(NAME conformance-plain-clone
             COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/plain_clone.sh $<TARGET_FILE:match3-conformance>)
endif()
