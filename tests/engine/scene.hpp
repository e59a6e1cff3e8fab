#pragma once

#include "support.hpp"

#include <memory>
#include <vector>

// Worked examples, written as pictures. A picture is the board notation with three short cuts:
//
// - `o` is a background piece, of colours 4 to 8 in a pattern that does not match;
// - a picture that is seven cells wide and lacks rows is filled up to 7×7 with background;
// - under the saga rules a line or bomb without a colour has colour 1.
namespace engine_test {

using model::Rules;
using RuleSets = std::vector<Rules>;

inline const RuleSets every_rule_set{Rules::classic, Rules::arcade, Rules::saga};
inline const RuleSets colourless{Rules::classic, Rules::arcade};
inline const RuleSets modern{Rules::arcade, Rules::saga};

/// A game that starts from a picture. It keeps every event, and checks after each call that they rebuild the board.
class Scene {
public:
    static constexpr Settings plain{.colours = Colours{8}, .limit = Limit::none(), .shuffle = false};

    Scene(Rules rules, std::string_view picture, const ScriptedPieces& pieces = {}, const Settings& settings = plain);

    Status play(Action action);
    void step();
    /// Takes at least one step, and stops before the next of that kind or at rest.
    void run_to(Step next);
    void settle() { run_to(Step::none); }

    void check_shows(std::string_view picture) const;
    [[nodiscard]] model::State state() const { return engine_->state(); }
    [[nodiscard]] Statistics statistics() const { return state().statistics; }
    [[nodiscard]] Outcome outcome() const { return engine_->outcome(); }
    template <class E> [[nodiscard]] std::vector<E> all() const { return events_of<E>(events_); }

private:
    void keep_events();

    Rules rules_;
    bool has_background_ = false;
    std::unique_ptr<model::Engine> engine_;
    EventQueue events_;
};

// In these, `after` is the board when the first round has popped and nothing has fallen.

/// Plays no action.
void check_resolves(const RuleSets& rule_sets, std::string_view before, std::string_view after);
/// Dragged either way.
void check_move_here(const RuleSets& rule_sets, std::string_view before, Action action, std::string_view after);
/// The same in every reflection of the board, and every rotation of a square one: so at each corner and edge.
void check_move(const RuleSets& rule_sets, std::string_view before, Action action, std::string_view after);
/// In every reflection and rotation, and with either special as the one that is dragged.
void check_combo(const RuleSets& rule_sets, std::string_view before, Action drag, std::string_view after);

void check_no_move(const RuleSets& rule_sets, std::string_view board, Action action, Reason reason);

} // namespace engine_test
