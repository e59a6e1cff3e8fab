#pragma once

#include "decimal.hpp"

#include <match3/core/problems.hpp>

#include <CLI/CLI.hpp>

#include <limits>
#include <optional>
#include <string>
#include <string_view>

// Numbers on a command line. Left to itself, CLI11 reads 010 as eight, 0x10 as sixteen and -1 as a large seed.
namespace common {

/// The whole numbers that an option takes.
template <class Integer> struct Range {
    Integer least = 0;
    Integer most = std::numeric_limits<Integer>::max();

    /// Throws a CLI::ValidationError that names the option.
    [[nodiscard]] Integer read(const std::string& option, std::string_view text) const {
        if (const std::optional<Integer> number = parse_decimal<Integer>(text);
            number && *number >= least && *number <= most)
            return *number;
        throw CLI::ValidationError{option, match3::detail::in_quotes(text) + " is not a whole number from " +
                                               std::to_string(least) + " to " + std::to_string(most)};
    }
};

/// Adds an option whose number is assigned to `value`, which may also be a std::optional.
template <class Value, class Integer>
CLI::Option* add_integer(CLI::App& app, const std::string& name, Value& value, Range<Integer> range,
                         const std::string& help = {}) {
    const auto read = [=, &value](const std::string& text) { value = range.read(name, text); };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

/// Adds an option whose number may have a fraction.
inline CLI::Option* add_real(CLI::App& app, const std::string& name, double& value, const std::string& help) {
    return app.add_option(name, value, help)->check([](const std::string& text) {
        const bool decimal = text.find_first_not_of("0123456789.eE+-") == std::string::npos;
        return decimal ? "" : match3::detail::in_quotes(text) + " is not a decimal number, such as 2.5";
    });
}

} // namespace common
