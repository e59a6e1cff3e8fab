#pragma once

#include <match3/io/json_fields.hpp>
#include <match3/play/state/stored_fields.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3::detail {

[[nodiscard]] inline Json cell_to_json(Position cell) { return Json::array({cell.row, cell.column}); }

/// Writes a list of fields into a JSON object.
class WriteFields final : public FieldStore {
public:
    explicit WriteFields(Json& document) : document_{&document} {}

    [[nodiscard]] Child open_group(std::string_view key, Density density) const override {
        return inside({std::string{key}}, density);
    }
    [[nodiscard]] Child open_item(std::string_view key, std::size_t index, std::size_t /*count*/) const override {
        return inside({std::string{key}, index}, Density::full);
    }

    void number(std::string_view key, std::int64_t& value, Bounds bounds) const override {
        if (value != 0 || is_full()) put(key, bounds.or_none && value == Bounds::none ? Json{} : Json(value));
    }

    void flag(std::string_view key, bool& value) const override {
        if (value || is_full()) put(key, value);
    }

    /// As text, since many JSON tools would round a number of 64 bits.
    void seed(std::string_view key, Seed& value) const override { put(key, std::to_string(value.value)); }

    void choice(std::string_view key, std::size_t& index, Names names) const override {
        if (index != 0 || is_full()) put(key, std::string{names[index]});
    }

    void cells(std::string_view key, std::vector<Position>& set) const override {
        if (set.empty() && !is_full()) return;
        Json list = Json::array();
        for (const Position cell : set) list.push_back(cell_to_json(cell));
        put(key, std::move(list));
    }

    void hits(std::string_view key, std::span<const Hits> set,
              const std::function<bool(Hits)>& /*put*/) const override {
        if (set.empty() && !is_full()) return;
        Json list = Json::array();
        for (const auto [cell, points] : set) {
            // An object copies its members whenever it grows.
            Json::object_t item;
            item.reserve(2);
            item.emplace_back("at", cell_to_json(cell));
            item.emplace_back("hits", int{points});
            list.push_back(std::move(item));
        }
        put(key, std::move(list));
    }

    void board(std::string_view key, std::string_view rows,
               const std::function<std::optional<Error>(std::string_view)>& /*parse*/) const override {
        Json list = Json::array();
        for (std::size_t end = 0; end != std::string_view::npos; rows.remove_prefix(end + 1)) {
            end = rows.find('\n');
            list.push_back(std::string{rows.substr(0, end)});
        }
        put(key, std::move(list));
    }

private:
    struct Turn {
        std::string key;
        std::optional<std::size_t> index{};
    };

    [[nodiscard]] bool is_full() const { return density_ == Density::full; }

    [[nodiscard]] Child inside(Turn turn, Density density) const {
        auto inner = std::make_shared<WriteFields>(*this);
        inner->path_.push_back(std::move(turn));
        inner->density_ = density;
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
    Density density_ = Density::full;
};

[[nodiscard]] inline StoredFields fields_into(Json& document) {
    return StoredFields{std::make_shared<WriteFields>(document)};
}

} // namespace match3::detail
