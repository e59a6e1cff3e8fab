// Must not compile: each policy lacks one thing, and the compiler has to say what to write.
#include <match3/play/game.hpp>

using namespace match3;

// expect: a special needs `static constexpr match3::Kind kind`, and not Kind::common
struct CommonKind : Blast {
    static constexpr Kind kind = Kind::common;
};

// expect: a special needs `static auto sites(const auto& matches)`, which returns a cell set
struct NoSites {
    static constexpr Kind kind = Kind::custom1;
    static void fire(auto& /*shot*/) {}
};

// expect: a special needs `static void fire(auto& shot)`
struct NoFire {
    static constexpr Kind kind = Kind::custom2;
    static auto sites(const auto& matches) { return matches.crossings(); }
};

// expect: a combo needs `static constexpr match3::Kinds first` and `second`
struct NoPair {
    static constexpr std::string_view name = "no pair";
    static void fire(auto& /*shot*/) {}
};

// expect: a booster needs `name`, `aim`
struct NoCheck {
    static constexpr std::string_view name = "no check";
    static constexpr Aim aim = Aim::nothing;
    static void fire(auto& /*use*/) {}
};

// expect: two specials of a rule set have the same `kind`
struct Malformed : Classic {
    using Specials = Append<Classic::Specials, CommonKind, NoSites, NoFire, Bomb>;
    using Combos = std::tuple<NoPair>;
    using Boosters = std::tuple<NoCheck>;
};

const auto game = Game<9, 7, Malformed>::create();

// expect: add the booster to the rule set
struct Unlisted : Hammer {
    static constexpr std::string_view name = "unlisted";
};
constexpr BoosterId unlisted = booster_id<Classic, Unlisted>;
