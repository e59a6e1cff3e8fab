# match3_add_dynamic(NAME) adds the static library that defines DynamicGame, and calls it match3::dynamic. The library is
# headers only, so its few lines of source are written here. match3::io must exist.
function(match3_add_dynamic name)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}-sources)
    file(CONFIGURE OUTPUT ${folder}/game.cpp CONTENT "#include <match3/dynamic/definitions/files.hpp>\n")
    # Each capacity has a file of its own, so that they build side by side.
    foreach(capacity 2 1 0)
        file(CONFIGURE OUTPUT ${folder}/engines${capacity}.cpp @ONLY CONTENT [[
#include <match3/dynamic/engine_of.hpp>

template match3::detail::ReadyMakers match3::detail::ready_makers<@capacity@>();
]])
        list(APPEND engines ${folder}/engines${capacity}.cpp)
    endforeach()

    add_library(${name} STATIC ${engines} ${folder}/game.cpp)
    add_library(match3::dynamic ALIAS ${name})
    target_link_libraries(${name} PUBLIC match3::io)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
    if(MSVC)
        target_compile_options(${name} PRIVATE /bigobj /utf-8)
        return()
    endif()

    # The engine forces the inlining that it needs. Above -O1, GCC takes half as long again and gives no more speed.
    set(level $<IF:$<CXX_COMPILER_ID:GNU>,-O1,-O2>)
    set(optimised $<CONFIG:Release,RelWithDebInfo>)
    set_source_files_properties(${folder}/game.cpp PROPERTIES COMPILE_OPTIONS $<${optimised}:-Os>)
    set_source_files_properties(${engines} PROPERTIES COMPILE_OPTIONS $<${optimised}:${level}>)
endfunction()
