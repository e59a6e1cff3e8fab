set(games play_small.cpp play_medium.cpp play_large.cpp)
match3_program(match3-sim ${games} boards.cpp charts.cpp level_files.cpp main.cpp merge.cpp options.cpp
               read_json_line.cpp report.cpp terminal.cpp titles.cpp words.cpp write_json_line.cpp ../common/utf8.manifest
               LINK match3::sim match3::io CLI11::CLI11 fmt::fmt)

# Only the games need to be fast. The rest is built as one file and for size, which takes half the time.
set_target_properties(match3-sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(for_speed $<AND:$<CONFIG:Release,RelWithDebInfo>,$<NOT:$<BOOL:${MSVC}>>>)
target_compile_options(match3-sim PRIVATE $<${for_speed}:-Os>)
if(NOT MATCH3_SANITIZE)
    set_source_files_properties(${games} PROPERTIES COMPILE_OPTIONS $<${for_speed}:-O2> SKIP_UNITY_BUILD_INCLUSION ON)
    # With forced inlining, the largest grid alone would take over a minute to build.
    set_source_files_properties(play_large.cpp PROPERTIES COMPILE_DEFINITIONS MATCH3_NO_FORCED_INLINING)
endif()
