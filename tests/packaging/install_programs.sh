#!/bin/sh
# install_programs.sh CMAKE BUILD_FOLDER CONFIGURATION
# Installs the programs that the manual calls by their bare names, and runs them.
set -eu
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT

"$1" --install "$2" --config "$3" --component programs --prefix "$prefix"
"$prefix/bin/match3-sim" --help
"$prefix/bin/match3-verify" --help
