match3_test(stored bad_files.cpp history.cpp kept_files.cpp policies.cpp replays.cpp saves.cpp version_1.cpp LINK match3::io)
# Every file plays the same games, so together they compile in a third of the time.
set_target_properties(test-stored PROPERTIES UNITY_BUILD ON)

add_custom_target(repin
    COMMAND test-stored --no-skip "--test-case=rewrite the kept files"
    COMMAND pinned-hash --repin
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

add_test(NAME verify-program WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/kept
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:match3-verify> -P ${CMAKE_CURRENT_SOURCE_DIR}/verify_program.cmake)
