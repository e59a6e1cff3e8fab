cmake_minimum_required(VERSION 3.21)
project(match3 VERSION 0.1.0 DESCRIPTION "A header-only match-3 engine" LANGUAGES CXX)

add_library(match3 INTERFACE)
add_library(match3::match3 ALIAS match3)
target_include_directories(match3 INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(match3 INTERFACE cxx_std_20)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

option(MATCH3_NATIVE "Build our own programs with -march=native" OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
add_library(match3-io INTERFACE)
add_library(match3::io ALIAS match3-io)
target_link_libraries(match3-io INTERFACE match3 nlohmann_json::nlohmann_json)

# match3_program(NAME SOURCES... [LINK libraries...]) adds one of our own programs.
function(match3_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE match3::match3 ${arg_LINK})
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                           $<$<BOOL:${MATCH3_NATIVE}>:-march=native>)
endfunction()

enable_testing()
add_subdirectory(examples)
add_subdirectory(tests)
add_subdirectory(bench)
