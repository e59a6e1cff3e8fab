// Linked with windows_macros.cpp, which also has every header, so a definition that lacks `inline` fails to link.
#include <match3/levels.hpp>

#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM) || defined(NLOHMANN_JSON_VERSION_MAJOR)
#error "match3.hpp and levels.hpp must bring in neither <iostream> nor nlohmann/json"
#endif

#include "all_headers.hpp"

#include <doctest/doctest.h>

#include <string>

TEST_CASE("the package has the version of the headers") {
    CHECK(std::to_string(MATCH3_VERSION_MAJOR) + '.' + std::to_string(MATCH3_VERSION_MINOR) + '.' +
              std::to_string(MATCH3_VERSION_PATCH) ==
          PACKAGE_VERSION);
}
