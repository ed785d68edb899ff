#!/bin/sh
# Finished files of turtle/4 that define neither ledger_hash() nor ledger_slot() keep working,
# through the stand-ins of given/ledger.c. Those in format1/ stand for a student's.
. grader/tests/lib.sh
STORED=$ROOT/grader/tests/format1

# Usage: restore FOLDER
restore() {
    for file in "$STORED"/turtle-4/*.txt; do
        cp "$file" "$1/turtle/4-shortest/$(basename "$file" .txt)"
    done
    lacks "$1/turtle/4-shortest/proof.c" ledger_hash
}

test_they_prove_a_list_with_the_stand_ins() {
    cp -R "$ROOT/solutions" work
    restore work
    exits 0 "$ROOT/build/grader" run --stage=turtle/4 --from=work \
        <"$ROOT/lessons/turtle/mazes/hook.txt"
    has err 'length 12, proved optimal'
}

test_they_earn_every_point_under_either_manifest() {
    slow
    fresh_course
    solve turtle/1-walk turtle/2-routes turtle/3-shrink
    restore exercises
    for manifest in "$ROOT/exercises/course.json" "$STORED/course.json"; do
        cp "$manifest" exercises
        exits 0 build/grader grade --stage=turtle/4 --format=json
        same "$(values score out)" '25 25'
    done
}

run_tests
