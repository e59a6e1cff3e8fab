# These tests are about compiling, which a sanitizer would only slow.
if(MATCH3_SANITIZE)
    return()
endif()

set(include_folder ${PROJECT_SOURCE_DIR}/include)
add_test(NAME packaging-includes
         COMMAND ${CMAKE_COMMAND} -DHEADERS=${include_folder}/match3 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake)

file(GLOB_RECURSE headers RELATIVE ${include_folder} CONFIGURE_DEPENDS ${include_folder}/match3/*.hpp)
# Those that define DynamicGame are for one file only.
list(FILTER headers EXCLUDE REGEX "dynamic/(implementation|definitions)")
set(ours "")
set(others "")
foreach(header IN LISTS headers)
    string(APPEND ours "#include <${header}>\n")
    file(STRINGS ${include_folder}/${header} includes REGEX "^#include <([a-z_]+|nlohmann/.*)>")
    list(APPEND others ${includes})
endforeach()
list(REMOVE_DUPLICATES others)
list(JOIN others "\n" others)
file(CONFIGURE OUTPUT all_headers.hpp CONTENT "${ours}")
file(CONFIGURE OUTPUT other_headers.hpp CONTENT "${others}\n")

match3_test(packaging one_definition.cpp windows_macros.cpp LINK match3::io match3::sim)
target_include_directories(test-packaging PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(test-packaging PRIVATE PACKAGE_VERSION="${PROJECT_VERSION}")
set_target_properties(test-packaging PROPERTIES UNITY_BUILD OFF)

match3_test(host-macros host_macros.cpp LINK match3::io match3::sim)

if(NOT UNIX)
    return()
endif()

# Only the linkers of ELF are known to refuse a mixed build.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME packaging-mixed-builds COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/mixed_builds.sh ${CMAKE_CXX_COMPILER})
endif()

if(MATCH3_INSTALL)
    add_test(NAME packaging-programs
             COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install_programs.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG>)
endif()

add_test(NAME packaging-messages
         COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DINCLUDE=${include_folder}
                 -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/malformed_policies.cpp
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/check_messages.cmake)

# Where nlohmann/json was fetched, the consumers have no installed one to find.
find_package(nlohmann_json QUIET)
set(with_io ${nlohmann_json_FOUND})
foreach(way subdirectory fetch install)
    add_test(NAME packaging-${way} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/consume.sh ${way} ${PROJECT_VERSION} ${with_io})
    set_tests_properties(packaging-${way} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endforeach()
