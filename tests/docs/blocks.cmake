# Reading Markdown. Text stays in quoted strings throughout, since a CMake list would split C++ at its semicolons.

# Sets `result` to the pages of the manual, relative to `root`.
function(list_pages root result)
    file(GLOB pages RELATIVE ${root} ${ARGN} ${root}/*.md ${root}/docs/*.md)
    set(${result} ${pages} PARENT_SCOPE)
endfunction()

# Calls `visit(PAGE LINE CODE SOURCE)` for each ```cpp block. SOURCE is the file that a line
# <!-- from: SOURCE --> just above the block names, and is empty for a whole program.
function(for_each_block root page visit)
    file(READ ${root}/${page} rest)
    set(passed "")
    while(TRUE)
        string(FIND "${rest}" "```cpp\n" start)
        if(start EQUAL -1)
            break()
        endif()
        string(SUBSTRING "${rest}" 0 ${start} before)
        math(EXPR start "${start} + 7")
        string(SUBSTRING "${rest}" ${start} -1 rest)
        string(APPEND passed "${before}\n")
        string(REGEX REPLACE "[^\n]+" "" passed "${passed}")
        string(LENGTH "x${passed}" line)

        string(FIND "${rest}" "```" length)
        string(SUBSTRING "${rest}" 0 ${length} code)
        set(source "")
        if(before MATCHES "<!-- from: ([^ ]+) -->\n *$")
            set(source ${CMAKE_MATCH_1})
        endif()
        cmake_language(CALL ${visit} ${page} ${line} "${code}" "${source}")
    endwhile()
endfunction()
