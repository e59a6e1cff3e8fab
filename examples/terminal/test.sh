#!/bin/sh
# Plays the terminal game from a pipe. Usage: test.sh PROGRAM
set -eu
program=$1

# play INPUT ARGUMENTS...
play() {
    input=$1
    shift
    printf '%b' "$input" | "$program" --seed 7 "$@"
}
fail() {
    printf 'FAILED: %s\n' "$1" >&2
    exit 1
}
same() { [ "$2" = "$3" ] || fail "$1: expected
$2
but got
$3"; }
last_board() { tail -n 10; }
# answers INPUT TEXT: the input gets that answer and leaves the board as it was.
answers() {
    output=$(play "$1\nboard\n")
    printf '%s' "$output" | grep -qF -- "$2" || fail "'$1' should answer '$2', not: $output"
    same "the board after '$1'" "$(play board | last_board)" "$(printf '%s' "$output" | last_board)"
}

for rules in classic arcade saga; do
    move=$(play hint $rules | sed -n 's/^Try //p')
    start=$(play board $rules | last_board)
    after=$(play "$move" $rules | last_board)
    printf '%s' "$after" | grep -q 'Score [1-9][0-9]*, moves left 19' || fail "$rules: the hint '$move' should score"
    same "$rules: auto" "$after" "$(play auto $rules | last_board)"
    same "$rules: undo" "$start" "$(play "$move\nundo\n" $rules | last_board)"
    same "$rules: redo" "$after" "$(play "$move\nundo\nredo\n" $rules | last_board)"
    same "$rules: new" "$after" "$(play "new $rules seed 7\n$move\n" | last_board)"
    play "preview $move" $rules | grep -q 'points. Clears [a-h][1-8] ' || fail "$rules: preview"
    play 'auto\nauto\nauto\nextra-moves\n' $rules --moves 2 | tr '\n' ' ' |
        grep -q 'Game over: .* Refused: the game is over.* moves left 5' || fail "$rules: the end, and going on"
    play 'hammer c4\nboosters\nhammer c4\n' $rules | tr '\n' ' ' |
        grep -q 'Score [1-9][0-9]*, moves left 20.* 0 hammer .*Refused: the inventory' || fail "$rules: a booster"
done

same 'a direction' "$(play 'free-swap c4 d4')" "$(play 'free-swap c4 right')"
same 'untidy input' "$(play 'auto\nrow b2\nundo\n')" "$(play '\0357\0273\0277AUTO\r\n\r\n# note\r\n  Row\tB2 \r\nundo')"
same 'quit' "$(play '')" "$(play 'quit\nauto\n')"

answers help 'preview c4 d4'
answers dance "'dance' is not a cell or a command"
answers 'a1 c1' 'not neighbours'
answers 'a1 up' 'off the board'
answers 'z99 z98' 'off the board'
answers 'a1 sideways' "'sideways' is not a cell"
answers 'tap a1' 'does not fire when tapped'
answers hammer 'hammer c4'
answers undo 'Nothing to undo'
answers 'undo 3' 'takes nothing after it'
answers 'new colours 9' 'must be 3 to 8'
answers 'new seed -1' 'needs a whole number'
answers '\033[2J' "'?[2j'"
answers "$(printf '%05000d' 0)" 'at most 200 characters'

status=0
play '' --moves 0 2>/dev/null || status=$?
same 'the status for a bad option' 2 $status
echo passed
