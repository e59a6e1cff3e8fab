// Actions and the steps of a round.

#include "game.hpp"

#include <algorithm>
#include <utility>

namespace model {
namespace {

using Matches = std::vector<Match>;

bool share_a_cell(const Match& a, const Match& b) {
    return std::any_of(a.begin(), a.end(), [&](Position cell) { return contains(b, cell); });
}

/// Where this match, among the others, would make a special of that kind.
Positions sites_of(Kind kind, const Match& match, const Matches& others) {
    const bool straight = match.shape != Shape::square;
    const Position middle = match[match.length / 2];
    if (kind == Kind::row && match.shape == Shape::vertical && match.length == 4) return {middle};
    if (kind == Kind::column && match.shape == Shape::horizontal && match.length == 4) return {middle};
    if (kind == Kind::colour && straight && match.length >= 5) return {middle};
    if (kind == Kind::homing && !straight) return {match.first};
    Positions crossings;
    if (kind == Kind::blast && straight)
        for (const Match& other : others)
            for (const Position cell : match)
                if (other.shape != Shape::square && other.shape != match.shape && contains(other, cell))
                    crossings.push_back(cell);
    return crossings;
}

std::vector<Matches> groups_of(const Matches& matches) {
    std::vector<Matches> groups;
    for (const Match& match : matches) {
        Matches joined{match};
        std::erase_if(groups, [&](const Matches& group) {
            const bool touches =
                std::any_of(group.begin(), group.end(), [&](const Match& other) { return share_a_cell(match, other); });
            if (touches) joined.insert(joined.end(), group.begin(), group.end());
            return touches;
        });
        groups.push_back(joined);
    }
    return groups;
}

} // namespace

Game::Game(Rules rules, const State& start, const match3::Settings& settings)
    : rules_{rules}, settings_{settings}, board_{start.board}, fuses_{start.board.size()},
      statistics_{start.statistics} {
    if (is_unsettled()) {
        round_ = 1;
        next_ = Step::score;
    }
}

Board Game::in_play() const {
    Board board = board_;
    for (const Position cell : all_cells(board.size()))
        if (fuses_[cell].radius > 0) board[cell] = {};
    return board;
}

Board Game::movable() const {
    Board board = in_play();
    if (next_ == Step::specials || next_ == Step::matches)
        for (const Position cell : cells_of(matches(), board.size())) board[cell] = {};
    return board;
}

Matches Game::matches() const { return find_matches(in_play(), matching_of(rules_)); }

bool Game::is_unsettled() const {
    const Board board = in_play();
    return !matches().empty() || !cells_where(board.size(), [&](Position at) { return board[at].is_empty(); }).empty();
}

bool Game::accepts(Action action, const Board& free, Board& board) const {
    const Piece a = free[action.from];
    const Piece b = free[action.to];
    if (a.is_empty() || b.is_empty() || !is_legal(rules_, board, action, settings_.free_moves)) return false;
    // Two pieces of one colour are in a match already, so swapping them makes none.
    return settings_.free_moves || is_as_given_ || !a.has_colour() || a.colour != b.colour ||
           (a.is_special() && b.is_special());
}

State Game::state() const {
    const Board free = movable();
    Board board = in_play();
    return {board_,      cells_where(board.size(), [&](Position cell) { return fuses_[cell].radius > 0; }),
            statistics_, round_,
            next_,       actions_where(board.size(), [&](Action action) { return accepts(action, free, board); })};
}

void Game::require(bool condition, const char* rule) {
    if (!condition && objection_.empty()) objection_ = rule;
}

void Game::expect_chance_used() {
    require(chance_.flights.empty(), "too many homing pieces flew");
    require(!chance_.shuffle, "there was a needless shuffle");
}

bool Game::play(Action action, Chance chance) {
    chance_ = std::move(chance);
    const Board free = movable();
    Board board = in_play();
    if (!accepts(action, free, board)) return false;

    is_as_given_ = false;
    const Matches scored = matches();
    std::swap(board_[action.from], board_[action.to]);
    moved_.insert(moved_.end(), {action.from, action.to});
    const Piece dragged = board_[action.to];
    const Piece other = board_[action.from];
    if (action.is_tap()) {
        pop({action.to}, Cause::action);
        run_chain();
    } else if (rules_ != Rules::classic && dragged.is_special() && other.is_special()) {
        fire_combo(action.to, action.from);
    } else {
        if (fires_on_swap(rules_, dragged)) pop({action.to}, Cause::action);
        if (fires_on_swap(rules_, other)) pop({action.from}, Cause::action);
        run_chain(dragged.is_special() ? other : dragged);
    }

    if (next_ == Step::specials || next_ == Step::matches) score(scored);
    if (next_ == Step::none) {
        round_ = 1;
        next_ = Step::score;
    }
    rounds_since_action_ = 0;
    expect_chance_used();
    return true;
}

void Game::step(Chance chance) {
    chance_ = std::move(chance);
    is_as_given_ = false;
    switch (next_) {
    case Step::none: break;
    case Step::score:
        score({});
        next_ = Step::specials;
        break;
    case Step::specials:
        is_classic(rules_) ? make_classic_specials() : make_one_special_per_group();
        next_ = Step::matches;
        break;
    case Step::matches:
        pop_and_place(matches(), {});
        fire_fuses();
        next_ = Step::gravity;
        break;
    case Step::gravity:
        for (const auto [from, to] : apply_gravity(board_)) std::swap(fuses_[from], fuses_[to]);
        for (const Position cell : all_cells(board_.size())) fuses_[cell].has_fallen = fuses_[cell].radius > 0;
        moved_.clear();
        next_ = Step::refill;
        break;
    case Step::refill:
        refill();
        next_ = Step::checkpoint;
        break;
    case Step::checkpoint: checkpoint();
    }
    expect_chance_used();
}

/// A new match scores in full, and one that has grown scores its new cells.
void Game::score(const Matches& scored_before) {
    const Matches now = matches();
    const Points points = points_of(rules_, round_, std::ssize(now));
    for (const Match& match : now) {
        const auto is_new = [&](Position cell) {
            return std::none_of(scored_before.begin(), scored_before.end(), [&](const Match& old) {
                return match.shape == Shape::square ? old == match : old.shape == match.shape && contains(old, cell);
            });
        };
        const auto new_cells = std::count_if(match.begin(), match.end(), is_new);
        statistics_.score += new_cells * points.matched_cell;
        if (new_cells == match.length) {
            statistics_.score += points.match;
            ++statistics_.matches;
        }
    }
}

void Game::make_classic_specials() {
    for (const Kind kind : specials_of(rules_)) {
        const Matches all = matches();
        Matches makers;
        std::vector<Firing> made;
        for (const Match& match : all)
            for (const Position site : sites_of(kind, match, all)) {
                makers.push_back(match);
                made.push_back({site, Piece::of(kind)});
            }
        pop_and_place(makers, made);
    }
}

void Game::make_one_special_per_group() {
    const Size size = board_.size();
    const Points points = points_of(rules_);
    std::vector<Firing> made;
    for (const Matches& group : groups_of(matches()))
        for (const Kind kind : specials_of(rules_)) {
            Positions sites;
            for (const Match& match : group)
                for (const Position site : sites_of(kind, match, group)) sites.push_back(site);
            if (sites.empty()) continue;
            Positions choices = cells_of(group, size);
            std::erase_if(choices, [&](Position cell) { return !contains(moved_, cell); });
            if (choices.empty()) choices = cells_where(size, [&](Position cell) { return contains(sites, cell); });
            made.push_back({choices.front(), special(rules_, kind, board_[choices.front()].colour)});
            statistics_.score += points.made(kind);
            break;
        }
    if (!made.empty()) pop_and_place(matches(), made);
}

void Game::pop_and_place(const Matches& popped, const std::vector<Firing>& made) {
    pop(cells_of(popped, board_.size()), Cause::match);
    run_chain();
    for (const auto& [at, piece] : made) {
        if (fuses_[at].radius > 0) {
            remove(at, Cause::match);
            fuses_[at].spares_piece = true;
        }
        board_[at] = piece;
    }
}

void Game::refill() {
    Board fresh{board_.size()};
    for (const Position cell : all_cells(board_.size())) {
        if (!board_[cell].is_empty()) continue;
        const Piece piece = fresh[cell] = board_[cell] = chance_.board[cell];
        const bool is_common =
            piece.has_colour() && !piece.is_special() && static_cast<int>(piece.colour) <= settings_.colours.count;
        require(is_common || (chance_.scripted && piece.is_special()), "a new piece is not one of the game's colours");
    }
    require(chance_.scripted || find_matches(fresh, matching_of(rules_)).empty(), "new pieces match among themselves");
}

void Game::checkpoint() {
    const Positions matched = cells_of(matches(), board_.size());
    const bool commons_match =
        std::any_of(matched.begin(), matched.end(), [&](Position cell) { return !board_[cell].is_special(); });
    if (++rounds_since_action_ >= 100 && commons_match) take_shuffle(match3::ShuffleCause::endless_cascade);
    if (rounds_since_action_ >= 110) end_cascade();
    if (is_unsettled()) {
        ++round_;
        next_ = Step::score;
        return;
    }
    round_ = 0;
    next_ = Step::none;
    moved_.clear();
    if (settings_.shuffle && state().actions.empty()) {
        take_shuffle(match3::ShuffleCause::dead_board);
        require(!state().actions.empty(), "a shuffle left no legal action");
    }
}

/// Lit pieces pop without firing, and specials that match become whatever does not.
void Game::end_cascade() {
    for (const Position cell : all_cells(board_.size()))
        if (const Fuse fuse = std::exchange(fuses_[cell], {}); fuse.radius > 0 && !fuse.spares_piece)
            remove(cell, Cause::effect);
    for (const Position cell : cells_of(matches(), board_.size())) board_[cell] = chance_.board[cell];
    require(matches().empty(), "a match has outlived the last round");
}

void Game::take_shuffle(match3::ShuffleCause cause) {
    require(std::exchange(chance_.shuffle, std::nullopt) == cause, "a shuffle was due");
    ++statistics_.shuffles;
    for (const Position cell : all_cells(board_.size())) {
        if (board_[cell].is_special() || board_[cell].is_empty()) continue;
        board_[cell] = chance_.board[cell];
        require(board_[cell].has_colour() && !board_[cell].is_special(), "a shuffle lost a common piece");
    }
    for (const Position cell : cells_of(matches(), board_.size()))
        require(board_[cell].is_special(), "a shuffle left a common piece in a match");
}

} // namespace model
