#!/bin/sh
# tests/setup.sh [PACKAGE...] installs what the tests need, and any further Debian packages, where there is apt.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. You need a C++20 compiler, CMake 3.21 and git; CMake fetches the libraries it lacks."
    exit 0
fi

missing=
for package in g++ cmake ninja-build git doctest-dev libbenchmark-dev nlohmann-json3-dev libcli11-dev libfmt-dev \
    libsdl2-dev xvfb xauth xdotool "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing the missing packages:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # a list of names
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
