#pragma once

#include "../geometry.hpp"

#include <vector>

namespace game {

/// The way of one sprite, in cells: straight legs, each of which starts where the last one ended.
class Track {
public:
    static constexpr Seconds long_ago = -1000;
    static constexpr float cells_per_second = 15;

    /// When it grew out of nothing, and when it was last struck.
    Seconds born = long_ago;
    Seconds shaken = long_ago;
    /// It is hidden while above this row, where it entered.
    float entry_row = -1;

    explicit Track(Point start) : start_{start} {}

    /// Gives up the rest of the way, and goes straight from where it is.
    void slide(Point to, Seconds now, Seconds duration) {
        start_ = position(now);
        legs_ = {{to, now, now + duration, ease::in_out}};
        lands_ = long_ago;
    }
    void then_slide(Point to, Seconds duration) { legs_.push_back({to, ends(), ends() + duration, ease::in_out}); }

    /// Adds one leg of a fall. It gathers speed from rest, and keeps it from one leg to the next.
    void fall(Point to, Seconds now) {
        const float rows = to.y - (legs_.empty() ? start_ : legs_.back().to).y;
        const Seconds start = std::max(now, ends());
        if (now < lands_ + 0.04F)
            legs_.push_back({to, start, start + rows / cells_per_second, ease::linear});
        else
            legs_.push_back({to, start, start + 0.16F * std::sqrt(rows), ease::in});
        lands_ = ends();
    }

    [[nodiscard]] Point position(Seconds now) const {
        Point from = start_;
        for (const Leg& leg : legs_) {
            if (now < leg.end)
                return mix(from, leg.to, leg.easing(saturate((now - leg.start) / (leg.end - leg.start))));
            from = leg.to;
        }
        return from;
    }
    [[nodiscard]] Seconds ends() const { return legs_.empty() ? long_ago : legs_.back().end; }
    /// Whether it has been still for so long that it can be forgotten.
    [[nodiscard]] bool is_over(Seconds now) const { return now > std::max({ends(), born, shaken}) + 1; }
    /// When its last fall ends.
    [[nodiscard]] Seconds lands() const { return lands_; }

private:
    struct Leg {
        Point to;
        Seconds start;
        Seconds end;
        float (*easing)(float);
    };

    Point start_;
    std::vector<Leg> legs_;
    Seconds lands_ = long_ago;
};

} // namespace game
