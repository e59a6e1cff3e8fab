#pragma once

#include <match3/board/piece_notation.hpp>
#include <match3/level/compile/catalogue.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace match3::detail {

struct Meaning {
    bool is_defined = false;
    ObstacleChoice obstacle{};
    Piece piece{};

    /// Its entry has a problem, which has been reported.
    [[nodiscard]] bool is_broken() const { return obstacle.type == nullptr && piece.is_empty(); }
};

/// What the letters of a level stand for.
template <AnyDraft D> class Legend {
public:
    Legend(D& draft, Catalogue<D>& catalogue) {
        for (const Level::Symbol& symbol : draft.level.legend) {
            const std::string place = place_of("legend", std::string_view{&symbol.letter, 1});
            const std::size_t index = legend_letters.find(symbol.letter);
            if (index == std::string_view::npos)
                draft.report.add(place, {not_a_letter});
            else if (meanings_[index].is_defined)
                draft.report.add(place, {"the letter is defined twice"});
            else
                meanings_[index] = interpret(symbol, place, draft, catalogue);
        }
    }

    [[nodiscard]] Meaning operator[](char letter) const {
        const std::size_t index = legend_letters.find(letter);
        return index == std::string_view::npos ? Meaning{} : meanings_[index];
    }

private:
    static Meaning interpret(const Level::Symbol& symbol, std::string_view place, D& draft, Catalogue<D>& catalogue) {
        Meaning meaning{.is_defined = true};
        if (!symbol.piece.empty()) meaning.piece = piece_of(symbol.piece, place_of(place, "piece"), draft);
        if (symbol.obstacle.empty()) {
            if (symbol.piece.empty() || symbol.hits || symbol.moves)
                draft.report.add(place_of(place, "obstacle"), {"is missing"});
            return meaning;
        }
        meaning.obstacle = catalogue.choose(symbol.obstacle, symbol.hits, symbol.moves, place);
        if (meaning.obstacle.type == nullptr || meaning.piece.is_empty()) return meaning;
        const Piece piece = meaning.piece;
        if (meaning.obstacle.type->layer != Layer::rider)
            draft.report.add(place_of(place, "piece"), {"only a rider shares a letter with a piece"});
        else if (!piece.has_colour() && draft.rules != nullptr && !draft.rules->coloured().contains(piece.kind))
            draft.report.add(place_of(place, "piece"), {"a rider needs a piece that has a colour"});
        return meaning;
    }

    static Piece piece_of(std::string_view text, std::string_view place, D& draft) {
        std::string_view rest = trimmed(text);
        const Result<Piece> piece = take_piece(rest);
        if (piece && !piece->is_empty() && rest.empty()) return check_piece(draft, *piece, place) ? *piece : Piece{};
        draft.report.add(place, {in_quotes(text), R"x( is not one piece, such as "3", "*" or "(2-)")x"});
        return {};
    }

    std::array<Meaning, legend_letters.size()> meanings_{};
};

} // namespace match3::detail
