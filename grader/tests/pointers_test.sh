#!/bin/sh
# Where a report sends the student: to the faulty line, to one CUnit test, and to the hints.
. grader/tests/lib.sh
CENTER=exercises/tromino/3-central-tromino/center.c

# A course whose tromino/3 is the solution with one slip. Usage: slip OLD NEW
slip() {
    fresh_course
    solve tromino/1-by-hand tromino/2-quadrants
    sed "s/$1/$2/" solutions/tromino/3-central-tromino/center.c >$CENTER
}

test_the_suspect_follows_the_grade_and_its_edit_is_the_last_hint() {
    slow
    slip 'quadrant != taken' 'quadrant == taken'
    exits 1 build/grader grade --stage=tromino/3
    lacks out 'The fault'
    head -n 2 out >verdict
    exits 1 build/grader grade --stage=tromino/3 --locate=on
    same "$(head -n 2 out)" "$(cat verdict)"
    same "$(grep -c 'of 19 points' out)" 1
    has out "at $CENTER:14 14 │ if (quadrant == taken)"
    lacks out '!= taken'
    exits 1 build/grader grade --stage=tromino/3 --locate=on --format=json
    has out '"source": "if (quadrant == taken)"'
    lacks out '!= taken'
    for _ in 1 2 3; do
        exits 0 build/grader hint --stage=tromino/3 --locate=on
        lacks out '!= taken'
    done
    has out 'The next shows an edit'
    exits 0 build/grader hint --stage=tromino/3 --locate=on
    has out '- if (quadrant == taken) + if (quadrant != taken)'
    solve tromino/3-central-tromino
    exits 0 build/grader hint --stage=tromino/3 --ladder=1 --locate=on
    lacks out 'An edit to try'
}

test_a_failing_cunit_test_comes_with_commands_that_work() {
    slip 'quadrant == quadrant_of' 'puts("mine") < 0 || quadrant != quadrant_of'
    { echo '#include <stdio.h>' && cat $CENTER; } >edited && mv edited $CENTER
    exits 1 build/grader grade --stage=tromino/3
    has out 'A CUnit test fails'
    mv out report
    exits 2 sh -c "$(sed -n 's/.*Try it: *\(.*TEST=.*\)/\1/p' report)"
    has out mine
    same "$(grep -c '^FAIL \|^ok ' out)" 1
    title=$(sed -n 's/.*Read on: make hint.*# //p' report)
    exits 0 sh -c "$(sed -n 's/.*Read on: \(make hint.*\)/\1/p' report)"
    has out ": $title"
    lacks out 'Ladder 1 of'
    exits 0 build/grader hint --stage=tromino/3
    has out ": $title"
    exits 2 build/grader run --stage=tromino/3 --test=diagonal
    has err 'must name one of these CUnit tests: a_patch_down_the_diagonal_gets_its_tile'
}

test_a_test_run_alone_shows_the_sanitizers_report() {
    needs_sanitizers
    slip 'count = 0' 'count = 2'
    exits 1 build/grader run --stage=tromino/3 --test='anywhere gets'
    has err "$CENTER:15"
}

test_a_bad_ending_shows_what_was_printed() {
    printf '#include <stdio.h>\nint main(void) { puts("Usage: tile K R C"); return 1; }\n' >main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c
    has out 'The program prints: Usage: tile K R C'
}

test_a_save_or_a_key_stops_a_grading_in_the_watch() {
    fresh_course
    sed 's/"time_ms": 1000/"time_ms": 400000/' "$ROOT/exercises/course.json" >exercises/course.json
    cat >sleeper.c <<END
#include <stdio.h>
#include <unistd.h>
int main(void) { fclose(fopen("$PWD/started", "w")); sleep(30); }
END
    cp sleeper.c exercises/tromino/5-judge/main.c
    mkfifo keys
    build/grader watch --stage=tromino/5 <keys >log 2>&1 &
    exec 9>keys
    trap 'echo q >&9' EXIT
    eventually test -e started
    solve tromino/5-judge
    eventually grep -q '12 of 12 points' log
    rm started
    cp sleeper.c exercises/tromino/5-judge/main.c
    eventually test -e started
    echo >&9
    eventually grep -q Stopped log
}

test_every_command_keeps_to_the_folder_that_was_graded() {
    fresh_course
    cp -R exercises mine
    echo 'not C' >mine/tromino/5-judge/main.c
    exits 1 build/grader grade --stage=tromino/5 --from=mine --strict
    has out 'make hint STAGE=tromino/5-judge FROM=mine'
}

run_tests
