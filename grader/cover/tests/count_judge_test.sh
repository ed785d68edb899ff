#!/bin/sh
# The cover-count detectors on a standalone program, which has no CUnit tests to go by.
. grader/tests/lib.sh

# A faulty search times out on most of the real tests, so a copy of the course has just one.
mkdir "$WORK/course"
(cd "$WORK/course" && fresh_course)

# Judges the pointer version of dancing links. Usage: judge_with FAULT RECIPE EXIT_STATUS
judge_with() {
    echo "[{\"recipe\": \"$2\", \"time_ms\": 200}]" >"$WORK/course/grader/cover/cases/links.json"
    { echo "#define FAULT $1" && cat "$ROOT/grader/cover/tests/programs/count_pointers.c"; } >dlx.c
    exits "$3" "$WORK/course/build/grader" judge --file="$(pwd)/dlx.c" --stage=cover/3 --format=json
}

# The ids of the mistakes in the report, on one line.
named() {
    grep -o '"id": *"[a-z-]*"' out | cut -d '"' -f 4 | xargs
}

test_textbook_links_pass() {
    judge_with NONE 'stale 40' 0
}

test_the_wrong_order_is_named_from_counts_alone() {
    judge_with FORWARDS 'random 4 0 8 3 3327' 1
    same "$(named)" uncover-order
}

test_low_lengths_are_named_from_counts_alone() {
    judge_with LENGTHS_AND_SHORTCUT 'partitions 4' 1
    same "$(named)" lengths-not-restored
    has out 'there are 2 covers: A+D, B+C. It missed at least 1'
}

test_low_lengths_are_named_from_a_time_out_alone() {
    judge_with LENGTHS 'stale 40' 1
    same "$(named)" lengths-not-restored
}

test_rows_that_stay_are_named_as_overlap() {
    judge_with ROWS_STAY 'dominoes 2 2' 1
    same "$(named)" overlap-allowed
    has out 'counted A+B, though both options hold item b'
}

test_listed_secondary_items_are_named() {
    judge_with SECONDARY_LISTED 'queens 4' 1
    same "$(named)" secondary-as-primary
}

test_another_fault_in_the_undoing_gets_no_name() {
    judge_with NEVER_UNCOVERS 'partitions 4' 1
    is_empty "$(named)"
}

run_tests
