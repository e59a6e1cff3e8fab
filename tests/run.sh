#!/bin/sh
# tests/run.sh [PRESET] [CMAKE_OPTION...] sets up, builds and tests one preset of CMakePresets.json in build-PRESET/.
set -eu
cd "$(dirname "$0")/.."

preset=default
case ${1--} in -*) ;; *) preset=$1 && shift ;; esac

sh tests/setup.sh || echo "The packages could not be installed, so CMake will try to fetch the libraries." >&2

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
if command -v ninja >/dev/null; then export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"; fi
cmake --preset "$preset" "$@"
cmake --build --preset "$preset" --parallel "$jobs"
ctest --preset "$preset" --parallel "$jobs"
