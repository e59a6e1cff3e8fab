// The free functions on a grid.
#include "harness.hpp"

namespace bench {
namespace {

template <int Rows, int Cols> void add_grid_queries() {
    using Grid = match3::Grid<Rows, Cols>;
    const auto dealt = [](match3::Colours colours) {
        return [=](match3::Random& random) { return *match3::create_grid<Rows, Cols>(random, colours); };
    };
    const std::string size = label(Rows, Cols);

    add_rotation("detect/" + size, noisy_grid<Rows, Cols>, [](const Grid& grid) { return find_matches(grid).count(); });
    add_rotation("moves/" + size, dealt({}), [](const Grid& grid) { return legal_actions(grid).size(); });
    add_rotation("get_matches/" + size, noisy_grid<Rows, Cols>, [](const Grid& grid) {
        int sum = 0;
        for (const match3::Match match : get_matches(grid))
            for (const match3::Position cell : match) sum += sum_of(cell);
        return sum;
    });
    add_rotation("list_moves/" + size, dealt({}), [](const Grid& grid) {
        int sum = 0;
        for (const match3::Action action : legal_actions(grid)) sum += sum_of(action.from) + sum_of(action.to);
        return sum;
    });

    for (const match3::Colours colours : {match3::Colours{3}, match3::Colours{}, match3::Colours{8}}) {
        const match3::Palette palette = *match3::Palette::create(colours);
        add_rotation(
            "deal/" + label(Rows, Cols, colours),
            [](match3::Random& random) { return match3::Random{{random.next()}}; }, dealt(colours));
        add_rotation(
            "shuffle/" + label(Rows, Cols, colours),
            [=](match3::Random& random) { return std::pair{dealt(colours)(random), random}; },
            [=](std::pair<Grid, match3::Random>& input) { return shuffle(input.first, input.second, palette); });
    }
}

} // namespace

void add_queries() {
    add_grid_queries<5, 5>();
    add_grid_queries<9, 7>();
    add_grid_queries<8, 8>();
    add_grid_queries<9, 9>();
    add_grid_queries<11, 9>();
    add_grid_queries<16, 16>();
    add_grid_queries<32, 32>();
}

} // namespace bench
