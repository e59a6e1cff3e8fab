// What specials and combos do.

#include "game.hpp"

#include <cstdlib>
#include <utility>

namespace model {
namespace {

/// The cells for which `shape(rows away, columns away)` holds.
template <class InShape> Positions around(Size size, Position centre, InShape shape) {
    return cells_where(size, [&](Position cell) {
        return shape(std::abs(cell.row - centre.row), std::abs(cell.column - centre.column));
    });
}

Positions square(Size size, Position centre, int radius) {
    return around(size, centre, [&](int rows, int columns) { return rows <= radius && columns <= radius; });
}

Positions diamond(Size size, Position centre, int radius) {
    return around(size, centre, [&](int rows, int columns) { return rows + columns <= radius; });
}

Positions cross(Size size, Position centre, int radius) {
    return around(size, centre, [&](int rows, int columns) { return rows <= radius || columns <= radius; });
}

} // namespace

void Game::remove(Position cell, Cause cause) {
    board_[cell] = {};
    ++statistics_.pops;
    statistics_.score += points_of(rules_).popped(cause);
}

void Game::pop(const Positions& cells, Cause cause) {
    for (const Position cell : cells) {
        const Piece piece = board_[cell];
        if (piece.is_empty() || fuses_[cell].radius > 0) continue;
        if (piece.is_special()) {
            ++statistics_.specials;
            next_wave_.push_back({cell, piece});
        }
        if (rules_ == Rules::saga && piece.kind == Kind::blast)
            fuses_[cell] = {.radius = 1};
        else
            remove(cell, cause);
    }
}

/// Only the first wave knows what it was swapped with.
void Game::run_chain(Piece partner) {
    for (; !next_wave_.empty(); partner = {}) {
        Board wave{board_.size()};
        for (const auto& [at, piece] : std::exchange(next_wave_, {})) wave[at] = piece;
        for (const Kind kind : specials_of(rules_))
            for (const Position cell : cells_where(wave.size(), [&](Position at) { return wave[at].kind == kind; }))
                fire(cell, kind, partner);
    }
}

/// The pieces of the partner's colour, or of the commonest if it has none.
Positions Game::pieces_like(Piece partner) const {
    const Board board = in_play();
    const Colour colour = partner.has_colour() ? partner.colour : commonest_colour(board);
    return cells_where(board.size(), [&](Position at) { return board[at].has_colour() && board[at].colour == colour; });
}

std::optional<Position> Game::fly() {
    if (in_play() == Board{board_.size()}) return std::nullopt;
    require(!chance_.flights.empty(), "a homing piece did not fly");
    if (chance_.flights.empty()) return std::nullopt;
    const Position target = chance_.flights.front();
    chance_.flights.pop_front();
    require(!in_play()[target].is_empty(), "a homing piece flew to an empty cell");
    return target;
}

void Game::fire(Position at, Kind kind, Piece partner) {
    const Size size = board_.size();
    if (kind == Kind::row) pop(cells_where(size, [&](Position cell) { return cell.row == at.row; }));
    if (kind == Kind::column) pop(cells_where(size, [&](Position cell) { return cell.column == at.column; }));
    if (kind == Kind::blast)
        pop(is_classic(rules_) ? diamond(size, at, 2) : square(size, at, rules_ == Rules::arcade ? 2 : 1));
    if (kind == Kind::colour) pop(pieces_like(is_classic(rules_) ? Piece{} : partner));
    if (kind == Kind::homing) {
        pop(diamond(size, at, 1));
        if (const auto target = fly()) pop({*target});
    }
}

void Game::fire_combo(Position centre, Position other) {
    const Size size = board_.size();
    const auto count = [&](Kind kind) {
        return (board_[centre].kind == kind ? 1 : 0) + (board_[other].kind == kind ? 1 : 0);
    };
    const int colours = count(Kind::colour);
    const int homings = count(Kind::homing);
    const int bombs = count(Kind::blast);
    const Kind leader = colours > 0 ? Kind::colour : Kind::homing;
    const Position partner_cell = board_[centre].kind == leader ? other : centre;
    const Piece partner = board_[partner_cell];

    statistics_.score += points_of(rules_).combo;
    for (const Position cell : {centre, other}) {
        if (colours == 1 && cell == partner_cell) continue;
        ++statistics_.specials;
        if (rules_ == Rules::saga && bombs == 2 && cell == centre)
            fuses_[cell] = {.radius = 2};
        else
            remove(cell, Cause::action);
    }

    if (colours == 2) {
        pop(all_cells(size));
    } else if (colours == 1) {
        turn_into(partner, partner_cell);
    } else if (homings > 0) {
        send_homing(centre, partner.kind);
    } else if (bombs == 2) {
        pop(square(size, centre, rules_ == Rules::saga ? 2 : 4));
    } else {
        pop(cross(size, centre, bombs));
    }
    run_chain();
}

void Game::turn_into(Piece partner, Position partner_cell) {
    const Positions pieces = pieces_like(partner);
    for (const Position cell : pieces)
        if (!board_[cell].is_special()) board_[cell] = special(rules_, partner.kind, board_[cell].colour);
    pop(pieces);
    pop({partner_cell});
}

void Game::send_homing(Position centre, Kind carried) {
    pop(diamond(board_.size(), centre, 1));
    if (carried == Kind::homing) {
        for (int flight = 0; flight < 3; ++flight)
            if (const auto target = fly()) pop({*target});
    } else if (const auto target = fly()) {
        fire(*target, carried, {});
    }
}

void Game::fire_fuses() {
    const Positions due = cells_where(board_.size(), [&](Position cell) { return fuses_[cell].has_fallen; });
    for (const Position cell : due) pop(square(board_.size(), cell, fuses_[cell].radius));
    for (const Position cell : due)
        if (!std::exchange(fuses_[cell], {}).spares_piece) remove(cell, Cause::effect);
    run_chain();
}

} // namespace model
