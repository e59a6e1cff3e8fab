#include "own_rules.hpp"

#include <match3/dynamic/register.hpp>

#include <string_view>

namespace own_rules {
namespace {

struct Broom : match3::Hammer {
    static constexpr std::string_view name = "broom";

    static constexpr void fire(auto& use) { use.hit(use.rows() | use.columns()); }
};

struct Sweeping : match3::Classic {
    static constexpr std::string_view name = "sweeping";
    using Boosters = match3::Append<Classic::Boosters, Broom>;
};

const match3::Status registered = match3::register_rule_set<Sweeping>();

} // namespace

match3::Status first_registration() { return registered; }
match3::Status register_again() { return match3::register_rule_set<Sweeping>(); }

} // namespace own_rules
