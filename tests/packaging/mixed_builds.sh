#!/bin/sh
# mixed_builds.sh COMPILER [OTHER_COMPILER...]
# Every build must lay games out alike. Files of two builds must work together, or else fail to link.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "$*" >&2 && exit 1; }

# build NAME COMPILER FLAGS... leaves the halves of a program, and the layouts that it prints.
build() {
    name=$1
    shift
    "$@" -std=c++20 -I"$here/../../include" -c "$here/mixed_builds.cpp" -DHOST -o "$name-host.o"
    "$@" -std=c++20 -I"$here/../../include" -c "$here/mixed_builds.cpp" -o "$name.o"
    "$@" "$name-host.o" "$name.o" -o program
    ./program >"$name.txt"
}

compare_with_first() {
    build other "$@"
    cmp -s first.txt other.txt || fail "$* has the layouts $(cat other.txt), not $(cat first.txt)"
    if "$first" first-host.o other.o -o program 2>errors.txt; then
        ./program >/dev/null || fail "a file from $* links, but is passed the wrong cells"
    else
        grep -q only_some_files_ errors.txt || fail "$(cat errors.txt)"
    fi
}

first=$1
shift
build first "$first"
if nm first-host.o | grep __cpu_; then fail "not every linker has these symbols"; fi
compare_with_first "$first" -DMATCH3_PORTABLE
for compiler; do compare_with_first "$compiler"; done
