#pragma once

#include <match3/level/start_level.hpp>

#include <support/referee.hpp>

#include <doctest/doctest.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace match3::test {

using SmallLevelGame = SomeLevelGame<8, 8>;

inline constexpr std::array<const char*, 3> all_rules{"classic", "arcade", "saga"};

/// Unlike a game's, these defaults leave the board as the last cascade did.
struct SceneOptions {
    Seed seed{};
    bool shuffle = false;
    bool end_bonus = false;
    std::optional<Limit> limit{};
};

/// A small level played by hand, under a Referee.
///
/// Pictures are one text with a space between the rows. Unless the level says otherwise it has 20 moves, a score goal
/// out of reach, new pieces in colours 6 to 8 so that they match no fixed one, and these letters, whose capitals
/// have two points: j jelly, c crate, s stone, w swirl, x creeper, i ingredient, l lock, g cage.
class Scene {
public:
    explicit Scene(Level level, const SceneOptions& options = {});

    Status swap(Position from, Position to);
    Status tap(Position cell);
    /// Takes it from the level's own stock.
    Status use(std::string_view booster, Position cell = {});
    /// Hands out the booster, uses it, and lets the board settle.
    Scene& boost(std::string_view booster, Position cell = {});
    /// Taps a special and lets the board settle.
    Scene& move(Position special);
    Status wait(Duration time);

    /// These run the round until its pops, its fall or its refill is done.
    Scene& pop() { return run_until(Step::gravity); }
    Scene& fall() { return run_until(Step::refill); }
    Scene& refill() { return run_until(Step::checkpoint); }
    Scene& settle() { return run_until(Step::none); }

    /// Pictures as in the level. '!' is an obstacle whose points no letter has.
    [[nodiscard]] std::string board() const { return picture(Layer::occupant); }
    [[nodiscard]] std::string floor() const { return picture(Layer::floor); }
    [[nodiscard]] std::string cover() const { return picture(Layer::cover); }
    /// The board with '?' for each piece of a colour that the level deals.
    [[nodiscard]] std::string outline() const;
    [[nodiscard]] Mirror::Cell operator[](Position at) const { return referee_.board()[at]; }

    [[nodiscard]] bool is_processing() const;
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] Score score() const;
    [[nodiscard]] std::optional<int> moves_left() const;
    [[nodiscard]] std::int64_t remaining(int goal) const;
    [[nodiscard]] int stars() const;
    [[nodiscard]] std::optional<Action> hint() const;

    /// The events of one type since the start.
    template <class E> [[nodiscard]] std::vector<E> all() const {
        std::vector<E> found;
        for (const Event& any : log_)
            if (const E* event = std::get_if<E>(&any)) found.push_back(*event);
        return found;
    }
    template <class E> [[nodiscard]] int count() const { return static_cast<int>(all<E>().size()); }
    template <class E> [[nodiscard]] E last() const {
        const std::vector<E> found = all<E>();
        REQUIRE_FALSE(found.empty());
        return found.back();
    }
    /// Whether both have happened, and the first of one before the first of the other.
    template <class Earlier, class Later> [[nodiscard]] bool in_order() const {
        for (const Event& any : log_) {
            if (std::holds_alternative<Later>(any)) return false;
            if (std::holds_alternative<Earlier>(any)) return count<Later>() > 0;
        }
        return false;
    }

private:
    Scene& run_until(Step next);
    void review(Step step = Step::none);
    [[nodiscard]] std::string picture(Layer layer) const;
    [[nodiscard]] char letter_of(PlacedObstacle obstacle) const;

    Level level_;
    SmallLevelGame game_;
    Referee referee_;
    std::vector<Event> log_;
};

} // namespace match3::test
