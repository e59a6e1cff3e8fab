#!/bin/sh
# Builds against the newest compilers and libraries on conda-forge, with warnings as errors, in build-newest/.
# GCC builds and tests the default preset. Clang checks the syntax of every program, and both give the pinned hash.
set -eu
cd "$(dirname "$0")/../.."

work=$PWD/build-newest
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
packages="gxx clangxx cmake ninja benchmark cli11 doctest fmt nlohmann_json sdl2 jq"

rm -rf "$work"
# shellcheck disable=SC2086 # a list of names
micromamba create --yes --quiet --prefix "$work/tools" --override-channels --channel conda-forge $packages
for package in $packages; do basename "$work/tools/conda-meta/$package"-[0-9]*.json .json; done
export PATH="$work/tools/bin:$PATH" CMAKE_PREFIX_PATH="$work/tools" CMAKE_GENERATOR=Ninja

# Forced inlining would be a quarter of the build, so only the pinned hash has it.
CXX=g++ cmake --preset default -B "$work/gcc" -DMATCH3_STRICT=ON -DCMAKE_CXX_FLAGS=-DMATCH3_NO_FORCED_INLINING
cmake --build "$work/gcc" --parallel "$jobs"
ctest --test-dir "$work/gcc" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 600
NLOHMANN_JSON_INCLUDE_DIR="$work/tools/include" sh tests/platforms/check.sh gcc

CXX=clang++ cmake --preset default -B "$work/clang" -DMATCH3_STRICT=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
jq -j '.[] | .command + " -fsyntax-only -Wno-unused-command-line-argument\u0000"' "$work/clang/compile_commands.json" |
    xargs -0 -n 1 -P "$jobs" sh -c
cmake --build "$work/clang" --parallel "$jobs" --target pinned-hash
"$work/clang/pinned-hash"
