#pragma once

#include <match3/board/notation.hpp>
#include <match3/core/names.hpp>
#include <match3/play/state/fields.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace match3::detail {

/// An object of a file, being written or read. A writer stores each value that it is given, and a reader replaces it.
class FieldStore {
public:
    using Child = std::shared_ptr<const FieldStore>;
    /// A sparse object leaves out its zeros and empty sets, and may itself be missing.
    enum class Density : std::uint8_t { full, sparse };

    struct Hits {
        Position at;
        std::uint8_t hits;
    };

    [[nodiscard]] virtual Child open_group(std::string_view key, Density density) const = 0;
    [[nodiscard]] virtual Child open_item(std::string_view key, std::size_t index, std::size_t count) const = 0;

    virtual void number(std::string_view key, std::int64_t& value, Bounds bounds) const = 0;
    virtual void flag(std::string_view key, bool& value) const = 0;
    virtual void seed(std::string_view key, Seed& value) const = 0;
    virtual void choice(std::string_view key, std::size_t& index, Names names) const = 0;
    virtual void cells(std::string_view key, std::vector<Position>& set) const = 0;
    /// For these two a reader calls the function instead, which may refuse what it is given.
    virtual void hits(std::string_view key, std::span<const Hits> list, const std::function<bool(Hits)>& put) const = 0;
    virtual void board(std::string_view key, std::string_view rows,
                       const std::function<std::optional<Error>(std::string_view)>& parse) const = 0;

protected:
    FieldStore() = default;
    FieldStore(const FieldStore&) = default;
    FieldStore& operator=(const FieldStore&) = default;
    ~FieldStore() = default;
};

/// Passes a list of fields to a FieldStore, so that the code for a file's format is compiled once for all games.
/// HashFields documents the calls. What is not const is loaded.
class StoredFields {
public:
    explicit StoredFields(FieldStore::Child store) : store_{std::move(store)} {}

    [[nodiscard]] StoredFields group(std::string_view key) const {
        return StoredFields{store_->open_group(key, FieldStore::Density::full)};
    }
    [[nodiscard]] StoredFields sparse(std::string_view key) const {
        return StoredFields{store_->open_group(key, FieldStore::Density::sparse)};
    }
    [[nodiscard]] StoredFields item(std::string_view key, std::size_t index, std::size_t count) const {
        return StoredFields{store_->open_item(key, index, count)};
    }

    template <class T> void number(std::string_view key, T&& value, Bounds bounds) const {
        std::int64_t number = to_number(value);
        store_->number(key, number, bounds);
        if constexpr (is_loading<T>) from_number(number, value);
    }

    template <class T> void flag(std::string_view key, T&& value) const {
        bool is_set = value;
        store_->flag(key, is_set);
        if constexpr (is_loading<T>) value = is_set;
    }

    template <class T> void seed(std::string_view key, T&& value) const {
        Seed state = value;
        store_->seed(key, state);
        if constexpr (is_loading<T>) value = state;
    }

    template <class T> void choice(std::string_view key, T&& value, Names names) const {
        auto index = static_cast<std::size_t>(value);
        store_->choice(key, index, names);
        if constexpr (is_loading<T>) value = static_cast<std::remove_reference_t<T>>(index);
    }

    template <class Cells> void cells(std::string_view key, Cells&& set) const { pass_cells(key, set); }

    void hits(std::string_view key, const AnyCellSet auto& set, auto get, auto put) const {
        std::vector<FieldStore::Hits> list;
        for (const Position cell : set) list.push_back({cell, get(cell)});
        store_->hits(key, list, [&](FieldStore::Hits read) { return put(read.at, read.hits); });
    }

    template <AnyGrid G> void board(std::string_view key, const G& grid, Size size) const {
        store_->board(key, to_string(grid, '\n', size), {});
    }

    template <AnyGrid G> void board(std::string_view key, G& grid, Size size) const {
        store_->board(key, {}, [&](std::string_view rows) -> std::optional<Error> {
            const Result<G> parsed = parse_grid<G::rows, G::columns, G::holds>(rows, size);
            if (!parsed) return parsed.error();
            grid = *parsed;
            return std::nullopt;
        });
    }

private:
    template <class Cells> MATCH3_NOINLINE void pass_cells(std::string_view key, Cells& set) const {
        std::vector<Position> list;
        for (const Position cell : set) list.push_back(cell);
        store_->cells(key, list);
        if constexpr (is_loading<Cells>) {
            set = {};
            for (const Position cell : list) set.insert(cell);
        }
    }

    FieldStore::Child store_;
};

} // namespace match3::detail
