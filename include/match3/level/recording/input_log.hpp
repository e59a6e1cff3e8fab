#pragma once

#include <match3/level/recording/replay.hpp>

#include <iterator>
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
    ~InputLog();

    void append(Input input);
    [[nodiscard]] std::vector<Input> to_vector() const;

private:
    struct Node;
    std::shared_ptr<const Node> last_;
};

struct InputLog::Node {
    Input input;
    InputLog earlier;
};

/// Lets go of one node at a time: their own destructors would recurse as deep as the list is long.
inline InputLog::~InputLog() {
    while (last_.use_count() == 1) last_ = std::shared_ptr<const Node>{last_->earlier.last_};
}

inline void InputLog::append(Input input) { last_ = std::make_shared<const Node>(Node{std::move(input), *this}); }

inline std::vector<Input> InputLog::to_vector() const {
    std::vector<Input> backwards;
    for (const Node* node = last_.get(); node != nullptr; node = node->earlier.last_.get())
        backwards.push_back(node->input);
    return {std::make_move_iterator(backwards.rbegin()), std::make_move_iterator(backwards.rend())};
}

} // namespace match3::detail
