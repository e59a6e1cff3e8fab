// Most changes to the bytes of a JSON text only break its syntax. These change one value, so that what lies behind
// the parser is reached.

#include <match3/core/random.hpp>
#include <match3/io/json_text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace match3::fuzz {
namespace {

class ValueMutator {
public:
    explicit ValueMutator(Random& random) : random_{random} {}

    void mutate(Json& document) {
        nodes_.clear();
        gather(document);
        const auto [key, value] = random_.pick(nodes_);
        if (random_.below(4) == 0)
            exchange_with_earlier(key, *value);
        else if (value->is_string())
            mutate_text(value->get_ref<std::string&>());
        else if (value->is_boolean())
            *value = !value->get<bool>();
        else if (value->is_structured())
            mutate_list(*value);
        else
            *value = number_near(value->is_number_integer() ? value->get<std::uint64_t>() : 0);
    }

private:
    struct Node {
        /// The key of the value, or of the list that it is in.
        std::string key;
        Json* value;
    };

    void gather(Json& document) {
        nodes_.push_back({"", &document});
        for (std::size_t next = 0; next < nodes_.size(); ++next) {
            const Node parent = nodes_[next];
            if (!parent.value->is_structured()) continue;
            for (auto item = parent.value->begin(); item != parent.value->end(); ++item)
                nodes_.push_back({parent.value->is_object() ? item.key() : parent.key + "[]", &*item});
        }
    }

    /// Takes a value that an earlier input had under the same key, which is how names and whole parts travel.
    void exchange_with_earlier(const std::string& key, Json& value) {
        static std::map<std::string, std::array<Json, 8>> seen;
        if (seen.size() > 1000) seen.clear();
        Json& earlier = seen[key][static_cast<std::size_t>(random_.below(8))];
        if (earlier.is_null())
            earlier = value;
        else
            value.swap(earlier);
    }

    void mutate_text(std::string& text) {
        const char symbol = random_.pick(std::string_view{"?.._#xx*-|@^+1238abcP/() "});
        if (text.empty() || random_.below(8) == 0)
            text += symbol;
        else
            text[static_cast<std::size_t>(random_.below(static_cast<int>(text.size())))] = symbol;
    }

    /// Drops an item or key, or repeats an item.
    void mutate_list(Json& list) {
        if (list.empty()) return;
        const auto item = std::next(list.begin(), random_.below(static_cast<int>(list.size())));
        if (list.is_array() && random_.below(2) == 0)
            list.push_back(Json(*item));
        else
            list.erase(item);
    }

    std::int64_t number_near(std::uint64_t number) {
        constexpr auto limits = std::to_array<std::uint64_t>(
            {0, 0, 100, 255, 9999, 65'535, 1'000'000, 1'000'000'000, INT32_MAX, 1'000'000'000'000, INT64_MAX});
        if (random_.below(3) == 0) return random_.below(10);
        const std::uint64_t centre = random_.below(2) == 0 ? number : random_.pick(limits);
        return static_cast<std::int64_t>(centre + static_cast<std::uint64_t>(random_.below(3) - 1));
    }

    Random& random_;
    std::vector<Node> nodes_;
};

} // namespace
} // namespace match3::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    using namespace match3;
    Random random{Seed{seed}};
    auto document = parse_json({reinterpret_cast<const char*>(data), size});
    if (!document || !document->is_object() || random.below(4) == 0) return LLVMFuzzerMutate(data, size, most);
    fuzz::ValueMutator{random}.mutate(*document);
    const std::string text = document->dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
    std::copy(text.begin(), text.end(), data);
    return text.size();
}
