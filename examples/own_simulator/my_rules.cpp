// A rule set of one's own. Linked with the simulator's code, this file is a simulator that knows it.
#include <match3/dynamic/register.hpp>

#include <string_view>
#include <tuple>

namespace {

/// Takes the place of the classic blast, and pops its row and its column.
struct Cross : match3::Blast {
    static constexpr std::string_view name = "cross";

    static constexpr void fire(auto& shot) { shot.hit(shot.rows() | shot.columns()); }
};

struct Crossfire : match3::Classic {
    static constexpr std::string_view name = "crossfire";
    using Specials = std::tuple<Cross, match3::RowClear, match3::ColumnClear, match3::ColourClear>;
};

const match3::Status registered = match3::register_rule_set<Crossfire>();

} // namespace
