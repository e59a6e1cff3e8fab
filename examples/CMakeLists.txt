# Around match3::dynamic nothing needs speed, and code that is built for size is built sooner.
set(match3_quick_to_build $<$<AND:$<CONFIG:Release,RelWithDebInfo>,$<NOT:$<BOOL:${MSVC}>>>:-Os>)

# match3_extensible_program(NAME SOURCES... [LINK libraries...]) adds the program NAME, and all its code, main() too, as
# the library NAME-program. A file that registers rule sets and links that library is the same program with them.
function(match3_extensible_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
    add_library(${name}-program OBJECT ${arg_UNPARSED_ARGUMENTS})
    target_sources(${name}-program INTERFACE ${PROJECT_SOURCE_DIR}/examples/common/utf8.manifest)
    target_link_libraries(${name}-program PUBLIC match3::dynamic PRIVATE ${arg_LINK})
    match3_build_as_ours(${name}-program)
    target_compile_options(${name}-program PRIVATE ${match3_quick_to_build})
    set_target_properties(${name}-program PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    match3_program(${name} LINK ${name}-program)
endfunction()

foreach(example first_game autoplay custom_special)
    string(REPLACE _ - name ${example})
    match3_program(match3-${name} ${example}.cpp)
    add_test(NAME example-${name} COMMAND match3-${name})
endforeach()

match3_add_folders()
