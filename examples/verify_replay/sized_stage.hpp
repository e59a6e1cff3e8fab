#pragma once

#include <match3/play/game.hpp>
#include <match3/play/state/fields.hpp>

/// The bare rectangle of an OpenStage, with a size that is known only at run time. A game on it plays and hashes
/// exactly as a Game of that size does.
template <int Rows, int Cols> class SizedStage : public match3::OpenStage<Rows, Cols> {
public:
    using Cells = match3::CellSet<Rows, Cols>;

    explicit SizedStage(match3::Size size)
        : size_{size}, cells_{Cells::rectangle({0, 0}, {size.rows - 1, size.columns - 1})} {}

    [[nodiscard]] match3::Size size() const { return size_; }
    [[nodiscard]] Cells cells() const { return cells_; }
    [[nodiscard]] Cells fillable(const auto& grid) const { return cells_ - grid.occupied(); }
    [[nodiscard]] bool unsettled(const auto& grid) const { return fillable(grid).any(); }

    bool deal(auto& table) const {
        table.grid = {};
        return table.arranger(cells_).recolour_playable();
    }
    int fall(auto& table, int wave, auto& /*sink*/, auto moved) const {
        moved(match3::apply_gravity(table.grid, {.barriers = ~cells_}), wave);
        return wave + 1;
    }

private:
    match3::Size size_;
    Cells cells_;
};

/// Its size is all that it has, and every file holds that already.
template <int Rows, int Cols> struct match3::Stored<SizedStage<Rows, Cols>> : Stored<OpenStage<Rows, Cols>> {};

/// `settings.colours` is in range.
template <int Rows, int Cols, match3::RuleSet Rules>
auto deal_sized(match3::Size size, const match3::Settings& settings) {
    using Stage = SizedStage<Rows, Cols>;
    return match3::Game<Rows, Cols, Rules, match3::RandomPieces, Stage>::deal(
        settings, {.palette = *match3::Palette::create(settings.colours), .stage = Stage{size}});
}
