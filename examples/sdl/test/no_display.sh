#!/bin/sh
# Starts the SDL2 game where there is no display. Usage: sh no_display.sh GAME
set -eu
game=$1
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER
export XDG_RUNTIME_DIR="$data" DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

fail() {
    echo "FAILED: $1" >&2
    cat "$data/errors" >&2
    exit 1
}

status=0
timeout 60 "$game" --data "$data" 2>"$data/errors" || status=$?
[ $status = 1 ] || fail "the exit status was $status"
grep -q 'Cannot open a display' "$data/errors" || fail 'it did not say why'

echo 'A driver that was asked for is used, and Ctrl-C saves the game and then ends it by the signal'
level=$(dirname "$0")/level.json
SDL_VIDEODRIVER=dummy "$game" --data "$data" --seed 010 "$level" 2>"$data/errors" &
pid=$!
files=$data/campaigns/single_levels
until [ -e "$files/owners/level.txt" ]; do
    kill -0 $pid || fail 'it did not run unseen'
    sleep 0.05
done
kill -INT $pid
status=0
wait $pid || status=$?
[ $status = 130 ] || fail "after Ctrl-C the exit status was $status"
grep -q '"seed": "10"' "$files/saves/level.json" || fail 'there is no save of the seed ten'
