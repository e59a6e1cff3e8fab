#pragma once

#include <match3/algorithm/match_rules.hpp>
#include <match3/board/areas.hpp>
#include <match3/specials/concepts.hpp>

#include <string_view>

// A placement policy is step 2 of a round: which matches make specials, and where those appear. It is called
// when some special has a site, with a PlacementContext (play/detail/steps/placement_context.hpp) to work in.
namespace match3 {

template <class T>
concept Placement =
    requires(const T& policy, detail::SampleShot& context) { policy.template make_specials<std::tuple<>>(context); };

/// The classic way. For each special in turn: find the matches afresh, pop those that make it, and put it at
/// each of its sites.
struct AtEverySite {
    static constexpr std::string_view name = "at-every-site";

    template <class Specials> MATCH3_INLINE static constexpr void make_specials(auto& context) {
        detail::for_each_type<Specials>([&]<class S>() MATCH3_INLINE {
            const auto matches = context.matches();
            const auto& special = context.template special<S>();
            const auto sites = special.sites(matches);
            if (sites.empty()) return;
            for (const Position site : sites) context.template plan<S>(site);
            if constexpr (requires { special.made_from(matches); })
                context.pop_and_place(special.made_from(matches));
            else
                context.pop_and_place(matches.touching(sites).cells());
        });
    }
};

/// One special for each group of matches that share cells: the first of the tuple that has a site in it. It
/// appears at the moved piece, if that is in the group. All the matches of the board pop together, so that no
/// effect can break up a group or hit a special that the same round makes.
struct OnePerGroup {
    static constexpr std::string_view name = "one-per-group";

    template <class Specials> MATCH3_INLINE static constexpr void make_specials(auto& context) {
        const auto matches = context.matches();
        auto unclaimed = matches.cells();
        detail::for_each_type<Specials>([&]<class S>() MATCH3_INLINE {
            for (auto sites = context.template special<S>().sites(matches) & unclaimed; sites.any();
                 sites &= unclaimed) {
                const auto group = matches.group_of(sites.front());
                const auto moved = group & context.moved();
                context.template plan<S>((moved.any() ? moved : sites).front());
                unclaimed -= group;
            }
        });
        context.pop_and_place(matches.cells());
    }
};

} // namespace match3
