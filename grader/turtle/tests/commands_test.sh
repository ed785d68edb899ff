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
    is_empty "$(cat out)"
}

# Grades the solutions with one slip in them. Usage: slip STAGE/FILE SED_SCRIPT
slip() {
    cp -R "$ROOT/solutions" work
    sed "$2" "$ROOT/solutions/turtle/$1" >"work/turtle/$1"
    exits 1 "$ROOT/build/grader" grade --stage="turtle/${1%/*}" --from=work
}

test_a_list_that_was_never_set_is_named() {
    slip 3-shrink/shrink.c 's/int first_new = .*/& Commands own; commands_add(\&own, UP);/'
    needs_sanitizers
    has out 'Commands list = {0};'
}

test_a_stage_that_fails_only_cunit_tests_counts_those() {
    # Only a CUnit test has the hook's whole crowd left after four commands.
    slip 3-shrink/shrink.c 's/int first_new = .*/& if (first_new == 4 \&\& maze->rows == 3 \&\& crowd->count == 11) return;/'
    has out 'failed 5 of 6 CUnit tests'
}

run_tests
