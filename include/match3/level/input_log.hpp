#pragma once

#include <match3/level/replay.hpp>

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace match3::detail {

/// A list of inputs that is copied in constant time. Copies share the inputs that they have in common, and none
/// of those ever changes, so each copy can go its own way, on any thread.
class InputLog {
public:
    InputLog() = default;
    InputLog(const InputLog&) = default;
    InputLog(InputLog&&) = default;
    InputLog& operator=(InputLog other) noexcept {
        last_.swap(other.last_);
        return *this;
    }
    /// Lets go of one node at a time: their own destructors would recurse as deep as the list is long.
    ~InputLog() {
        while (last_.use_count() == 1) last_ = std::shared_ptr{last_->previous};
    }

    void append(Input input) { last_ = std::make_shared<const Node>(Node{std::move(input), last_, size() + 1}); }

    [[nodiscard]] std::size_t size() const { return last_ ? last_->size : 0; }
    [[nodiscard]] std::vector<Input> to_vector() const {
        std::vector<Input> inputs(size());
        for (const Node* node = last_.get(); node != nullptr; node = node->previous.get())
            inputs[node->size - 1] = node->input;
        return inputs;
    }

private:
    struct Node {
        Input input;
        std::shared_ptr<const Node> previous;
        std::size_t size;
    };

    std::shared_ptr<const Node> last_;
};

} // namespace match3::detail
