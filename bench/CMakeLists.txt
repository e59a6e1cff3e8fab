match3_program(match3-bench features.cpp turns.cpp levels.cpp dynamic.cpp queries.cpp scenes.cpp baseline.cpp main.cpp
               LINK match3::dynamic match3::sim benchmark::benchmark)
target_compile_definitions(match3-bench PRIVATE MATCH3_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# With forced inlining on so many grid sizes it takes minutes to compile, so it is built only when asked for.
set_target_properties(match3-bench PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD OFF)
