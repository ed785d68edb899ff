#!/bin/sh
# What users have stored, or written against, keeps working. The files in format1/ stand for
# theirs: add to them, and change nothing that is there.
. grader/class/tests/lib.sh
STORED=$ROOT/grader/tests/format1

# Prints the keys of a JSON report, each once. Usage: keys FILE
keys() {
    sed -n 's/^ *"\([a-z_]*\)":.*/\1/p' "$1" | sort -u
}

test_an_edited_manifest_builds_every_stage_and_sets_the_points() {
    slow
    fresh_course
    cp "$STORED/course.json" exercises
    for stage in $(all_stages); do
        [ -f "lessons/$stage.md" ] || fail "$stage is gone"
        build/grader run --stage="$stage" --from=solutions </dev/null >out 2>err || true
        # Only a program that was built can refuse the empty input.
        grep -q '^error: ' err || fail "$stage: $(cat err)"
    done
    exits 0 make -s grade STAGE=tromino/5 FROM=solutions FORMAT=json
    same "$(values score out)" '50 50'
}

test_hints_go_on_from_stored_progress() {
    fresh_course
    mkdir .course && cp "$STORED/progress.json" .course
    exits 0 make -s hint STAGE=turtle/1
    has out 'Hint 2'
    grep -Eq 'That is (hint 3 of|the last hint)' out || fail "$(cat out)"
    has .course/progress.json '"tromino/2-quadrants": 1'
}

test_a_stored_result_and_its_mark_reach_the_gradebook() {
    exits 0 "$GRADER" merge --out=graded --marks="$STORED/marks.csv" "$STORED/ann.json"
    same "$(cat graded/gradebook.csv)" 'student,tromino/4-induction,tromino/5-judge,total
ann,4.5,3,7.5'
    has graded/feedback/ann.html greedy
    has graded/feedback/ann.html 'The base case is missing.'
}

test_a_new_result_has_every_field_of_the_stored_one() {
    hand_in ann <"$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c"
    mkdir in/ann/exercises/tromino/4-induction
    echo 'Halve it, and so on.' >in/ann/exercises/tromino/4-induction/proof.md
    exits 0 "$GRADER" grade-student --sandbox=off --stage=tromino/4,tromino/5 --out=new.json in/ann
    keys "$STORED/ann.json" >stored
    has stored picture_svg
    is_empty "$(keys new.json | comm -23 stored -)"
}

# The corpus's own test shows that each of its programs gets the id that its name begins with.
test_every_mistake_id_is_still_in_the_corpus() {
    while read -r unit ids; do
        for id in $ids; do
            exits 0 ls "$ROOT/grader/$unit"/corpus/[0-9]*/"$id".*
        done
    done <"$STORED/mistakes.txt"
}

run_tests
