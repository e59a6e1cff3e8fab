#include "harness.hpp"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    bench::add_queries();
    bench::add_turns();
    bench::add_levels();
    bench::add_dynamic();
    bench::add_features();
    bench::add_baseline();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
