#!/bin/sh
# plain_clone.sh PROGRAM runs CI's stage for the recordings in a clone that has nothing beside it.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/clone/tests" "$work/clone/build-default"
cp -R "$root/.ci" "$work/clone"
cp -R "$root/tests/conformance" "$work/clone/tests"
ln -s "$1" "$work/clone/build-default/match3-conformance"
bash "$work/clone/.ci/run" --stage vectors
