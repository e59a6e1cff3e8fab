#pragma once

#include <match3/core/names.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace match3::detail {

[[nodiscard]] inline bool same_name(std::string_view a, std::string_view b) {
    return trimmed(a).size() == trimmed(b).size() && trimmed_lower_case(a) == trimmed_lower_case(b);
}

/// Finds the first item of each name in a long list, in any letter case.
class NameIndex {
public:
    template <class Named> explicit NameIndex(const std::vector<Named>& list) {
        for (std::size_t i = 0; i < list.size(); ++i) indices_.try_emplace(trimmed_lower_case(list[i].name), i);
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const {
        const auto found = indices_.find(trimmed_lower_case(name));
        return found == indices_.end() ? std::nullopt : std::optional{found->second};
    }

private:
    std::unordered_map<std::string, std::size_t> indices_;
};

} // namespace match3::detail
