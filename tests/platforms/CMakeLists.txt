list(REMOVE_ITEM MATCH3_SANITIZE thread) # it has only one
match3_program(pinned-hash pinned_hash.cpp sample_levels.cpp LINK match3::io)
target_include_directories(pinned-hash PRIVATE ${PROJECT_SOURCE_DIR}/tests)
if(NOT MSVC)
    set_source_files_properties(pinned_hash.cpp PROPERTIES COMPILE_OPTIONS -O2)
    set_source_files_properties(sample_levels.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
add_test(NAME pinned-hash COMMAND pinned-hash WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

match3_test(cpu cpu.cpp)
