#pragma once

#include <match3/play/state/hash_fields.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace match3::detail {

/// Hashes each of a list of fields on its own, to find those in which two games differ. HashFields documents the calls.
class FieldHashes {
public:
    /// A field's name and hash, in the order of the list.
    using List = std::vector<std::pair<std::string, Hash>>;
    /// A piece source need not be storable to be checked.
    static constexpr bool does_without_unlisted_state = true;

    explicit FieldHashes(List& list, std::string path = {}) : list_{&list}, path_{std::move(path)} {}

    [[nodiscard]] FieldHashes group(std::string_view key) const { return FieldHashes{*list_, name_of(key) + '.'}; }
    [[nodiscard]] FieldHashes sparse(std::string_view key) const { return group(key); }
    [[nodiscard]] FieldHashes item(std::string_view key, std::size_t index, std::size_t /*count*/) const {
        return FieldHashes{*list_, name_of(key) + '[' + std::to_string(index) + "]."};
    }

    void number(std::string_view key, const auto& value, Bounds /*bounds*/ = {}) const { add(key).number({}, value); }
    void flag(std::string_view key, bool value) const { add(key).flag({}, value); }
    void seed(std::string_view key, Seed value) const { add(key).seed({}, value); }
    void choice(std::string_view key, auto value, const auto& /*names*/) const { add(key).choice({}, value); }
    void cells(std::string_view key, const auto& set) const { add(key).cells({}, set); }
    void hits(std::string_view key, const auto& set, auto get, auto put) const { add(key).hits({}, set, get, put); }
    void board(std::string_view key, const auto& grid, Size size) const { add(key).board({}, grid, size); }

private:
    [[nodiscard]] std::string name_of(std::string_view key) const { return std::string{path_}.append(key); }
    [[nodiscard]] HashFields add(std::string_view key) const {
        return HashFields{list_->emplace_back(name_of(key), Hash{}).second};
    }

    List* list_;
    std::string path_;
};

} // namespace match3::detail
