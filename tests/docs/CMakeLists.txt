# These tests are about compiling, which a sanitizer would only slow.
if(MATCH3_SANITIZE)
    return()
endif()

# Each whole program in the manual is built and run from the project's root. The target `docs` builds them all.
include(blocks.cmake)
add_test(NAME docs-pages COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_pages.cmake)
add_custom_target(docs)

function(add_program page line code source)
    if(source)
        return()
    endif()
    cmake_path(GET page STEM stem)
    string(TOLOWER docs-${stem}-${line} name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    file(WRITE ${file}.new "#line ${line} \"${PROJECT_SOURCE_DIR}/${page}\"\n${code}")
    file(COPY_FILE ${file}.new ${file} ONLY_IF_DIFFERENT)

    match3_program(${name} ${file} LINK match3::dynamic match3::io match3::sim)
    target_compile_options(${name} PRIVATE -O0 -UNDEBUG)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                                             UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(docs ${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

    # Only a program that includes this header gets it precompiled, so that no missing include is hidden.
    if(code MATCHES "#include <match3/match3.hpp>")
        get_directory_property(first first_with_header)
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            target_precompile_headers(${name} PRIVATE <match3/match3.hpp>)
            set_directory_properties(PROPERTIES first_with_header ${name})
        endif()
    endif()
endfunction()

list_pages(${PROJECT_SOURCE_DIR} pages CONFIGURE_DEPENDS)
foreach(page IN LISTS pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    for_each_block(${PROJECT_SOURCE_DIR} ${page} add_program)
endforeach()
