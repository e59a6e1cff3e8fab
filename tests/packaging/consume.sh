#!/bin/sh
# consume.sh subdirectory|fetch|install VERSION WITH_IO [WITH_DYNAMIC]
# Builds and runs games against a copy of the library outside the checkout, brought in as a user would.
set -eu
way=$1 version=$2 with_io=$3 with_dynamic=${4:-OFF}
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

library="$work/the library"
mkdir "$library"
for part in CMakeLists.txt LICENSE include examples tests bench; do cp -R "$root/$part" "$library"; done

case $way in
subdirectory)
    with_io=OFF
    ;;
fetch)
    git -C "$library" init -q
    git -C "$library" add .
    git -C "$library" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm Release
    git -C "$library" -c tag.gpgsign=false tag "v$version"
    ;;
install)
    cmake -S "$library" -B "$work/setup" -DMATCH3_PROGRAMS=OFF
    cmake --install "$work/setup" --prefix "$work/staged" >/dev/null
    # The package must depend neither on its sources nor on where it was installed.
    rm -rf "$library" "$work/setup"
    mv "$work/staged" "$library"
    ;;
esac

cmake -S "$root/tests/packaging/consumer" -B "$work/build" \
    -DWAY="$way" -DLIBRARY="$library" -DVERSION="$version" -DWITH_IO="$with_io" -DWITH_DYNAMIC="$with_dynamic"
cmake --build "$work/build"
cd "$work/build"
ctest --output-on-failure --no-tests=error
