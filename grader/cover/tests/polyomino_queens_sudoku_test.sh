#!/bin/sh
# The reference programs of cover stages 4 to 6, run as a user runs them. The sizes of their
# instances are asserted by the stages' own CUnit tests.
. grader/tests/lib.sh

# Usage: run STAGE_NUMBER, show STAGE_NUMBER. The input comes from standard input.
run() {
    make -s -C "$ROOT" run "STAGE=cover/$1" FROM=solutions
}
show() {
    make -s -C "$ROOT" show "STAGE=cover/$1" FROM=solutions
}

# Usage: rows COUNT ROW
rows() {
    yes "$2" | head -n "$1"
}

test_queens_have_the_known_counts_both_ways() {
    same "$(echo 8 | run 4 | head -n 1)" 92
    same "$(echo 8 reduced | run 4 | head -n 1)" 92
    same "$(echo 12 | run 4 | head -n 1)" 14200
}

test_a_bare_drawing_of_60_cells_gets_the_pentominoes() {
    same "$(rows 3 oooooooooooooooooooo | run 5 | head -n 1)" 8
    { rows 3 '########' && rows 2 '###  ###' && rows 3 '########'; } >courtyard
    same "$(run 5 <courtyard | head -n 1)" 520
}

test_the_first_units_floor_has_its_known_count() {
    { echo '.#######' && rows 7 '########'; } >corner
    same "$(run 5 <corner | head -n 1)" 30355
}

test_an_impossible_area_needs_no_search() {
    rows 10 '##########' >floor
    exits 0 run 5 <floor
    same "$(cat out)" 0
    has err 'exactly 100 cells'
}

test_bad_input_is_refused_with_its_line() {
    printf '\n##\n#x\n' >bad
    for stage in 4 5 6; do
        ! run "$stage" <bad >out 2>err || fail "cover/$stage accepts it"
        has err 'error: '
        is_empty "$(cat out)"
    done
    exits 2 run 5 <bad
    has err 'line 3'
}

test_each_puzzle_is_drawn() {
    echo 6 | show 4 >out
    has out '1 of 4'
    same "$(grep -c Q out)" 6
    printf 'pentominoes\n.#.\n###\n.#.\n' | show 5 >out
    has out 'X X X'
    printf '55%079d\n' 0 | show 6 >out
    has out '[5] [5]'
}

run_tests
