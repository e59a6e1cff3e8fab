cmake_minimum_required(VERSION 3.21)

file(STRINGS include/match3/core/config.hpp version REGEX "^#define MATCH3_VERSION_")
string(REGEX MATCHALL " [0-9]+" version "${version}")
string(REPLACE "; " "." version "${version}")
string(STRIP "${version}" version)
project(match3 VERSION ${version} DESCRIPTION "A header-only match-3 engine" LANGUAGES CXX)

option(MATCH3_PROGRAMS "Build the examples, tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(MATCH3_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(MATCH3_DYNAMIC "Provide match3::dynamic, which is compiled, and needs nlohmann/json" OFF)
option(MATCH3_IO "Provide match3::io, which needs nlohmann/json" OFF)
option(MATCH3_SIM "Provide match3::sim, which needs threads" OFF)
option(MATCH3_PORTABLE "Use standard C++ in place of intrinsics and vector types" OFF)

# match3_require(PACKAGE OLDEST GITHUB_REPOSITORY TAG) takes the installed package, or else fetches that release.
function(match3_require package oldest repository tag)
    find_package(${package} ${oldest} QUIET)
    if(NOT ${package}_FOUND)
        message(STATUS "${package} is not installed: fetching ${tag} (where there is apt, tests/run.sh installs it)")
        set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that its options heed our variables
        set(CMAKE_UNITY_BUILD OFF)
        include(FetchContent)
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON)
        FetchContent_MakeAvailable(${package})
    endif()
endfunction()

add_subdirectory(include)
if(NOT MATCH3_PROGRAMS)
    return()
endif()

option(MATCH3_NATIVE "Build our own programs with -march=native" OFF)
option(MATCH3_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(MATCH3_STRICT "Make warnings errors, and skip no test for want of a tool" OFF)
option(MATCH3_TEST_AS_SHIPPED "Build the tests with -O2 -DNDEBUG, which takes far longer" OFF)
set(MATCH3_SANITIZE "" CACHE STRING "Sanitizers for our own programs: address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_EXTENSIONS OFF)

set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_WERROR OFF)
set(DOCTEST_NO_INSTALL ON)
set(FMT_INSTALL OFF)
set(FMT_SYSTEM_HEADERS ON)
match3_require(benchmark 1.7 google/benchmark v1.9.1)
match3_require(CLI11 2.1 CLIUtils/CLI11 v2.5.0)
match3_require(doctest 2.4.9 doctest/doctest v2.4.12)
match3_require(fmt 9.1 fmtlib/fmt 11.2.0)

# Warnings in a fetched library's headers are no more ours than those in an installed one's.
foreach(fetched benchmark CLI11 doctest)
    if(TARGET ${fetched})
        get_target_property(folders ${fetched} INTERFACE_INCLUDE_DIRECTORIES)
        set_target_properties(${fetched} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
    endif()
endforeach()

if(MSVC)
    set(match3_warnings /W4 /utf-8 /bigobj $<$<BOOL:${MATCH3_STRICT}>:/WX>)
else()
    set(match3_warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${MATCH3_STRICT}>:-Werror>)
endif()

# Gives a target the warnings and options of this build.
function(match3_build_as_ours name)
    target_compile_options(${name} PRIVATE ${match3_warnings} $<$<BOOL:${MATCH3_NATIVE}>:-march=native>)
    if(MATCH3_SANITIZE)
        # UBSan's checks on every pointer use are much of the build time. ASan finds null and stray pointers, and
        # the library casts no pointer to an unrelated class.
        target_compile_options(${name} PRIVATE -fsanitize=${MATCH3_SANITIZE} -fno-sanitize-recover=all -g1 -UNDEBUG
                                               -fno-sanitize=null,alignment,object-size,vptr)
        target_compile_definitions(${name} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${name} PRIVATE -fsanitize=${MATCH3_SANITIZE})
    endif()
endfunction()

match3_build_as_ours(match3-dynamic)

# match3_program(NAME SOURCES... [LINK libraries...]) adds one of our own programs.
function(match3_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE match3::match3 ${arg_LINK})
    match3_build_as_ours(${name})
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(match3_add_folders)
    file(GLOB list_files CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list_file IN LISTS list_files)
        cmake_path(GET list_file PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

enable_testing()
add_subdirectory(examples)
add_subdirectory(tests)
if(NOT MATCH3_SANITIZE)
    add_subdirectory(bench)
endif()

if(MATCH3_INSTALL)
    # They are optional, so that the headers can be installed without building anything.
    set_target_properties(match3-sim match3-verify PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS match3-sim match3-verify RUNTIME COMPONENT programs OPTIONAL)
endif()
