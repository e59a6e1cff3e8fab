#pragma once

#include <match3/board/notation.hpp>
#include <match3/io/json_fields.hpp>
#include <match3/play/state/fields.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3::detail {

[[nodiscard]] inline Json cell_to_json(Position cell) { return Json::array({cell.row, cell.column}); }

/// Writes a list of fields into a JSON object. HashFields documents the calls.
class WriteFields {
public:
    explicit WriteFields(Json& document) : document_{&document} {}

    [[nodiscard]] WriteFields group(std::string_view key) const { return inside({std::string{key}}, false); }
    [[nodiscard]] WriteFields sparse(std::string_view key) const { return inside({std::string{key}}, true); }
    [[nodiscard]] WriteFields item(std::string_view key, std::size_t index, std::size_t /*count*/) const {
        return inside({std::string{key}, index}, false);
    }

    void number(std::string_view key, const auto& value, Bounds bounds) const {
        const std::int64_t number = to_number(value);
        if (number != 0 || !sparse_) put(key, bounds.or_none && number == Bounds::none ? Json{} : Json(number));
    }
    void flag(std::string_view key, bool value) const {
        if (value || !sparse_) put(key, value);
    }
    /// As text, since many JSON tools would round a number of 64 bits.
    void seed(std::string_view key, Seed value) const { put(key, std::to_string(value.value)); }
    void choice(std::string_view key, auto value, Names names) const {
        put(key, std::string{names[static_cast<std::size_t>(value)]});
    }
    void cells(std::string_view key, const AnyCellSet auto& set) const {
        Json list = Json::array();
        for (const Position cell : set) list.push_back(cell_to_json(cell));
        if (set.any() || !sparse_) put(key, std::move(list));
    }
    void hits(std::string_view key, const AnyCellSet auto& set, auto get, auto /*put*/) const {
        Json list = Json::array();
        for (const Position cell : set) {
            Json& item = list.emplace_back();
            item["at"] = cell_to_json(cell);
            item["hits"] = int{get(cell)};
        }
        if (set.any() || !sparse_) put(key, std::move(list));
    }
    void board(std::string_view key, const AnyGrid auto& grid, Size size) const {
        Json rows = Json::array();
        for (int row = 0; row < size.rows; ++row) {
            std::string text;
            for (int column = 0; column < size.columns; ++column) text += to_string(grid[{row, column}]);
            rows.push_back(std::move(text));
        }
        put(key, std::move(rows));
    }

private:
    struct Turn {
        std::string key;
        std::optional<std::size_t> index{};
    };

    [[nodiscard]] WriteFields inside(Turn turn, bool sparse) const {
        WriteFields inner = *this;
        inner.path_.push_back(std::move(turn));
        inner.sparse_ = sparse;
        return inner;
    }
    void put(std::string_view key, Json value) const {
        Json* object = document_;
        for (const auto& [name, index] : path_) object = index ? &(*object)[name][*index] : &(*object)[name];
        (*object)[std::string{key}] = std::move(value);
    }

    Json* document_;
    /// Not a pointer to the object: that moves when its parent grows, and is not made until it has a field.
    std::vector<Turn> path_;
    bool sparse_ = false;
};

} // namespace match3::detail
