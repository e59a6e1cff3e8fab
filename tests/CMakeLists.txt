add_library(match3-test-main OBJECT support/main.cpp)
target_link_libraries(match3-test-main PUBLIC doctest::doctest match3::match3)
target_compile_options(match3-test-main PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

# For these compilers doctest names its cases by their lines, which clash when files are compiled as one.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(match3-test-main PUBLIC -DDOCTEST_COUNTER=__COUNTER__ -Wno-c2y-extensions)
endif()

# -Os turns off forced inlining, which would triple the build time of so many instantiations.
if(MATCH3_TEST_AS_SHIPPED)
    set(match3_test_options -O2 -DNDEBUG)
elseif(MSVC)
    set(match3_test_options -DMATCH3_NO_FORCED_INLINING -UNDEBUG)
else()
    set(match3_test_options -Os -UNDEBUG)
endif()

# For a test that takes far longer to optimise than to run.
function(match3_leave_unoptimised name)
    if(NOT MSVC AND NOT MATCH3_SANITIZE AND NOT MATCH3_TEST_AS_SHIPPED)
        target_compile_options(test-${name} PRIVATE -O0)
    endif()
endfunction()

# match3_test(NAME SOURCES... [LINK libraries...]) adds the doctest program test-NAME.
function(match3_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
    match3_program(test-${name} ${arg_UNPARSED_ARGUMENTS} LINK match3-test-main ${arg_LINK})
    target_include_directories(test-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(test-${name} PRIVATE MATCH3_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(test-${name} PRIVATE ${match3_test_options})
    add_test(NAME ${name} COMMAND test-${name})
endfunction()

match3_add_folders()
