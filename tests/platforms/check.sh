#!/bin/sh
# Builds pinned_hash.cpp for each platform named (by default all), runs it, and fails unless all give the pinned hash.
# Usage: tests/platforms/check.sh [gcc] [clang] [portable] [aarch64] [wasm] [windows] [msvc] [clang-cl]
set -u
cd "$(dirname "$0")/../.." || exit 2
[ $# -gt 0 ] || set -- gcc clang portable aarch64 wasm windows msvc clang-cl

out=$(mktemp -d) || exit 2
trap 'rm -rf "$out"' EXIT
trap 'exit 130' INT TERM

# Cross compilers must see nlohmann/json, but none of the other headers of this machine.
json=${NLOHMANN_JSON_INCLUDE_DIR:-/usr/include}/nlohmann
if [ ! -f "$json/json.hpp" ]; then
    echo "missing: the package nlohmann-json3-dev (or set NLOHMANN_JSON_INCLUDE_DIR)" >&2
    exit 2
fi
mkdir "$out/include" && ln -s "$json" "$out/include/nlohmann"

# needs COMMAND:PACKAGE...
needs() {
    missing=
    for pair; do command -v "${pair%%:*}" >/dev/null || missing="$missing ${pair#*:}"; done
    [ -z "$missing" ] || { echo "missing packages:$missing"; return 1; }
}

# build OUTPUT COMPILER FLAGS..., with $linking for the linker alone
linking=
build() {
    output=$out/$1
    shift
    set -- "$@" -std=c++20 -fno-exceptions -Wall -Wextra -Werror -Iinclude -Itests -isystem "$out/include"
    # shellcheck disable=SC2086 # a list of flags
    "$@" -O0 -c tests/platforms/sample_levels.cpp -o "$out/levels.o" &&
        "$@" -O2 tests/platforms/pinned_hash.cpp "$out/levels.o" $linking -o "$output"
}

# disguised OUTPUT FLAGS... builds the code that Microsoft's compilers are given, as games ship it.
disguised() {
    name=$1
    shift
    build "$name" clang++-19 -DNDEBUG -fdeclspec -isystem tests/platforms/microsoft -include disguise.h "$@"
}

# An x86-64 build without -march must also run where there is no pdep, and where there is no popcnt either.
run_on_old_processors_too() {
    "$1" && qemu-x86_64 -cpu Nehalem "$1" >/dev/null && qemu-x86_64 -cpu Conroe "$1" >/dev/null
}

check() {
    case $1 in
    gcc) needs g++:g++ && build gcc g++ -march=native && "$out/gcc" ;;
    clang)
        needs clang++-19:clang-19 qemu-x86_64:qemu-user &&
            build clang clang++-19 && run_on_old_processors_too "$out/clang" ;;
    msvc)
        # Clang does not know [[msvc::forceinline]].
        needs clang++-19:clang-19 qemu-x86_64:qemu-user &&
            disguised msvc -Wno-unknown-attributes && run_on_old_processors_too "$out/msvc" ;;
    clang-cl) needs clang++-19:clang-19 && disguised clang-cl -DCLANG_CL && "$out/clang-cl" ;;
    portable) needs g++:g++ && build portable g++ -DMATCH3_PORTABLE && "$out/portable" ;;
    aarch64)
        needs aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user &&
            build aarch64 aarch64-linux-gnu-g++ -static && qemu-aarch64 "$out/aarch64" ;;
    wasm)
        # Debian's emscripten finds its optimiser by NODE_PATH, and Node 20 cannot fetch a separate .wasm file.
        needs em++:emscripten node:nodejs &&
            (export NODE_PATH=/usr/share/nodejs && linking="-sSINGLE_FILE=1 -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1" && build wasm.js em++) &&
            node "$out/wasm.js" ;;
    windows)
        needs x86_64-w64-mingw32-g++-posix:g++-mingw-w64-x86-64 "wine:wine wine64" &&
            build windows.exe x86_64-w64-mingw32-g++-posix -static &&
            WINEPREFIX=$out/wine WINEDEBUG=-all sh -c 'wine "$0"; status=$?; wineserver -w; exit $status' "$out/windows.exe" ;;
    *)
        echo "unknown platform; expected gcc, clang, portable, aarch64, wasm, windows, msvc or clang-cl"
        return 1 ;;
    esac
}

failed=
for platform; do
    printf '%s: ' "$platform"
    check "$platform" || failed="$failed $platform"
done
[ -z "$failed" ] || { echo "failed:$failed" >&2; exit 1; }
