#pragma once

#include <match3/board/piece.hpp>
#include <match3/core/config.hpp>

#include <string_view>

namespace match3 {

/// Made by a vertical match of exactly four. Pops its row.
struct RowClear {
    static constexpr std::string_view name = "row-clear";
    static constexpr Kind kind = Kind::row;

    template <class M> MATCH3_INLINE static constexpr typename M::Cells sites(const M& matches) {
        if (!matches.has_long_run()) return {};
        return matches.vertical().template middles_of<4>();
    }
    static constexpr auto made_from(const auto& matches) { return matches.vertical().template exactly<4>().cells(); }
    static constexpr void fire(auto& shot) { shot.hit(shot.rows()); }
};

/// Made by a horizontal match of exactly four. Pops its column.
struct ColumnClear {
    static constexpr std::string_view name = "column-clear";
    static constexpr Kind kind = Kind::column;

    template <class M> MATCH3_INLINE static constexpr typename M::Cells sites(const M& matches) {
        if (!matches.has_long_run()) return {};
        return matches.horizontal().template middles_of<4>();
    }
    static constexpr auto made_from(const auto& matches) { return matches.horizontal().template exactly<4>().cells(); }
    static constexpr void fire(auto& shot) { shot.hit(shot.columns()); }
};

} // namespace match3
