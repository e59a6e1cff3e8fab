# These tests have one thread, and ThreadSanitizer's operator new would clash with the one that counts allocations.
list(REMOVE_ITEM MATCH3_SANITIZE thread)

# One program with the model, since both play on the same games and each of those is slow to compile.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB model CONFIGURE_DEPENDS ../model/*.cpp)
match3_test(engine ${sources} ${model} ../support/allocations.cpp)
target_compile_definitions(test-engine PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# With forced inlining, the model alone is as much as is worth waiting for.
if(MATCH3_TEST_AS_SHIPPED)
    match3_test(model ${model})
    set_target_properties(test-model PROPERTIES UNITY_BUILD OFF) # its one slow file is built beside the others
    target_compile_definitions(test-model PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
endif()
