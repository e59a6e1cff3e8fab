# One program with the model, since both play on the same games and each of those is slow to compile.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../model/*.cpp)
match3_test(engine ${sources} ../support/allocations.cpp)
target_compile_definitions(test-engine PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(MATCH3_SANITIZE MATCHES thread)
    # That runtime's operator new would clash with the one that counts allocations.
    target_link_options(test-engine PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize-link-c++-runtime>)
endif()
