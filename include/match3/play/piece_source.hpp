#pragma once

#include <match3/board/notation.hpp>
#include <match3/board/piece.hpp>
#include <match3/core/position.hpp>
#include <match3/core/random.hpp>
#include <match3/core/result.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace match3 {

/// The default source: every new piece is random.
struct RandomPieces {};

namespace detail {
template <class T, class Board>
concept SeesTheGame = requires(T source, Position cell, Random& random, const Board& grid) {
    { source.next(cell, random, grid) } -> std::same_as<Piece>;
};
template <class T>
concept SeesTheCell = requires(T source, Position cell) {
    { source.next(cell) } -> std::same_as<Piece>;
};
} // namespace detail

/// Chooses new pieces. One of these is called for each cell to fill, column by column from the bottom up:
///
///     Piece next(Position cell);
///     Piece next(Position cell, Random& random, const auto& grid);   // the game's own chance, and its board
///
/// No piece, or one that the rule set does not have, leaves that cell to chance. A default-constructed source must
/// hold no knowledge of the future, since that is what a bot gets. Optional: `rewind()`, for restarts.
template <class T>
concept PieceSource = std::semiregular<T> &&
                      (std::same_as<T, RandomPieces> || detail::SeesTheCell<T> || detail::SeesTheGame<T, Grid<9, 7>>);

/// A list of pieces for each column, in the order in which they enter it. Random pieces follow them.
class ScriptedPieces {
public:
    using Columns = std::vector<std::vector<Piece>>;
    /// How many pieces each column has taken.
    using Progress = std::array<std::uint32_t, max_side>;

    ScriptedPieces() = default;
    explicit ScriptedPieces(Columns columns)
        : columns_{columns.empty() ? nullptr : std::make_shared<const Columns>(std::move(columns))} {}

    /// One text for each column from the left, in the board notation, with '.' for a random piece. An error's
    /// row is the place in that column's text.
    static Result<ScriptedPieces> parse(std::initializer_list<std::string_view> texts) {
        Columns columns;
        for (std::string_view text : texts) {
            const int column = static_cast<int>(columns.size());
            std::vector<Piece>& pieces = columns.emplace_back();
            for (detail::skip_any(text, " "); !text.empty(); detail::skip_any(text, " ")) {
                const Result<Piece> piece = take_piece(text);
                if (!piece) return Error{piece.error().reason, Position{static_cast<int>(pieces.size()), column}};
                pieces.push_back(*piece);
            }
        }
        return ScriptedPieces{std::move(columns)};
    }

    /// Whether there is no script at all.
    [[nodiscard]] bool empty() const { return columns_ == nullptr; }

    Piece next(Position cell) {
        const auto column = static_cast<std::size_t>(cell.column);
        if (empty() || column >= columns_->size() || taken_[column] >= (*columns_)[column].size()) return {};
        return (*columns_)[column][taken_[column]++];
    }

    [[nodiscard]] std::span<const std::vector<Piece>> columns() const {
        return empty() ? std::span<const std::vector<Piece>>{} : *columns_;
    }
    [[nodiscard]] const Progress& progress() const { return taken_; }
    void rewind(const Progress& to = {}) { taken_ = to; }

    /// Leaves all further pieces to chance, until it is rewound.
    void skip_the_rest() {
        for (std::size_t column = 0; column < columns().size() && column < taken_.size(); ++column)
            taken_[column] = static_cast<std::uint32_t>(columns()[column].size());
    }

private:
    /// Shared, so that copying a game does not allocate.
    std::shared_ptr<const Columns> columns_;
    Progress taken_{};
};

} // namespace match3
