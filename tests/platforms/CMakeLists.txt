match3_program(pinned-hash pinned_hash.cpp LINK match3::io)
target_include_directories(pinned-hash PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(pinned-hash PRIVATE -O2)
add_test(NAME pinned-hash COMMAND pinned-hash WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
