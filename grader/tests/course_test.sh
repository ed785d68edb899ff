#!/bin/sh
# The course's self-check: solutions earn everything. idle_work_test.sh has the skeletons.
. grader/tests/lib.sh

test_every_solution_gets_full_marks() {
    exits 0 "$ROOT/build/grader" grade --from=solutions --strict --format=json
    same "$(values score out)" "$(values max_score out)"
    same "$(grep -c '"warnings": \[$\|"notes": \[$' out || true)" \
        "$(grep -c 'Sanitizers do not work' out || true)"
}

test_a_fresh_course_says_where_to_begin() {
    fresh_course
    exits 0 make -s grade
    has out 'Begin with tromino/1-by-hand'
    has out lessons/welcome.md
    exits 0 make -s grade FORMAT=json
    same "$(values status out | tr ' ' '\n' | sort -u)" not-started
    exits 1 build/grader grade --strict
}

test_the_reference_prints_the_sample() {
    fresh_course
    echo 2 2 3 | exits 0 make -s run STAGE=tromino/5 FROM=solutions
    same "$(cat out)" "$(printf '2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5')"
}

run_tests
