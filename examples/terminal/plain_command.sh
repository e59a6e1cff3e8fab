#!/bin/sh
# Builds the terminal game as main.cpp says, and plays it. Usage, from the repository's root: plain_command.sh COMPILER
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

"$1" -std=c++20 -Iinclude examples/terminal/main.cpp -o "$folder/match3-terminal" -MD -MF "$folder/headers"
if grep -q nlohmann "$folder/headers"; then
    echo 'FAILED: it needs nlohmann/json' >&2
    exit 1
fi
sh examples/terminal/test.sh "$folder/match3-terminal"
