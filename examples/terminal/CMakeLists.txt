match3_program(match3-terminal main.cpp)
# Three rule sets build far sooner without forced inlining, and a person at a keyboard needs no speed.
target_compile_options(match3-terminal PRIVATE $<IF:$<BOOL:${MSVC}>,-DMATCH3_NO_FORCED_INLINING,-Os>)
if(UNIX)
    add_test(NAME terminal-game COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:match3-terminal>)
endif()
