#pragma once

#include <match3/io/json_fields.hpp>

namespace match3::test {

/// Whether a document fits a JSON schema of draft 7. A keyword that it does not know fails the test.
bool is_valid(const Json& document, const Json& schema);

} // namespace match3::test
