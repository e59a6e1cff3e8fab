// mixed_builds.sh compiles this twice, as a HOST and not, in different ways, and links the halves.
#include <match3/levels.hpp>

#include <cstdio>

using Pair = match3::CellSet<9, 9>;

/// Sets of two words are small enough to be passed in registers.
Pair neighbours_of(Pair cells);
void print_layouts();

#ifdef HOST
int main() {
    const Pair cells = Pair::of({0, 0}) | Pair::of({8, 8});
    if (neighbours_of(cells) != cells.neighbours() || neighbours_of(cells).size() != 4) return 1;
    print_layouts();
}
#else
Pair neighbours_of(Pair cells) { return cells.neighbours(); }

template <class... Types> void print_layouts_of() { (std::printf("%zu/%zu ", sizeof(Types), alignof(Types)), ...); }

void print_layouts() {
    using namespace match3;
    print_layouts_of<Game<9, 7>, Game<9, 9, Saga>, Game<12, 12, Arcade>, LevelGame<12, 12, Saga>,
                     LevelGame<32, 32, Arcade>>();
}
#endif
