match3_test(sim batches.cpp bots.cpp statistics.cpp training.cpp program.cpp LINK match3::sim match3::io)
# One file, so that the game is compiled once.
set_target_properties(test-sim PROPERTIES UNITY_BUILD ON)
add_dependencies(test-sim match3-sim)
target_compile_definitions(test-sim PRIVATE MATCH3_SIM_PROGRAM="$<TARGET_FILE:match3-sim>"
                                            MATCH3_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")
if(MATCH3_SANITIZE)
    target_compile_definitions(test-sim PRIVATE MATCH3_SANITIZED)
endif()
