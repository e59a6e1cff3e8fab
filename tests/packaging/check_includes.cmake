# cmake -DHEADERS=include/match3 -P check_includes.cmake
# Fails if a header reaches into a later layer, or uses what not all of our users have or want.
cmake_minimum_required(VERSION 3.21)

set(layers board algorithm specials play level sim io)

# A header's folder, or for the two that gather others, the last layer that they bring.
function(layer_of header result)
    string(REGEX MATCH "^[^/]+" layer ${header})
    string(REPLACE "match3.hpp" play layer ${layer})
    string(REPLACE "levels.hpp" level layer ${layer})
    set(${result} ${layer} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE headers RELATIVE ${HEADERS} ${HEADERS}/*)
if(NOT "match3.hpp" IN_LIST headers)
    message(FATAL_ERROR "there is no match3.hpp in ${HEADERS}")
endif()

foreach(header IN LISTS headers)
    layer_of(${header} layer)
    list(FIND layers ${layer} depth)
    if(depth EQUAL -1)
        message(SEND_ERROR "${header} is in no layer")
    endif()

    file(STRINGS ${HEADERS}/${header} includes REGEX "^ *# *include")
    foreach(include IN LISTS includes)
        if(include MATCHES "<match3/([^>]+)")
            layer_of(${CMAKE_MATCH_1} included_layer)
            list(FIND layers ${included_layer} included_depth)
            if(included_depth EQUAL -1 OR included_depth GREATER depth)
                message(SEND_ERROR "${header} reaches beyond its layer: ${include}")
            endif()
        elseif(include MATCHES "\"|<(iostream|ranges|format)>")
            message(SEND_ERROR "${header} may not have ${include}")
        elseif(include MATCHES "<nlohmann/" AND NOT layer STREQUAL "io")
            message(SEND_ERROR "${header} has a dependency outside io/: ${include}")
        elseif(include MATCHES "<(thread|future|mutex)>" AND NOT layer STREQUAL "sim")
            message(SEND_ERROR "${header} needs threads outside sim/: ${include}")
        endif()
    endforeach()

    file(STRINGS ${HEADERS}/${header} uses REGEX "std::(ranges|views)::")
    if(uses)
        message(SEND_ERROR "${header} uses ranges, which some supported standard libraries lack: ${uses}")
    endif()
endforeach()
