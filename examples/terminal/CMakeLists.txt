match3_program(match3-terminal main.cpp LINK match3::dynamic)
target_compile_definitions(match3-terminal PRIVATE TERMINAL_LINKS_THE_ENGINE)
target_compile_options(match3-terminal PRIVATE ${match3_quick_to_build})
if(UNIX)
    add_test(NAME terminal-game COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/test.sh $<TARGET_FILE:match3-terminal>)
endif()
if(UNIX AND NOT MATCH3_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME terminal-plain-command
             COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/plain_command.sh ${CMAKE_CXX_COMPILER}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
