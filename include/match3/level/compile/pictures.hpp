#pragma once

#include <match3/level/compile/legend.hpp>
#include <match3/level/flow/defaults.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace match3::detail {

/// Turns the board, floor, cover, spawners and exits of a level into the blueprint's cells.
template <AnyDraft D> class PictureReader {
public:
    PictureReader(D& draft, Catalogue<D>& catalogue)
        : draft_{draft}, catalogue_{catalogue}, legend_{draft, catalogue} {}

    void read_all() {
        const Level& level = draft_.level;
        if (!measure_board()) return;
        read("board", level.board, &PictureReader::read_board);
        read("floor", level.floor, &PictureReader::read_floor);
        read("cover", level.cover, &PictureReader::read_cover);
        read("spawners", level.spawners, &PictureReader::read_spawner);
        read("exits", level.exits, &PictureReader::read_exit);
        if (level.spawners.empty()) add_default_spawners(draft_.blueprint);
        if (level.exits.empty()) add_default_exits(draft_.blueprint);
    }

private:
    using Cell = Blueprint::Cell;

    /// One character of a picture. Beyond ASCII it has several bytes, and is still one cell.
    struct Mark {
        std::string_view picture;
        Position at;
        std::string_view text;
    };

    static constexpr std::string_view take_character(std::string_view& row) {
        std::size_t length = 1;
        while (length < row.size() && (row[0] & 0x80) != 0 && (row[length] & 0xC0) == 0x80) ++length;
        const std::string_view character = row.substr(0, length);
        row.remove_prefix(length);
        return character;
    }
    static constexpr std::size_t width_of(std::string_view row) {
        std::size_t width = 0;
        for (row = trimmed(row); !row.empty(); take_character(row)) ++width;
        return width;
    }

    [[nodiscard]] Size size() const { return draft_.blueprint.size; }
    Cell& cell(Position at) { return draft_.blueprint[at]; }

    void refuse(std::string_view place, std::initializer_list<Phrase> message) {
        draft_.report.add(place, message);
        draft_.board_is_whole = false;
    }
    void refuse(const Mark& mark, std::initializer_list<Phrase> message) {
        refuse(place_of(mark.picture, mark.at), message);
    }

    /// The board is as wide as most of its rows, so that the odd one out gets the blame.
    bool measure_board() {
        const Level::Picture& rows = draft_.level.board;
        std::size_t width = rows.empty() ? 0 : width_of(rows.front());
        int most_votes = 0;
        for (std::size_t i = 0; i < rows.size() && rows.size() <= max_side; ++i) {
            const std::size_t candidate = width_of(rows[i]);
            int votes = 0;
            for (const std::string& row : rows) votes += width_of(row) == candidate ? 1 : 0;
            if (votes <= most_votes) continue;
            most_votes = votes;
            width = candidate;
        }
        if (rows.size() > max_side || width > max_side) {
            refuse("board", {"is too large: ", rows.size(), " rows and ", width, " columns, and the most is ", max_side,
                             " of each"});
        } else if (width == 0) {
            refuse("board", {"has no cells"});
        } else {
            draft_.blueprint.size = {static_cast<int>(rows.size()), static_cast<int>(width)};
            draft_.blueprint.cells.resize(rows.size() * width);
        }
        return !draft_.blueprint.cells.empty();
    }

    void read(std::string_view name, const Level::Picture& rows, void (PictureReader::*read_mark)(const Mark&)) {
        const std::size_t height = draft_.level.board.size();
        if (!rows.empty() && rows.size() != height) refuse(name, {"has ", rows.size(), " rows, not ", height});
        for (std::size_t row = 0; row < rows.size() && row < height; ++row) {
            std::string_view text = trimmed(rows[row]);
            if (const std::size_t width = width_of(text); width != static_cast<std::size_t>(size().columns))
                refuse(join({name, ", row ", row}), {"has ", width, " cells, not ", size().columns});
            for (int column = 0; column < size().columns && !text.empty(); ++column)
                (this->*read_mark)({name, {static_cast<int>(row), column}, take_character(text)});
        }
    }

    void read_board(const Mark& mark) {
        Cell& here = cell(mark.at);
        if (mark.text == "?") {
            here.dealt = true;
        } else if (mark.text == "_" || mark.text == "#") {
            here.tile = mark.text == "_" ? Tile::gap : Tile::wall;
        } else if (const std::optional<Piece> piece = piece_of_symbol(mark.text.front())) {
            here.piece = *piece;
            if (!check_piece(draft_, *piece, place_of(mark.picture, mark.at))) draft_.board_is_whole = false;
        } else if (const std::optional<Meaning> meaning = letter(mark, "? 1-8 . _ # * - | @ ^")) {
            here.piece = meaning->piece;
            const Obstacle* type = meaning->obstacle.type;
            if (type == nullptr) return;
            if (type->layer == Layer::floor || type->layer == Layer::cover) return misplaced(mark, *meaning);
            here.occupant = catalogue_.use(meaning->obstacle);
            here.dealt = type->layer == Layer::rider && here.piece.is_empty();
        }
    }
    void read_floor(const Mark& mark) { cell(mark.at).floor = obstacle_in(Layer::floor, mark); }
    void read_cover(const Mark& mark) { cell(mark.at).cover = obstacle_in(Layer::cover, mark); }
    void read_spawner(const Mark& mark) { cell(mark.at).spawner = is_marked(mark); }
    void read_exit(const Mark& mark) { cell(mark.at).exit = is_marked(mark); }

    PlacedObstacle obstacle_in(Layer layer, const Mark& mark) {
        if (is_blank(mark)) return {};
        const std::optional<Meaning> meaning = letter(mark, ".");
        if (!meaning) return {};
        if (meaning->obstacle.type == nullptr || meaning->obstacle.type->layer != layer)
            misplaced(mark, *meaning);
        else if (is_open(mark))
            return catalogue_.use(meaning->obstacle);
        return {};
    }

    bool is_marked(const Mark& mark) {
        if (mark.text == "x" || mark.text == "X") return is_open(mark);
        if (!is_blank(mark)) refuse(mark, {"unknown symbol ", in_quotes(mark.text), "; expected . or x"});
        return false;
    }

    /// A picture that began as a copy of the board may keep its gaps and walls.
    bool is_blank(const Mark& mark) {
        const Tile tile = cell(mark.at).tile;
        return mark.text == "." || (mark.text == "_" && tile == Tile::gap) || (mark.text == "#" && tile == Tile::wall);
    }

    bool is_open(const Mark& mark) {
        const Tile tile = cell(mark.at).tile;
        if (tile == Tile::open) return true;
        refuse(mark, {in_quotes(mark.text), " is on a ", tile == Tile::gap ? "gap" : "wall", " of the board"});
        return false;
    }

    std::optional<Meaning> letter(const Mark& mark, std::string_view other_symbols) {
        const Meaning meaning = legend_[mark.text.front()];
        if (!meaning.is_broken()) return meaning;
        draft_.board_is_whole = false;
        if (meaning.is_defined) return std::nullopt;
        const std::size_t index = legend_letters.find(mark.text.front());
        if (index == std::string_view::npos) {
            refuse(mark, {"unknown symbol ", in_quotes(mark.text), "; expected ", other_symbols,
                          " or a letter from the legend",
                          mark.text == "(" ? ", which is also where a coloured special goes" : ""});
            return std::nullopt;
        }
        const std::size_t count = legend_letters.size();
        const std::string_view other_case = legend_letters.substr((index + count / 2) % count, 1);
        refuse(mark, {"the letter ", in_quotes(mark.text), " is not in the legend",
                      legend_[other_case[0]].is_defined ? join({"; did you mean ", in_quotes(other_case), "?"}) : ""});
        return std::nullopt;
    }

    void misplaced(const Mark& mark, const Meaning& meaning) {
        const Obstacle* type = meaning.obstacle.type;
        const bool on_board = type == nullptr || type->layer == Layer::occupant || type->layer == Layer::rider;
        refuse(mark, {in_quotes(mark.text), " is ", type == nullptr ? "a piece" : in_quotes(type->name),
                      ", which belongs in ", in_quotes(on_board ? "board" : name_of(type->layer))});
    }

    D& draft_;
    Catalogue<D>& catalogue_;
    Legend<D> legend_;
};

} // namespace match3::detail
