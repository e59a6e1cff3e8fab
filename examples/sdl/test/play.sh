#!/bin/sh
# Plays the SDL2 game with real mouse events, and reads how it stands from the window's title.
# Usage: xvfb-run -a -s "-screen 0 1000x660x24 -noreset" sh play.sh GAME REPLAY_VERIFIER
set -eu
game=$1
verifier=$2
level=$(dirname "$0")/level.json
# Of that level without its name, after one swap. Never edit it: every later version must find and open it.
kept_save=$(dirname "$0")/save-1.json
data=$(mktemp -d)
files=$data/campaigns/single_levels
pid=
trap '[ -z "$pid" ] || { kill -9 "$pid"; wait "$pid" || true; }; rm -rf "$data"' EXIT
trap 'exit 1' HUP INT TERM

# No OpenGL and no desktop services: the test needs nothing but the X server that it was given.
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

fail() {
    echo "FAILED: $1" >&2
    cat "$data/errors" >&2
    exit 1
}

# expect PATTERN waits, for a minute at least, until the title matches. A title that ends in ... is still moving.
expect() {
    for _ in $(seq 1200); do
        title=$(xdotool search --onlyvisible --name '^match3 - ' getwindowname 2>/dev/null) || title=
        # shellcheck disable=SC2254
        case ${title#match3 - } in $1) return ;; esac
        kill -0 "$pid" || fail "the game ended before '$1'"
        sleep 0.05
    done
    fail "expected '$1', but the title is '$title'"
}
score() { echo "$title" | sed 's/.*score \([0-9]*\).*/\1/'; }

start() {
    "$game" --data "$data" --seed 1 "$@" 2>"$data/errors" &
    pid=$!
}
# SDL turns the signal into a quit event, as if the window had been closed.
quit() {
    kill "$pid"
    wait "$pid" || fail "the game's exit status was $?"
    pid=
}

click() { xdotool mousemove "$1" "$2" click 1; }
# The middle of the cell in a row and column of the test level.
cell() { echo $((340 + 80 * $2)) $((164 + 80 * $1)); }
# shellcheck disable=SC2046
tap() { click $(cell "$1" "$2"); }
# shellcheck disable=SC2046
drag() { xdotool mousemove $(cell "$1" "$2") mousedown 1 mousemove $(cell "$3" "$4") mouseup 1; }

echo 'A swap that makes no match costs nothing, and one that does scores'
start "$level"
expect 'Test: score 0, moves 2'
drag 0 0 0 1
drag 4 0 4 1
expect 'Test: score [1-9]*, moves 1'
swapped=$(score)

echo 'Undo, redo, and a swap by two clicks'
click 850 108
expect 'Test: score 0, moves 2'
click 940 108
expect "Test: score $swapped, moves 1"
click 850 108
tap 4 0
tap 4 1
expect "Test: score $swapped, moves 1"

echo 'A booster costs no move'
click 850 220
tap 2 0
expect "Test: score $((swapped + 10)), moves 1"

echo 'Pause, quit and resume'
click 850 52
expect '*, paused'
quit
start "$level"
expect "Test: score $((swapped + 10)), moves 1"

echo 'A tapped special ends the game, which leaves progress and a replay'
tap 0 4
expect '*, moves 0, no moves are left'
final=$(score)
[ "$final" -gt $((swapped + 10)) ] || fail 'the special scored nothing'
grep -q "\"score\": $final" "$files/progress.json" || fail 'the progress lacks the score'
[ ! -e "$files/saves/level.json" ] || fail 'a finished game kept its save'
"$verifier" --seed 1 --level "$level" "$files/replays/level-1.json" || fail 'the replay does not verify'

echo 'Going on with extra moves'
click 500 400
expect "Test: score $final, moves 5"
quit

echo 'Damaged files are reported and kept'
echo '{"cut sho' | tee "$files/saves/level.json" >"$files/progress.json"
start "$level"
expect problem
click 500 464
expect 'Test: score 0, moves 2'
quit
for file in progress saves/level; do
    grep -q "$file.json" "$data/errors" || fail "$file.json was not reported"
    grep -q 'cut sho' "$files/$file.damaged-1.json" || fail "$file.json was not kept"
done

# go_on_with LEVEL PATTERN opens a level, checks how it stands, and leaves it.
go_on_with() {
    start "$1"
    expect "$2"
    quit
}
for world in world1 world2; do
    mkdir "$data/$world"
    echo '{"version": 1, "entries": [{"name": "1", "level": "1.json"}]}' >"$data/$world/unnamed.json"
    echo '{"version": 1, "name": "Pack", "entries": [{"name": "1", "level": "1.json"}]}' >"$data/$world/named.json"
done
sed '/"name"/d' "$level" >"$data/world1/1.json"
sed '/"name"/d; s/"moves": 2/"moves": 7/' "$level" >"$data/world2/1.json"

echo 'Levels with one file name keep their own saves, and a save from version 0.1 goes to the level that it is for'
cp "$kept_save" "$files/saves/1.json"
go_on_with "$data/world2/1.json" ': score 0, moves 7'
go_on_with "$data/world1/1.json" ": score $swapped, moves 1"
go_on_with "$data/world2/1.json" ': score 0, moves 7'

echo 'So do campaigns with one name, or none'
# enter CAMPAIGN PATTERN does the same for its first level.
enter() {
    start --campaign "$data/$1.json"
    expect menu
    click 160 368
    expect "$2"
    quit
}
for folder in '(unnamed)' pack; do
    mkdir -p "$data/campaigns/$folder/saves"
    cp "$kept_save" "$data/campaigns/$folder/saves/1.json"
done
enter world2/unnamed ': score 0, moves 7'
enter world1/unnamed ": score $swapped, moves 1"
enter world1/named ": score $swapped, moves 1"
enter world2/named ': score 0, moves 7'

echo 'A level that is moved, and a named campaign that is copied, keep their saves'
mv "$data/world1" "$data/moved"
go_on_with "$data/moved/1.json" ": score $swapped, moves 1"
enter moved/named ": score $swapped, moves 1"
cp -R "$data/moved" "$data/copied"
enter copied/named ": score $swapped, moves 1"
[ -z "$(find "$data" -name '1*damaged*')" ] || fail 'a good save was set aside'

echo 'The save of a level that has been edited is reported and kept'
cp "$data/world2/1.json" "$data/moved/1.json"
go_on_with "$data/moved/1.json" problem
[ -e "$files/saves/1.damaged-1.json" ] || fail 'the save was not kept'

echo 'The menu starts the easy mode, and not the locked normal one'
start
expect menu
click 390 200
click 160 200
expect 'easy: score 0'
quit
