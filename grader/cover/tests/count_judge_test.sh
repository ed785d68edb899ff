#!/bin/sh
# The cover-count detectors on a standalone program, which has no CUnit tests to go by.
. grader/tests/lib.sh

# Judges the pointer version of dancing links. Usage: judge_with FAULT EXIT_STATUS
judge_with() {
    { echo "#define FAULT $1" && cat "$ROOT/grader/cover/tests/programs/count_pointers.c"; } >dlx.c
    here=$(pwd)
    exits "$2" make -s -C "$ROOT" judge FILE="$here/dlx.c" STAGE=cover/3 FORMAT=json
}

# The ids of the mistakes in the report, on one line.
named() {
    grep -o '"id": *"[a-z-]*"' out | cut -d '"' -f 4 | xargs
}

test_textbook_links_pass() {
    judge_with NONE 0
}

test_the_wrong_order_is_named_from_counts_alone() {
    judge_with FORWARDS 1
    same "$(named)" uncover-order
}

test_low_lengths_are_named_from_counts_alone() {
    judge_with LENGTHS_AND_SHORTCUT 1
    same "$(named)" lengths-not-restored
}

test_rows_that_stay_are_named_as_overlap() {
    judge_with ROWS_STAY 1
    same "$(named)" overlap-allowed
    has out 'counted A+B, though both options hold item b'
}

run_tests
