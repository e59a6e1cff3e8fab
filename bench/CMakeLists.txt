match3_program(match3-bench main.cpp queries.cpp turns.cpp levels.cpp features.cpp baseline.cpp
               LINK match3::io match3::sim benchmark::benchmark)
target_compile_definitions(match3-bench PRIVATE MATCH3_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
