if(MATCH3_STRICT)
    set(required REQUIRED)
endif()
find_package(SDL2 2.0.18 CONFIG QUIET ${required})
if(NOT SDL2_FOUND)
    message(STATUS "SDL2 is not installed: match3-sdl will not be built")
    return()
endif()

match3_program(match3-sdl file_names.cpp main.cpp profile.cpp motion/animator.cpp screens/play_screen.cpp
               draw/board_view.cpp draw/canvas.cpp draw/icon_art.cpp draw/obstacle_art.cpp draw/piece_art.cpp
               ../common/utf8.manifest LINK match3::dynamic CLI11::CLI11 SDL2::SDL2)
target_compile_definitions(match3-sdl PRIVATE SDL_MAIN_HANDLED
                           MATCH3_CAMPAIGN="${PROJECT_SOURCE_DIR}/examples/campaign.json")
set_target_properties(match3-sdl PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(match3-sdl PRIVATE ${match3_quick_to_build})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME sdl-no-display COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/test/no_display.sh $<TARGET_FILE:match3-sdl>)
endif()

find_program(MATCH3_XVFB_RUN xvfb-run ${required})
find_program(MATCH3_XDOTOOL xdotool ${required})
if(MATCH3_XVFB_RUN AND MATCH3_XDOTOOL)
    # Without -noreset the server restarts whenever its last client leaves, and may refuse the next.
    add_test(NAME sdl-game COMMAND ${MATCH3_XVFB_RUN} -a -s "-screen 0 1000x660x24 -noreset"
             sh ${CMAKE_CURRENT_SOURCE_DIR}/test/play.sh $<TARGET_FILE:match3-sdl> $<TARGET_FILE:match3-verify>)
else()
    message(STATUS "xvfb-run or xdotool is not installed: match3-sdl will not be tested")
endif()
