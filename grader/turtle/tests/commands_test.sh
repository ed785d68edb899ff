#!/bin/sh
# The turtle programs, as a student runs them.
. grader/tests/lib.sh

reference() {
    command=$1
    stage=$2
    (cd "$ROOT" && build/grader "$command" --stage="$stage" --from=solutions)
}

test_a_saved_maze_is_solved_with_notes_on_standard_error() {
    printf '\357\273\277+---+---+---+---+\r\n|   | S   G     |  \r\n\r\n+---+---+---+---+' >maze
    exits 0 reference run turtle/4 <maze
    grep -Eqx 'LR|RL' out || fail "the list is $(cat out)"
    has err '1 cell is sealed off'
    has err 'length 2, proved optimal'
    exits 0 reference show turtle/4 <maze
    has out 'start: 2'
}

test_a_maze_with_no_exit_is_refused() {
    printf 'o---o\n| S |\no---o\n' >maze
    exits 1 reference run turtle/3 <maze
    has err 'line 3: the maze that ends here has no exit'
    same "$(cat out)" ''
}

run_tests
