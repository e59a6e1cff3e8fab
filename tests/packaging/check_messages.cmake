# cmake -DCOMPILER=c++ -DINCLUDE=include -DSOURCE=FILE -P check_messages.cmake
# Fails unless compiling FILE trips a static_assert for each of its `// expect: TEXT` comments.
cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${COMPILER} -std=c++20 -fsyntax-only -I${INCLUDE} ${SOURCE}
                ERROR_VARIABLE output)
# Compilers quote the source too, so only the errors themselves count.
string(REGEX MATCHALL "error: static.assert(ion)? failed[^\n]*" failures "${output}")

file(STRINGS ${SOURCE} expectations REGEX "^// expect: ")
if(NOT expectations)
    message(FATAL_ERROR "${SOURCE} expects nothing")
endif()
foreach(expected IN LISTS expectations)
    string(REPLACE "// expect: " "" expected "${expected}")
    string(FIND "${failures}" "${expected}" found)
    if(found EQUAL -1)
        message(FATAL_ERROR "no static_assert said \"${expected}\". The compiler's output:\n${output}")
    endif()
endforeach()
