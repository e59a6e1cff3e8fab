#pragma once

#include <match3/io/json_fields.hpp>
#include <match3/play/state/stored_fields.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace match3::detail {

/// A number of 64 bits in quotes; 0 if it is not one.
[[nodiscard]] inline std::uint64_t read_digits(const Field& field, int base) {
    const std::optional<std::string> text = field.text();
    if (!text) return 0;
    std::uint64_t value = 0;
    const char* end = text->data() + text->size();
    if (const auto [stop, error] = std::from_chars(text->data(), end, value, base); error != std::errc{} || stop != end)
        field.complain({in_quotes(*text), " is not a ", base == 16 ? "hexadecimal" : "decimal", " number of 64 bits"});
    return value;
}

/// `[row, column]`, on a board of that size.
[[nodiscard]] inline std::optional<Position> read_cell(const Field& field, Size size) {
    const std::vector<Field> pair = field.items(2);
    if (field.is_list() && pair.size() != 2) field.complain({"expected [row, column]"});
    if (pair.size() != 2) return std::nullopt;
    const std::optional<int> row = pair[0].integer(0, size.rows - 1);
    const std::optional<int> column = pair[1].integer(0, size.columns - 1);
    return row && column ? std::optional{Position{*row, *column}} : std::nullopt;
}

/// The objects of a document that have been opened, and which of their keys have been asked for.
class Reading {
public:
    struct Object {
        std::string place{};
        /// False for one that is absent or is no object. That has been reported, so its keys are not.
        bool exists = false;
        std::vector<std::pair<std::string_view, Field>> entries{};
        std::vector<bool> taken{};
    };

    explicit Reading(Report& report) : report_{report} {}

    Object& open(const std::optional<Field>& field) {
        constexpr std::size_t most_keys = 1024;
        Object& object = objects_.emplace_back();
        if (!field) return object;
        object = {field->place(), field->is_object(), field->entries(most_keys)};
        object.taken.resize(object.entries.size());
        return object;
    }

    std::optional<Field> take(Object& object, std::string_view key, bool required) {
        for (std::size_t i = 0; i < object.entries.size(); ++i) {
            if (object.entries[i].first != key) continue;
            object.taken[i] = true;
            return object.entries[i].second;
        }
        if (required && object.exists) report_.add(place_of(object.place, key), {"is missing"});
        return std::nullopt;
    }

    void report_keys_left() const {
        for (const Object& object : objects_)
            for (std::size_t i = 0; i < object.entries.size(); ++i)
                if (!object.taken[i]) object.entries[i].second.complain({"is repeated, or unknown in this game"});
    }

private:
    Report& report_;
    std::deque<Object> objects_;
};

/// Reads a list of fields from a JSON object, and reports any that is missing or out of bounds.
class ReadFields final : public FieldStore {
public:
    /// Cells must be on a board of `size`.
    ReadFields(Reading& reading, const std::optional<Field>& object, Size size = {}, bool sparse = false)
        : reading_{&reading}, object_{&reading.open(object)}, size_{size}, sparse_{sparse} {}

    /// For a list of fields, whose cells must be on a board of that size.
    [[nodiscard]] StoredFields fields(Size size = {}) const {
        auto same = std::make_shared<ReadFields>(*this);
        same->size_ = size;
        return StoredFields{std::move(same)};
    }
    /// A value for the caller to read.
    [[nodiscard]] std::optional<Field> required(std::string_view key) const {
        return reading_->take(*object_, key, !sparse_);
    }
    [[nodiscard]] std::optional<Field> optional(std::string_view key) const {
        return reading_->take(*object_, key, false);
    }
    void skip(std::string_view key) const { reading_->take(*object_, key, false); }

    [[nodiscard]] ReadFields group(std::string_view key) const { return {*reading_, required(key), size_}; }

    [[nodiscard]] Child open_group(std::string_view key, Density density) const override {
        const bool sparse = density == Density::sparse;
        return std::make_shared<ReadFields>(*reading_, sparse ? optional(key) : required(key), size_, sparse);
    }
    [[nodiscard]] Child open_item(std::string_view key, std::size_t index, std::size_t count) const override {
        // A fault of the list itself is reported with its first item.
        const std::optional<Field> list = reading_->take(*object_, key, index == 0);
        const std::vector<Field> items =
            list && (index == 0 || list->is_list()) ? list->items(count) : std::vector<Field>{};
        if (index == 0 && list && list->is_list() && items.size() != count)
            list->complain({"must have ", count, " items"});
        return std::make_shared<ReadFields>(*reading_,
                                            index < items.size() ? std::optional{items[index]} : std::nullopt, size_);
    }

    void number(std::string_view key, std::int64_t& value, Bounds bounds) const override {
        const std::optional<Field> field = required(key);
        if (field && bounds.or_none && field->is_null())
            value = Bounds::none;
        else
            value = field ? field->integer(bounds.least, bounds.most).value_or(bounds.least) : 0;
    }

    void flag(std::string_view key, bool& value) const override {
        const std::optional<Field> field = required(key);
        value = field && field->boolean().value_or(false);
    }

    void seed(std::string_view key, Seed& value) const override {
        if (const std::optional<Field> field = required(key)) value = {read_digits(*field, 10)};
    }

    void choice(std::string_view key, std::size_t& index, Names names) const override {
        const std::optional<Field> field = required(key);
        index = field ? field->one_of(names, "value").value_or(0) : 0;
    }

    void cells(std::string_view key, std::vector<Position>& set) const override {
        set.clear();
        for (const Field& item : list_of_cells(key))
            if (const std::optional<Position> cell = read_cell(item, size_)) set.push_back(*cell);
    }

    void hits(std::string_view key, std::span<const Hits> /*list*/,
              const std::function<bool(Hits)>& put) const override {
        for (const Field& item : list_of_cells(key)) {
            const Fields keys{item, {"at", "hits"}};
            const std::optional<Position> cell = read_cell(keys.required("at"), size_);
            const std::optional<std::uint8_t> points = keys.required("hits").integer<std::uint8_t>(1);
            if (cell && points && !put({*cell, *points})) item.complain({"another obstacle has that place"});
        }
    }

    void board(std::string_view key, std::string_view /*rows*/,
               const std::function<std::optional<Error>(std::string_view)>& parse) const override {
        const std::optional<Field> field = required(key);
        if (!field) return;
        std::string text;
        for (const Field& row : field->items(max_side)) text.append(row.text().value_or("")).push_back('\n');
        if (const std::optional<Error> error = parse(text)) field->complain({error->message()});
    }

private:
    [[nodiscard]] std::vector<Field> list_of_cells(std::string_view key) const {
        const std::optional<Field> list = required(key);
        return list ? list->items(std::size_t{max_side} * max_side) : std::vector<Field>{};
    }

    Reading* reading_;
    Reading::Object* object_;
    Size size_;
    bool sparse_;
};

} // namespace match3::detail
